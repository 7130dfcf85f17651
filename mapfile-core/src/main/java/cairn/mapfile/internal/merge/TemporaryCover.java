package cairn.mapfile.internal.merge;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.groupingBy;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.commit.MapState;
import cairn.mapfile.internal.merge.Offer.Kind;
import cairn.mapfile.internal.schema.GridContent;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.TilesetFilter;
import cairn.mapfile.internal.store.GridLabel;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.store.Batch;
import cairn.mapfile.store.DamagedRecordException;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Keeps the ground that lies under snow and other passing cover through an update, as recording does. The versions of a
 * grid are laid over each other in order of time, so the order of the sources makes no difference.
 */
final class TemporaryCover {
    /** One version of a grid, offered or stored. */
    private record Layer(long time, long fingerprint, Grid grid) {}

    private static final Comparator<Layer> OLDEST_FIRST =
            comparingLong(Layer::time).thenComparing(Layer::fingerprint, Long::compareUnsigned);

    private final MapState before;
    private final StagingArea area;
    private final Optional<Predicate<String>> norepl;
    private final Map<String, Boolean> answers = new ConcurrentHashMap<>();

    /** Those of the map's tilesets that are cover. */
    private final List<TilesetFilter> coverInMap;

    /** The grids that may have cover in the map. */
    private final Set<Long> coveredInMap = ConcurrentHashMap.newKeySet();

    TemporaryCover(MapState before, ImportOptions options, StagingArea area) {
        this.before = before;
        this.area = area;
        norepl = options.temporaryCover().filter(tags -> options.update());
        coverInMap = norepl.isEmpty()
                ? List.of()
                : before.tables().tilesets().stream()
                        .filter(this::isCover)
                        .map(TilesetFilter::of)
                        .toList();
    }

    private boolean isCover(String tileset) {
        return answers.computeIfAbsent(tileset, norepl.orElseThrow()::test);
    }

    boolean liesOn(Grid grid) {
        return norepl.isPresent() && grid.palette().stream().anyMatch(tileset -> isCover(tileset.name()));
    }

    /** From the index, with no grid read. */
    boolean mayLieOn(StoredGrid stored) {
        if (coverInMap.stream().noneMatch(stored.content().tilesets()::mayContain)) {
            return false;
        }
        coveredInMap.add(stored.id().value());
        return true;
    }

    private Optional<Grid> read(StoredGrid stored) {
        try {
            return Optional.of(before.storage().grids().read(stored));
        } catch (DamagedRecordException e) {
            return Optional.empty();
        }
    }

    /** Once all are staged: gives every offer of a covered grid the result of layering all its versions. */
    void fillIn(List<StagedSource> sources) {
        if (norepl.isEmpty()) {
            return;
        }
        Set<Long> covered = new HashSet<>(coveredInMap);
        offersOf(sources).filter(offer -> offer.kind() == Kind.COVERED).forEach(offer -> covered.add(offer.id()));
        Map<Long, GridContent> filled = new HashMap<>();
        Collection<List<Offer>> versions = offersOf(sources)
                .filter(offer -> covered.contains(offer.id()))
                .collect(groupingBy(Offer::id))
                .values();
        for (List<List<Offer>> some : Iterables.partition(versions, 256)) {
            prefetch(some.stream().flatMap(List::stream).toList());
            Batch batch = new Batch();
            some.forEach(offers -> fill(offers, batch)
                    .ifPresent(result -> filled.put(offers.get(0).id(), result)));
            area.write(batch);
        }
        for (StagedSource source : sources) {
            source.patches
                    .values()
                    .forEach(patch -> patch.offers.replaceAll(offer -> {
                        GridContent result = offer.hasContent() ? filled.get(offer.id()) : null;
                        return result == null
                                ? offer
                                : new Offer(offer.id(), offer.x(), offer.y(), offer.time(), result, Kind.UNCOVERED);
                    }));
        }
    }

    private void prefetch(List<Offer> offers) {
        Stream<Long> stored = offers.stream()
                .flatMap(offer -> before.tables().entryOf(offer.gridId()).stream())
                .map(StoredGrid::record);
        before.storage()
                .records()
                .prefetch(Stream.concat(stored, offers.stream().map(Offer::record))
                        .map(RecordStore::gridName));
    }

    private static Stream<Offer> offersOf(List<StagedSource> sources) {
        return sources.stream().flatMap(StagedSource::offers).filter(Offer::hasContent);
    }

    /** Empty if there is only one version, or none has cover after all. */
    private Optional<GridContent> fill(List<Offer> offers, Batch batch) {
        Offer any = offers.get(0);
        Optional<StoredGrid> stored = before.tables().entryOf(any.gridId());
        Optional<Grid> storedGround = stored.flatMap(this::read);
        List<Layer> layers = new ArrayList<>();
        storedGround.ifPresent(
                grid -> layers.add(new Layer(stored.get().time(), stored.get().fingerprint(), grid)));
        offers.forEach(offer ->
                area.read(offer).ifPresent(grid -> layers.add(new Layer(offer.time(), offer.fingerprint(), grid))));
        layers.sort(OLDEST_FIRST);
        if (layers.size() < 2 || layers.stream().map(Layer::grid).noneMatch(this::liesOn)) {
            return Optional.empty();
        }
        Grid result = layers.stream()
                .map(Layer::grid)
                .reduce((under, over) -> over.over(under, this::isCover))
                .orElseThrow();
        if (storedGround.equals(Optional.of(result))) {
            return stored.map(StoredGrid::content);
        }
        // Its own frame, since the offers' coordinates are those of several sources.
        GridLabel label =
                new GridLabel(any.gridId(), layers.get(layers.size() - 1).time(), area.frameOf(0, any.id()), 0, 0);
        return Optional.of(before.storage()
                .records()
                .withPacker(packer -> area.put(label, result, packer.pack(result), packer, batch)));
    }
}
