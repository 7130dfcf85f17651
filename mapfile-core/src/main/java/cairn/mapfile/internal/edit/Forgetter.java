package cairn.mapfile.internal.edit;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.index.Key;
import cairn.mapfile.internal.schema.GridContent;
import cairn.mapfile.internal.schema.GridVersion;
import cairn.mapfile.internal.schema.GridVersion.Played;
import cairn.mapfile.internal.schema.Holding;
import cairn.mapfile.internal.schema.MarkerHolding;
import cairn.mapfile.internal.schema.Schema;
import cairn.mapfile.internal.schema.SourceTables;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.StoredMarker;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.internal.schema.TilesetNames;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.note.LocatedEntrance;
import cairn.mapfile.note.Sighting;
import cairn.mapfile.query.Circle;
import cairn.mapfile.store.DamagedRecordException;
import com.google.common.base.Splitter;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Plans the removal of what one source brought, or of all that lies in a segment or an area. */
final class Forgetter {
    private static final byte[] PRESENT = {0};
    private static final int MOST_LISTED = 8;

    /** The order in which imports rank versions: by time, then by checksum. */
    private static final Comparator<Holding> BEST_FIRST = Comparator.comparingLong(Holding::time)
            .thenComparing(Holding::fingerprint, Long::compareUnsigned)
            .reversed();

    private final Transaction transaction;
    private final Tables tables;
    private final SourceTables sources;

    Forgetter(Transaction transaction) {
        this.transaction = transaction;
        tables = transaction.tables();
        sources = tables.sources();
    }

    /** The source of that name, or else the only one that has it as a file's or a folder's, in any case or extension. */
    String findSource(String typed) {
        Collection<String> names = sources.names().values();
        List<String> similar = names.stream()
                .filter(name -> Stream.concat(Stream.of(name), Splitter.on('/').splitToStream(name))
                        .anyMatch(part -> part.equalsIgnoreCase(typed)
                                || part.replaceFirst("\\.\\w+$", "").equalsIgnoreCase(typed)))
                .toList();
        if (names.contains(typed) || similar.size() == 1) {
            return names.contains(typed) ? typed : similar.get(0);
        }
        if (typed.equalsIgnoreCase(Sighting.PLAY)) {
            throw new MapException("play cannot be forgotten as a source; forget a segment or an area");
        }
        String known = (similar.isEmpty() ? names : similar)
                .stream()
                        .sorted()
                        .limit(MOST_LISTED)
                        .map(name -> '"' + name + '"')
                        .collect(Collectors.joining(", "));
        throw new MapException("the map has no source named \"" + typed + "\""
                + (known.isEmpty() ? "" : "; its sources include " + known));
    }

    void forgetSource(String name) {
        long source = Holding.sourceId(name);
        for (Holding held : sources.holdings()) {
            if (held.source() == source) {
                withdraw(held);
                // Another source can have the very same sighting, which then still stands.
                if (sources.holdings(held.grid()).stream().noneMatch(other -> other.time() == held.time())) {
                    markForgotten(held.grid(), held.time());
                }
            }
        }
        sources.markerHoldings().stream()
                .filter(held -> held.source() == source)
                .forEach(this::withdraw);
        transaction.set(Schema.key(Schema.SOURCES, source), null);
        if (transaction.segments().gridCount() == 0) {
            // The source may have been of the wrong world, and nothing ties the map to that any more.
            transaction.releaseGenus();
        }
    }

    void withdraw(String name, Collection<GridId> grids, Collection<MarkerId> markers) {
        long source = Holding.sourceId(name);
        grids.forEach(grid -> sources.holding(grid, source).ifPresent(this::withdraw));
        markers.stream()
                .flatMap(marker -> sources.markerHoldings(marker).stream())
                .filter(held -> held.source() == source)
                .forEach(this::withdraw);
    }

    private void withdraw(Holding held) {
        transaction.grids().setHolding(held.key(), null);
        StoredGrid grid = tables.entryOf(held.grid()).orElse(null);
        if (grid == null || grid.version().played() == Played.THIS_CONTENT) {
            return;
        }
        List<Holding> others =
                sources.holdings(grid.id()).stream().sorted(BEST_FIRST).toList();
        if (others.isEmpty()) {
            transaction.grids().remove(grid);
        } else if (others.stream().noneMatch(other -> isSameSighting(other, grid))) {
            transaction.grids().replace(grid, bestRemaining(grid, others));
        }
    }

    /** An import does not decode a grid that the map has with the same time, and so knows no fingerprint for it. */
    private static boolean isSameSighting(Holding held, StoredGrid grid) {
        return held.time() == grid.time() && (held.fingerprint() == 0 || held.fingerprint() == grid.fingerprint());
    }

    /** If no other version is stored, the content stays, but with no time, so that any other replaces it. */
    private GridVersion bestRemaining(StoredGrid grid, List<Holding> others) {
        for (Holding other : others) {
            Optional<GridContent> content =
                    other.fingerprint() == grid.fingerprint() ? Optional.of(grid.content()) : storedContent(other);
            if (content.isPresent()) {
                boolean same = other.fingerprint() == grid.fingerprint();
                Played played = other.source() == Holding.PLAY
                        ? Played.THIS_CONTENT
                        : grid.version().played();
                return new GridVersion(
                        content.get(),
                        other.time(),
                        transaction.revision(),
                        same ? other.arrived() : transaction.time(),
                        played);
            }
        }
        transaction.countUnreplaced();
        return new GridVersion(
                grid.content(),
                0,
                transaction.revision(),
                grid.version().arrived(),
                grid.version().played());
    }

    private Optional<GridContent> storedContent(Holding held) {
        try {
            Grid grid = transaction.base().storage().grids().read(held.record(), held.fingerprint());
            return Optional.of(new GridContent(held.fingerprint(), held.record(), new TilesetNames().add(grid)));
        } catch (DamagedRecordException notKept) {
            return Optional.empty();
        }
    }

    private void withdraw(MarkerHolding held) {
        transaction.set(held.key(), null);
        tables.marker(held.marker())
                .filter(stored ->
                        stored.marker().origin() == Marker.Origin.IMPORT && stored.edit() == StoredMarker.Edit.NONE)
                .filter(stored -> sources.markerHoldings(held.marker()).isEmpty())
                .ifPresent(stored -> transaction.markers().remove(stored.marker()));
    }

    void forgetSegment(SegmentId segment) {
        forget(tables.entries(segment), tile -> tile.segment().equals(segment));
    }

    void forgetArea(SegmentTile centre, int radius) {
        if (radius < 0) {
            throw new MapException("a radius cannot be negative");
        }
        Circle circle = new Circle(centre, radius);
        forget(
                tables.entries(centre.segment()).stream()
                        .filter(grid -> circle.touches(grid.at()))
                        .toList(),
                circle::contains);
    }

    private void forget(List<StoredGrid> grids, Predicate<SegmentTile> inside) {
        for (StoredGrid grid : grids) {
            transaction.grids().remove(grid);
            markForgotten(grid.id(), grid.time());
            for (Holding held : sources.holdings(grid.id())) {
                transaction.grids().setHolding(held.key(), null);
                markForgotten(grid.id(), held.time());
            }
        }
        for (LocatedMarker located : tables.markers()) {
            if (inside.test(located.tile())) {
                transaction.markers().remove(located.marker());
                sources.markerHoldings(located.marker().id()).forEach(held -> transaction.set(held.key(), null));
            }
        }
        for (LocatedEntrance located : tables.notes().entrances()) {
            if (inside.test(located.from()) || inside.test(located.to())) {
                transaction.set(Schema.entranceKey(located.entrance()), null);
            }
        }
    }

    private void markForgotten(GridId grid, long time) {
        transaction.set(new Key(Schema.FORGOTTEN, grid.value(), time), PRESENT);
    }
}
