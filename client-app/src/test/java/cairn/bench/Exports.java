package cairn.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.hmap.HmapWriter;
import cairn.mapfile.internal.hmap.HmapWriter.BlockBuilder;
import cairn.mapfile.internal.parallel.Pipeline;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.source.SourceMarker;
import cairn.testkit.world.World;
import com.google.common.collect.Lists;
import com.google.common.hash.Hashing;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;

/** Writes exports of any size by laying a patch of the generated world out again and again, under new ids. */
final class Exports {
    /** How the grids lie. */
    enum Shape {
        SQUARE,
        /** One segment, three grids wide and winding. */
        TRAIL,
        /** Segments of four grids. */
        ISLANDS;

        SegmentGrid coordinate(int index, int grids) {
            int side = (int) Math.ceil(Math.sqrt(grids));
            return switch (this) {
                case SQUARE -> new SegmentGrid(World.SURFACE, index % side - side / 2, index / side - side / 2);
                case TRAIL ->
                    new SegmentGrid(World.SURFACE, index / 3, index % 3 + (int) (40 * Math.sin(index / 150.0)));
                case ISLANDS -> new SegmentGrid(new SegmentId(1 + index / 4), index % 2, index / 2 % 2);
            };
        }
    }

    static final int DEFAULT_GRIDS = 10_000;

    private static final int PATCH_SIDE = 12;
    private static final int GRIDS_PER_BLOCK = 64;
    private static final int GRIDS_PER_MARKER = 10;
    private static final long SEEN = Instant.parse("2026-12-01T00:00:00Z").toEpochMilli();
    private static final World WORLD = World.generated(1);

    private Exports() {}

    /** The export that the arguments name or, with none, a square of so many grids. */
    static Path givenOr(String[] arguments, int grids, Scratch scratch) {
        return arguments.length > 0 ? Path.of(arguments[0]) : write(scratch.resolve("world.hmap"), Shape.SQUARE, grids);
    }

    static Path write(Path file, Shape shape, int grids) {
        return write(
                file,
                IntStream.range(0, grids)
                        .mapToObj(index -> shape.coordinate(index, grids))
                        .toList(),
                grids / GRIDS_PER_MARKER);
    }

    static Path write(Path file, List<SegmentGrid> grids, int markers) {
        try (HmapWriter out = HmapWriter.create(file);
                Pipeline<HmapWriter.Block> blocks = new Pipeline<>(ForkJoinPool.commonPool(), out::append)) {
            for (List<SegmentGrid> some : Lists.partition(grids, GRIDS_PER_BLOCK)) {
                blocks.submit(() -> {
                    BlockBuilder block = new BlockBuilder();
                    some.forEach(at -> block.grid(idAt(at), at, SEEN, groundAt(at)));
                    return block.build();
                });
            }
            blocks.submit(() -> markers(grids, markers));
            blocks.finish();
            out.finish();
        }
        return file;
    }

    /** As scattered as the server's. */
    static GridId idAt(SegmentGrid at) {
        return new GridId(
                Hashing.farmHashFingerprint64().hashString(at.toString(), UTF_8).asLong());
    }

    static Grid groundAt(SegmentGrid at) {
        int x = Math.floorMod(at.x() + (int) at.segment().value(), PATCH_SIDE) - PATCH_SIDE / 2;
        int y = Math.floorMod(at.y(), PATCH_SIDE) - PATCH_SIDE / 2;
        return WORLD.grid(new SegmentGrid(World.SURFACE, x, y)).orElseThrow().grid();
    }

    private static HmapWriter.Block markers(List<SegmentGrid> grids, int count) {
        Random random = new Random(1);
        BlockBuilder block = new BlockBuilder();
        for (int i = 0; i < count; i++) {
            SegmentTile tile = grids.get(random.nextInt(grids.size()))
                    .corner()
                    .plus(random.nextInt(Grid.SIDE), random.nextInt(Grid.SIDE));
            block.marker(
                    new SourceMarker(
                            tile.segment().value(),
                            tile.x(),
                            tile.y(),
                            "Marker " + i,
                            new MarkerStyle.Flag(random.nextInt() | 0xff, false)),
                    false);
        }
        return block.build();
    }
}
