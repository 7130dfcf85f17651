package cairn.testkit.world;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.grid.Grid;
import java.util.List;
import java.util.Optional;

/** Endless, level paving, on which nothing grows. */
final class PlainSurface implements SurfaceSource {
    private final Grid paving = Grid.filled("gfx/tiles/paving/sandstone", 0);

    @Override
    public long seed() {
        return Long.MIN_VALUE;
    }

    @Override
    public Optional<WorldGrid> grid(SegmentGrid at) {
        return Optional.of(new WorldGrid(new SeededNoise(seed()).idOf(at), paving, List.of()));
    }

    @Override
    public SegmentGrid middle() {
        return new SegmentGrid(World.SURFACE, 0, 0);
    }

    @Override
    public Optional<HomeVillage> homeVillage() {
        return Optional.empty();
    }
}
