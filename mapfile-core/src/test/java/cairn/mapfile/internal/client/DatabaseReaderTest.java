package cairn.mapfile.internal.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.codec.GridCodec;
import cairn.mapfile.source.MapSource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.zip.DeflaterInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class DatabaseReaderTest {
    private static byte[] compressed(int version, byte[] body) throws IOException {
        byte[] stream = new DeflaterInputStream(new ByteArrayInputStream(body)).readAllBytes();
        return new ByteWriter().u8(version).bytes(stream).toByteArray();
    }

    private static byte[] gridBody() {
        ByteWriter out = new ByteWriter().i64(1).i64(5);
        GridCodec.write(out, Grid.filled("gfx/tiles/grass", 0));
        return out.toByteArray();
    }

    private static byte[] segmentBody() {
        return new ByteWriter().i64(7).i32(1).i32(0).i32(0).i64(1).toByteArray();
    }

    private static byte[] index() {
        return new ByteWriter().u8(1).i32(1).i64(7).i32(0).toByteArray();
    }

    @Test
    void recordsThatARunningClientIsReplacingAreAskedForAgain() throws IOException {
        Map<String, byte[]> records = Map.of(
                "map/index",
                index(),
                "map/seg-7",
                compressed(1, segmentBody()),
                "map/grid-1",
                compressed(5, gridBody()));
        Map<String, Integer> asked = new HashMap<>();
        ClientStore busy = name -> {
            int attempt = asked.merge(name, 1, Integer::sum);
            if (attempt == 1) {
                throw new IOException("in use by another process");
            }
            return attempt == 2 ? Optional.of(new byte[0]) : Optional.of(records.get(name));
        };
        List<String> seen = new ArrayList<>();

        new DatabaseReader(busy, "", new RecordCatalogue(), new MapSource.Sink() {
                    @Override
                    public void grid(SourceGrid grid) {
                        seen.add("grid " + grid.id().value());
                    }

                    @Override
                    public void marker(SourceMarker marker) {}

                    @Override
                    public void unreadable(String what, String why) {
                        seen.add(what + ": " + why);
                    }

                    @Override
                    public void progress(double fraction) {}
                })
                .read();

        assertThat(seen).containsExactly("grid 1");
    }

    @Property(seed = "4", tries = 600)
    void damageIsOnlyEverAMapException(@ForAll @IntRange(max = 6) int version, @ForAll long seed) throws IOException {
        Random random = new Random(seed);
        byte[] grid = compressed(version, damaged(gridBody(), random));
        byte[] segment = compressed(1, damaged(segmentBody(), random));
        for (ThrowingCallable decoding : List.<ThrowingCallable>of(
                () -> PayloadDecoder.grid(1, new ClientCoord(7, 0, 0), grid)
                        .content()
                        .get(),
                () -> PayloadDecoder.grid(1, new ClientCoord(7, 0, 0), damaged(grid, random))
                        .content()
                        .get(),
                () -> PayloadDecoder.segment(7, segment),
                () -> PayloadDecoder.index(damaged(index(), random)),
                () -> PayloadDecoder.enderIndex(damaged(index(), random)))) {
            Throwable thrown = catchThrowable(decoding);
            assertThat(thrown == null || thrown instanceof MapException)
                    .as("%s", thrown)
                    .isTrue();
        }
    }

    /** Changes a byte near the start, where the counts and lengths are. */
    private static byte[] damaged(byte[] bytes, Random random) {
        bytes[random.nextInt(Math.min(bytes.length, 48))] = (byte) random.nextInt();
        return bytes;
    }

    @Property(seed = "5", tries = 500)
    void anyTangleOfRecordsGivesEachGridOnePlaceOrAReason(@ForAll long seed) {
        Random random = new Random(seed);
        Map<Long, Map<ClientCoord, Long>> segments = new HashMap<>();
        Map<Long, ClientCoord> gridInfo = new HashMap<>();
        for (int i = 0; i < 20; i++) {
            ClientCoord spot = new ClientCoord(random.nextInt(5), random.nextInt(3), 0);
            long grid = random.nextInt(8);
            if (random.nextBoolean()) {
                gridInfo.put(grid, spot);
            } else {
                segments.computeIfAbsent(spot.segment(), id -> new HashMap<>()).put(spot, grid);
            }
        }
        List<Long> accounted = new ArrayList<>();

        LayoutResolver layout =
                new LayoutResolver(Set.of(0L, 1L), segments, gridInfo, (grid, why) -> accounted.add(grid));

        assertThat(layout.grids().values()).doesNotHaveDuplicates();
        accounted.addAll(layout.grids().values());
        assertThat(accounted).containsAll(gridInfo.keySet());
        segments.values().forEach(table -> assertThat(accounted).containsAll(table.values()));
    }
}
