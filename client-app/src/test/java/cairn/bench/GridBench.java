package cairn.bench;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.grid.ZoomGrid;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.codec.GridCodec;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** The steps that every grid goes through, under JMH, in turn over varied ground. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 4, time = 1)
public class GridBench {
    private static final int GRIDS = 64;

    private final List<SegmentGrid> places = IntStream.range(0, GRIDS)
            .mapToObj(i -> Exports.Shape.SQUARE.coordinate(i, GRIDS))
            .toList();
    private final GridCodec.Packing packing = new GridCodec.Packing();
    private final ByteWriter out = new ByteWriter();
    private final List<ZoomGrid> cells =
            places.stream().map(Exports::groundAt).map(ZoomGrid::of).toList();
    private final List<byte[]> packed =
            cells.stream().map(cell -> packed(cell).toByteArray()).toList();
    private int turn;

    public static void main(String[] arguments) throws RunnerException {
        var unused = new Runner(
                        new OptionsBuilder().include(GridBench.class.getName()).build())
                .run();
    }

    @Benchmark
    public ByteWriter pack() {
        return packed(cells.get(next()));
    }

    @Benchmark
    public ZoomGrid unpack() {
        return packing.unpack(new ByteReader(packed.get(next())));
    }

    @Benchmark
    public ZoomGrid zoomOut() {
        return ZoomGrid.above(
                Stream.generate(() -> Optional.of(cells.get(next()))).limit(4).toList());
    }

    private ByteWriter packed(ZoomGrid cell) {
        out.clear();
        packing.pack(out, cell);
        return out;
    }

    private int next() {
        turn = (turn + 1) % GRIDS;
        return turn;
    }
}
