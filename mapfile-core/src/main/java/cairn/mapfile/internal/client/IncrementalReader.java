package cairn.mapfile.internal.client;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.Tiles;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.client.RecordName.Kind;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.source.MapSource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import com.google.common.collect.BiMap;
import com.google.common.collect.HashBiMap;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads a client's database whole once, and from then on only the records that were written. It remembers where each grid
 * lies, so that new ground can come with known grids that tie it to the map.
 */
public final class IncrementalReader {
    /** A record that is half written or locked is tried again at this many calls. Its next write also brings it back. */
    private static final int ATTEMPTS = 10;

    /** As many as an offset needs to be trusted. */
    private static final int ANCHORS = 3;

    /** A marker with its lasting address, which the client's joins do not change. */
    public record PlacedMarker(Place place, String name, MarkerStyle style) {}

    private final StoredDatabase database;
    private final BiMap<Long, ClientCoord> layout = HashBiMap.create();
    private final SetMultimap<Long, Long> gridsBySegment = LinkedHashMultimap.create();
    private final Map<RecordName, Integer> attemptsLeft = new HashMap<>();
    private final Map<Kind, Set<PlacedMarker>> markersByIndex = new HashMap<>();

    public IncrementalReader(StoredDatabase database) {
        this.database = database;
    }

    /** The whole database. */
    public void readAll(MapSource.Sink sink) {
        Set<PlacedMarker> markers = new HashSet<>();
        database.read(new MapSource.Sink() {
            @Override
            public void grid(SourceGrid grid) {
                place(grid.id().value(), new ClientCoord(grid.segment(), grid.x(), grid.y()));
                sink.grid(grid);
            }

            @Override
            public void marker(SourceMarker marker) {
                placed(marker).ifPresent(markers::add);
                sink.marker(marker);
            }

            @Override
            public void unreadable(String what, String why) {
                sink.unreadable(what, why);
            }

            @Override
            public void progress(double fraction) {
                sink.progress(fraction);
            }
        });
        markersByIndex.put(Kind.INDEX, markers);
    }

    /** What some written records hold, and the flags among them that the player has renamed, old to new. */
    public record Update(List<SourceGrid> grids, List<SourceMarker> markers, Map<PlacedMarker, PlacedMarker> renamed) {}

    /** Reads the records of these names, and those that could not be read before. */
    public Update read(Set<String> written) {
        written.stream()
                .flatMap(name -> RecordName.parse(name).stream())
                .filter(name -> name.database().equals(database.name()) && name.kind() != Kind.SEGMENT)
                .forEach(name -> attemptsLeft.put(name, ATTEMPTS));
        Update update = new Update(new ArrayList<>(), new ArrayList<>(), new HashMap<>());
        if (attemptsLeft.isEmpty()) {
            return update;
        }
        try (ClientStore store = database.opener().get()) {
            for (RecordName info : pending(Kind.GRID_INFO)) {
                decode(store, info, bytes -> PayloadDecoder.gridInfo(info.id(), bytes))
                        .ifPresent(at -> move(info.id(), at));
            }
            pending(Kind.GRID).forEach(grid -> readGrid(store, grid.id()).ifPresent(update.grids()::add));
            pending(Kind.INDEX).forEach(index -> readMarkers(store, index, update));
            pending(Kind.ENDER_INDEX).forEach(index -> readMarkers(store, index, update));
            anchorsOf(update).forEach(id -> readGrid(store, id).ifPresent(update.grids()::add));
        }
        attemptsLeft.replaceAll((name, left) -> left - 1);
        attemptsLeft.values().removeIf(left -> left == 0);
        return update;
    }

    private List<RecordName> pending(Kind kind) {
        return attemptsLeft.keySet().stream()
                .filter(name -> name.kind() == kind)
                .toList();
    }

    private void move(long grid, ClientCoord to) {
        if (!to.equals(layout.get(grid))) {
            place(grid, to);
            attemptsLeft.put(new RecordName(database.name(), Kind.GRID, grid), ATTEMPTS);
        }
    }

    private void place(long grid, ClientCoord at) {
        Optional.ofNullable(layout.get(grid)).ifPresent(old -> gridsBySegment.remove(old.segment(), grid));
        Optional.ofNullable(layout.inverse().get(at)).ifPresent(old -> gridsBySegment.remove(at.segment(), old));
        layout.forcePut(grid, at);
        gridsBySegment.put(at.segment(), grid);
    }

    private Optional<SourceGrid> readGrid(ClientStore store, long id) {
        return Optional.ofNullable(layout.get(id))
                .flatMap(at -> decode(
                        store,
                        new RecordName(database.name(), Kind.GRID, id),
                        bytes -> PayloadDecoder.grid(id, at, bytes)));
    }

    private void readMarkers(ClientStore store, RecordName name, Update update) {
        decode(store, name, name.kind() == Kind.INDEX ? PayloadDecoder::index : PayloadDecoder::enderIndex)
                .ifPresent(index -> {
                    Set<PlacedMarker> before = markersByIndex.getOrDefault(name.kind(), Set.of());
                    Set<PlacedMarker> now = new HashSet<>();
                    for (SourceMarker marker : index.markers()) {
                        Optional<PlacedMarker> placed = placed(marker);
                        placed.ifPresent(now::add);
                        if (placed.filter(before::contains).isEmpty()) {
                            update.markers().add(marker);
                        }
                    }
                    markersByIndex.put(name.kind(), now);
                    findRenames(before, now, update.renamed());
                });
    }

    /** The client saves a flag at every letter of its name, and each would otherwise become a flag of its own. */
    private static void findRenames(
            Set<PlacedMarker> before, Set<PlacedMarker> now, Map<PlacedMarker, PlacedMarker> renamed) {
        Map<Place, PlacedMarker> gone = new HashMap<>();
        flagsOnlyIn(before, now).forEach(old -> gone.put(old.place(), old));
        flagsOnlyIn(now, before)
                .forEach(flag ->
                        Optional.ofNullable(gone.remove(flag.place())).ifPresent(old -> renamed.put(old, flag)));
    }

    private static Stream<PlacedMarker> flagsOnlyIn(Set<PlacedMarker> these, Set<PlacedMarker> others) {
        return these.stream().filter(marker -> marker.style() instanceof MarkerStyle.Flag && !others.contains(marker));
    }

    private Optional<PlacedMarker> placed(SourceMarker marker) {
        return Optional.ofNullable(layout.inverse().get(gridOf(marker)))
                .map(id -> new Place(
                        new GridId(id),
                        Math.floorMod(marker.tileX(), Tiles.PER_GRID),
                        Math.floorMod(marker.tileY(), Tiles.PER_GRID)))
                .map(place -> new PlacedMarker(place, marker.name(), marker.style()));
    }

    private static ClientCoord gridOf(SourceMarker marker) {
        return new ClientCoord(marker.segment(), Tiles.gridOf(marker.tileX()), Tiles.gridOf(marker.tileY()));
    }

    /** The unchanged grids round what changed, and a few more of each segment in case those are too few. */
    private Set<Long> anchorsOf(Update update) {
        Set<Long> changed = new HashSet<>();
        Set<ClientCoord> centres = new HashSet<>();
        for (SourceGrid grid : update.grids()) {
            changed.add(grid.id().value());
            centres.add(new ClientCoord(grid.segment(), grid.x(), grid.y()));
        }
        update.markers().forEach(marker -> centres.add(gridOf(marker)));
        Stream<Long> near = centres.stream()
                .flatMap(at -> IntStream.range(0, 9)
                        .mapToObj(i -> new ClientCoord(at.segment(), at.x() + i % 3 - 1, at.y() + i / 3 - 1)))
                .flatMap(at -> Stream.ofNullable(layout.inverse().get(at)));
        Stream<Long> oldest = centres.stream()
                .map(ClientCoord::segment)
                .distinct()
                .flatMap(segment -> gridsBySegment.get(segment).stream().limit(ANCHORS));
        Set<Long> anchors = new LinkedHashSet<>(Stream.concat(near, oldest).toList());
        anchors.removeAll(changed);
        return anchors;
    }

    /** Empty for a record that is being written. One that is read is no longer pending. */
    private <T> Optional<T> decode(ClientStore store, RecordName name, Function<byte[], T> decoder) {
        try {
            Optional<T> decoded = store.read(name.toString()).map(decoder);
            decoded.ifPresent(unused -> attemptsLeft.remove(name));
            return decoded;
        } catch (IOException | MapException notWhole) {
            return Optional.empty();
        }
    }
}
