package cairn.mapfile.internal.client;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.client.RecordName.Kind;
import cairn.mapfile.source.MapSource;
import cairn.mapfile.source.SourceMarker;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** One pass over a client's database, which hands on all that can be read and names all that cannot. */
final class DatabaseReader {
    private static final int ATTEMPTS = 3;

    /** What came of asking for a record. With no payload and no error, the record does not exist. */
    private record Answer(Optional<byte[]> payload, Optional<String> error) {
        boolean mayBeMidWrite() {
            return payload.map(bytes -> bytes.length == 0).orElse(true);
        }

        byte[] bytes() {
            return payload.orElseThrow(() -> new MapException(error.orElse("its record is missing")));
        }
    }

    private final ClientStore store;
    private final String database;
    private final RecordCatalogue catalogue;
    private final MapSource.Sink sink;

    private final Set<Long> listed = new HashSet<>();
    private final List<SourceMarker> markers = new ArrayList<>();
    private final Map<Long, Map<ClientCoord, Long>> segments = new HashMap<>();
    private final Set<Long> removedSegments = new HashSet<>();
    private boolean hasIndex;
    private int gridsRead;

    DatabaseReader(ClientStore store, String database, RecordCatalogue catalogue, MapSource.Sink sink) {
        this.store = store;
        this.database = database;
        this.catalogue = catalogue;
        this.sink = sink;
    }

    void read() {
        readEach(Sets.union(Set.of(Kind.INDEX), catalogue.indexes()), kind -> name(kind, 0), this::acceptIndex);
        readEach(
                new TreeSet<>(Sets.union(listed, catalogue.segments())),
                id -> name(Kind.SEGMENT, id),
                this::acceptSegment);

        Map<Long, ClientCoord> gridInfo =
                Maps.filterValues(catalogue.gridInfo(), spot -> !removedSegments.contains(spot.segment()));
        LayoutResolver layout = new LayoutResolver(listed, segments, gridInfo, this::loseGrid);
        catalogue.grids().stream()
                .filter(grid -> !layout.isClaimed(grid))
                .sorted()
                .forEach(grid -> loseGrid(grid, "it is in no segment"));

        readEach(layout.grids().entrySet(), place -> name(Kind.GRID, place.getValue()), (place, answer) -> {
            long id = place.getValue();
            decode(describeGrid(id), answer, bytes -> PayloadDecoder.grid(id, place.getKey(), bytes))
                    .ifPresent(sink::grid);
            sink.progress((double) ++gridsRead / layout.grids().size());
        });
        markers.forEach(marker -> sink.marker(layout.forward(marker)));
    }

    private void acceptIndex(Kind kind, Answer answer) {
        boolean isMain = kind == Kind.INDEX;
        String what = isMain ? "the index, which holds the markers" : "Ender's marker index";
        decode(what, answer, isMain ? PayloadDecoder::index : PayloadDecoder::enderIndex)
                .ifPresent(index -> {
                    hasIndex |= isMain;
                    listed.addAll(index.segments());
                    markers.addAll(index.markers());
                    index.loss().ifPresent(loss -> sink.unreadable(what, loss));
                });
    }

    /** The client removes a segment by emptying it, and a crash can empty one too. The index tells which it was. */
    private void acceptSegment(long id, Answer answer) {
        if (hasIndex && !listed.contains(id) && answer.mayBeMidWrite()) {
            removedSegments.add(id);
            return;
        }
        decode("segment " + Long.toHexString(id), answer, bytes -> PayloadDecoder.segment(id, bytes))
                .ifPresent(table -> segments.put(id, table));
    }

    private <T> Optional<T> decode(String what, Answer answer, Function<byte[], T> decoder) {
        try {
            return Optional.of(decoder.apply(answer.bytes()));
        } catch (MapException e) {
            sink.unreadable(what, String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    private void loseGrid(long id, String why) {
        sink.unreadable(describeGrid(id), why);
    }

    private static String describeGrid(long id) {
        return "grid " + new GridId(id);
    }

    /**
     * A record that a running client is replacing looks missing, empty or locked for a moment. Such records are asked
     * for again together, so a thousand that are gone for good cost no more waiting than one.
     */
    private <T> void readEach(Collection<T> wanted, Function<T, String> nameOf, BiConsumer<T, Answer> consumer) {
        Collection<T> pending = wanted;
        for (int attempt = 1; !pending.isEmpty(); attempt++) {
            if (attempt > 1) {
                store.awaitWriter();
            }
            List<T> doubtful = new ArrayList<>();
            for (T item : pending) {
                Answer answer = ask(nameOf.apply(item));
                if (answer.mayBeMidWrite() && attempt < ATTEMPTS) {
                    doubtful.add(item);
                } else {
                    consumer.accept(item, answer);
                }
            }
            pending = doubtful;
        }
    }

    private Answer ask(String name) {
        try {
            return new Answer(store.read(name), Optional.empty());
        } catch (IOException e) {
            return new Answer(Optional.empty(), Optional.of("it cannot be read: " + e.getMessage()));
        }
    }

    private String name(Kind kind, long id) {
        return new RecordName(database, kind, id).toString();
    }
}
