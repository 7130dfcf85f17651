package cairn.mapfile.segment;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.layout.CellTree;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.palette.Ground;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.query.TypedText;
import com.google.common.base.Ascii;
import com.google.common.base.Suppliers;
import com.google.common.collect.EnumMultiset;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multiset;
import com.google.common.primitives.Longs;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What a snapshot's segments are and what to call them. Keep one for as long as the snapshot: it remembers its answers.
 * Any thread may call, and calls may block, since a segment's kind takes a few of its grids to tell.
 */
public final class SegmentCatalog {
    private static final int SAMPLED_GRIDS = 3;
    /** Prime, so that the sampled tiles do not line up. */
    private static final int SAMPLE_EVERY = 211;

    private static final int LONGEST_MARKER_NAME = 40;

    private record Survey(SegmentKind kind, Optional<Ground> commonest) {}

    private final MapSnapshot map;
    private final Predicate<CellKey> hasGround;
    private final Palette palette = Palette.builtIn();
    private final Map<SegmentId, String> descriptions = new ConcurrentHashMap<>();
    private final Map<SegmentId, Survey> surveys = new ConcurrentHashMap<>();
    private final Supplier<Map<SegmentId, String>> names;
    private final Supplier<SegmentLayout> layout;
    private final Supplier<Optional<SegmentId>> main;
    private final Supplier<List<Segment>> segments;
    private final Supplier<ImmutableListMultimap<SegmentId, LocatedMarker>> markersBySegment;
    private final Supplier<ImmutableListMultimap<SegmentGrid, LocatedMarker>> markersByGrid;
    private final Supplier<Multiset<String>> markerNames;
    private final Supplier<Map<SegmentId, SegmentId>> surfaceByGroup = Suppliers.memoize(this::findSurfaces);

    private SegmentCatalog(MapSnapshot map, Predicate<CellKey> hasGround, Predicate<LocatedMarker> usable) {
        this.map = map;
        this.hasGround = hasGround;
        names = Suppliers.memoize(map::segmentNames);
        layout = Suppliers.memoize(() -> SegmentLayout.of(map));
        main = Suppliers.memoize(() -> map.defaultSegment().map(Segment::id));
        segments = Suppliers.memoize(map::segments);
        Supplier<List<LocatedMarker>> named = Suppliers.memoize(() -> map.markers().stream()
                .filter(usable.and(each -> !each.marker().name().isBlank()))
                .toList());
        markersBySegment = Suppliers.memoize(
                () -> Multimaps.index(named.get(), each -> each.tile().segment()));
        markerNames = Suppliers.memoize(() -> HashMultiset.create(
                Lists.transform(named.get(), each -> each.marker().name())));
        markersByGrid = Suppliers.memoize(
                () -> Multimaps.index(named.get(), each -> each.tile().grid()));
    }

    public static SegmentCatalog of(MapSnapshot map) {
        return of(map, cell -> map.fingerprint(cell).isPresent(), marker -> true);
    }

    /** A catalog whose kinds and titles draw only on the cells and markers that pass these tests. */
    public static SegmentCatalog of(MapSnapshot map, Predicate<CellKey> hasGround, Predicate<LocatedMarker> markers) {
        return new SegmentCatalog(map, hasGround, markers);
    }

    public SegmentLayout layout() {
        return layout.get();
    }

    /** The name that the keeper gave it. */
    public Optional<String> name(SegmentId id) {
        return Optional.ofNullable(names.get().get(id));
    }

    public SegmentKind kind(SegmentId id) {
        return survey(id).kind();
    }

    /** Its name or, failing that, a description such as "Surface", "Cave with Silver" or "Interior near Home". */
    public String title(SegmentId id) {
        return name(id).orElseGet(() -> descriptions.computeIfAbsent(id, this::describe));
    }

    /** For a table: the title and the id, as in "Iron mine (3)". */
    public String label(SegmentId id) {
        String title = title(id);
        return title.endsWith(" " + id) ? title : title + " (" + id + ")";
    }

    private String describe(SegmentId id) {
        if (map.segment(id).isEmpty()) {
            return "Forgotten segment " + id;
        }
        SegmentKind kind = kind(id);
        if (kind == SegmentKind.SURFACE && main.get().equals(Optional.of(id))) {
            return kind.displayName();
        }
        String relation = kind == SegmentKind.CAVE ? " under " : " near ";
        return kind.displayName()
                + landmarkIn(id)
                        .map(marker -> " with " + shortName(marker))
                        .or(() -> landmarkAtEntranceOf(id).map(marker -> relation + shortName(marker)))
                        .or(() -> survey(id)
                                .commonest()
                                .filter(ground -> kind == SegmentKind.SURFACE)
                                .map(ground -> " with " + Ascii.toLowerCase(ground.displayName())))
                        .orElse(" " + id);
    }

    /** A flag before an icon, then the name that is rarest on the map, then the oldest. */
    private Optional<LocatedMarker> landmarkIn(SegmentId id) {
        return markersBySegment.get().get(id).stream()
                .min(comparing((LocatedMarker each) -> !(each.marker().style() instanceof MarkerStyle.Flag))
                        .thenComparingInt(
                                each -> markerNames.get().count(each.marker().name())));
    }

    private Optional<LocatedMarker> landmarkAtEntranceOf(SegmentId id) {
        return layout().entrancesFrom(id).stream()
                .filter(entrance -> kind(entrance.to().segment()) == SegmentKind.SURFACE)
                .flatMap(entrance -> markerNear(entrance.to()).stream())
                .findFirst();
    }

    private Optional<LocatedMarker> markerNear(SegmentTile tile) {
        return tile.grid().neighbourhood().stream()
                .flatMap(grid -> markersByGrid.get().get(grid).stream())
                .min(comparingDouble(each -> tile.distanceTo(each.tile())));
    }

    private static String shortName(LocatedMarker located) {
        return TypedText.shortened(located.marker().name().strip(), LONGEST_MARKER_NAME);
    }

    /** The largest surface that a cave is connected to. Empty for other kinds, which lie under nothing. */
    public Optional<SegmentId> surfaceAbove(SegmentId id) {
        return kind(id) == SegmentKind.CAVE
                ? Optional.ofNullable(surfaceByGroup.get().get(layout().groupOf(id)))
                : Optional.empty();
    }

    /** The tile of {@link #surfaceAbove} that lies over a cave's origin. */
    public Optional<SegmentTile> originOnSurface(SegmentId cave) {
        return surfaceAbove(cave).flatMap(surface -> layout().place(new SegmentTile(cave, 0, 0), surface));
    }

    /** The caves whose {@link #surfaceAbove} this is, largest first. */
    public List<SegmentId> cavesUnder(SegmentId surface) {
        return segments.get().stream()
                .map(Segment::id)
                .filter(id -> layout().groupOf(id).equals(layout().groupOf(surface)))
                .filter(id -> surfaceAbove(id).equals(Optional.of(surface)))
                .toList();
    }

    private Map<SegmentId, SegmentId> findSurfaces() {
        Map<SegmentId, SegmentId> found = new HashMap<>();
        for (Segment segment : segments.get()) {
            SegmentId id = segment.id();
            if (layout().isConnected(id) && kind(id) == SegmentKind.SURFACE) {
                found.putIfAbsent(layout().groupOf(id), id);
            }
        }
        return found;
    }

    /**
     * The segment that a person means by an id (also one that has been merged away), a name, a title or a label, in any case.
     *
     * @throws MapException if there is none, or several
     */
    public Segment find(String typed) {
        String wanted = TypedText.exact(typed);
        Long number = Longs.tryParse(wanted);
        if (number != null) {
            return map.segment(map.forward(new SegmentGrid(new SegmentId(number), 0, 0))
                            .segment())
                    .orElseThrow(() -> notFound(wanted));
        }
        List<Segment> found = those(id -> name(id).map(TypedText::exact).equals(Optional.of(wanted)));
        if (found.isEmpty()) {
            found = map.segmentNamed(typed.strip()).flatMap(map::segment).stream()
                    .toList();
        }
        if (found.isEmpty()) {
            found = those(
                    id -> Stream.of(title(id), label(id)).map(TypedText::exact).anyMatch(wanted::equals));
        }
        if (found.size() > 1) {
            throw new MapException(found.size() + " segments are called \"" + typed + "\"; give one's id: "
                    + found.stream().limit(8).map(each -> each.id().toString()).collect(joining(", ")));
        }
        return found.stream().findFirst().orElseThrow(() -> notFound("\"" + typed + "\""));
    }

    /** As {@link #find}, for coordinates: those typed with an id that was merged away count from where its origin is now. */
    public SegmentTile originOf(String typed) {
        Segment segment = find(typed);
        Long number = Longs.tryParse(TypedText.exact(typed));
        return map.forward(new SegmentTile(number == null ? segment.id() : new SegmentId(number), 0, 0));
    }

    private List<Segment> those(Predicate<SegmentId> test) {
        return segments.get().stream().filter(each -> test.test(each.id())).toList();
    }

    private static MapException notFound(String what) {
        return new MapException("the map has no segment " + what + "; 'cairn map segments' lists them");
    }

    private Survey survey(SegmentId id) {
        return surveys.computeIfAbsent(id, this::sampleGround);
    }

    private Survey sampleGround(SegmentId id) {
        Multiset<String> tilesets = LinkedHashMultiset.create();
        List<SegmentGrid> grids = map.segment(id)
                .map(segment -> CellTree.sample(segment, hasGround, SAMPLED_GRIDS))
                .orElse(List.of());
        for (SegmentGrid at : grids) {
            map.grid(at).value().ifPresent(grid -> {
                for (int i = 0; i < Grid.TILES; i += SAMPLE_EVERY) {
                    tilesets.add(grid.tileset(i).name());
                }
            });
        }
        Multiset<SegmentKind> kinds = EnumMultiset.create(SegmentKind.class);
        tilesets.forEachEntry(
                (name, count) -> kinds.add(SegmentKind.of(palette.ground(name).kind()), count));
        return new Survey(
                commonest(kinds).orElse(SegmentKind.SURFACE),
                commonest(tilesets).map(palette::ground));
    }

    private static <T> Optional<T> commonest(Multiset<T> counts) {
        return counts.elementSet().stream().max(comparing(counts::count));
    }
}
