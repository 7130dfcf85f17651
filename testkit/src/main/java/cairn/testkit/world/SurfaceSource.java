package cairn.testkit.world;

import cairn.mapfile.coord.SegmentGrid;
import java.util.Optional;

/** Where a world's open-air ground comes from. */
interface SurfaceSource {
    /** Decides everything that the surface itself does not: scenery, caves and the world's name. */
    long seed();

    /** The ground at a coordinate of {@link World#SURFACE}, with no scenery yet. */
    Optional<WorldGrid> grid(SegmentGrid at);

    /** A grid that exists, around which characters start. */
    SegmentGrid middle();

    /** The village on the middle grid, where the ground was made for one. */
    Optional<HomeVillage> homeVillage();
}
