package cairn.testkit.world;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The two levels under the surface: winding passages and halls in solid rock. Under each mine hole is a ladder, and on
 * the upper level a gallery with a bend in it leads from the ladder to the next hole down.
 */
final class Caves {
    private static final int LANDING_RADIUS = 7;
    private static final int GALLERY_HALF_WIDTH = 1;
    private static final int GALLERY_EAST = 24;
    private static final int GALLERY_SOUTH = 16;

    /** How far south of a hole or a ladder a character arrives, which is clear of the hole's footprint. */
    private static final int LANDING = 3;

    private static final String CAVE_IN = "gfx/tiles/ridges/cavein";

    private Caves() {}

    static Scenery mineHole(SegmentTile at, SegmentId below) {
        return Scenery.of("gfx/terobjs/minehole", at).leadingTo(new SegmentTile(below, at.x(), at.y() + LANDING));
    }

    /** It stands on a cliff's tile, and is entered from the south. */
    static Scenery caveMouth(SegmentTile at) {
        return Scenery.of(CAVE_IN, at, Scenery.Pose.SOUTH)
                .leadingTo(new SegmentTile(World.CAVES, at.x(), at.y() + LANDING));
    }

    static WorldGrid under(WorldGrid above, SegmentGrid at, SeededNoise noise) {
        List<Scenery> ways = new ArrayList<>();
        above.scenery().stream()
                .filter(hole -> hole.leadsTo()
                        .filter(to -> to.segment().equals(at.segment()))
                        .isPresent())
                .forEach(hole -> ways.addAll(waysUnder(hole, at)));
        return new WorldGrid(noise.idOf(at), dig(noise, at, ways), ways);
    }

    private static List<Scenery> waysUnder(Scenery hole, SegmentGrid at) {
        var foot = new SegmentTile(at.segment(), hole.at().x(), hole.at().y());
        if (hole.resource().equals(CAVE_IN)) {
            return List.of(Scenery.of("gfx/tiles/ridges/caveout", foot, Scenery.Pose.SOUTH)
                    .leadingTo(hole.at().plus(0, LANDING)));
        }
        Scenery ladder =
                Scenery.of("gfx/terobjs/ladder", foot).leadingTo(hole.at().plus(0, LANDING));
        Landmark mine = hole.landmark().orElseThrow();
        if (at.segment().equals(World.LOWER_CAVES)) {
            return List.of(ladder.markedAs(new Landmark(mine.name().replace(" shaft", " bottom"), mine.icon())));
        }
        // Towards the grid's middle, so that the whole mine lies on one grid.
        SegmentTile middle = at.corner().plus(Grid.SIDE / 2, Grid.SIDE / 2);
        SegmentTile next = foot.plus(
                foot.x() < middle.x() ? GALLERY_EAST : -GALLERY_EAST,
                foot.y() < middle.y() ? GALLERY_SOUTH : -GALLERY_SOUTH);
        return List.of(
                ladder, mineHole(next, World.LOWER_CAVES).markedAs(new Landmark(mine.name() + " shaft", mine.icon())));
    }

    private static Grid dig(SeededNoise noise, SegmentGrid at, List<Scenery> ways) {
        SegmentTile corner = at.corner();
        boolean lower = at.segment().equals(World.LOWER_CAVES);
        SeededNoise winding = noise.named(lower ? "lower passages" : "passages");
        SeededNoise hollows = noise.named(lower ? "lower halls" : "halls");
        SampledField passages = new SampledField(corner, (x, y) -> winding.noise(x, y, 70, 2));
        SampledField halls = new SampledField(corner, (x, y) -> hollows.noise(x, y, 60, 2));
        GridPainter painter = new GridPainter();
        for (int y = 0; y < Grid.SIDE; y++) {
            for (int x = 0; x < Grid.SIDE; x++) {
                double hall = halls.at(x, y);
                if (isMined(ways, corner.x() + x, corner.y() + y)) {
                    painter.paint(x, y, "mine");
                } else if (hall > 0.35) {
                    painter.paint(x, y, hall > 0.7 ? "water" : lower ? "deepcave" : "lushcave");
                } else if (Math.abs(passages.at(x, y)) < 0.11) {
                    painter.paint(x, y, "wildcavern");
                } else {
                    painter.paint(x, y, lower && hall < -0.45 ? "rocks/basalt" : "cave");
                }
            }
        }
        return painter.finish();
    }

    /** A chamber round each way up or down, and a gallery from each to the next. */
    private static boolean isMined(List<Scenery> ways, int x, int y) {
        for (Scenery way : ways) {
            int dx = way.at().x() - x;
            int dy = way.at().y() - y;
            if (dx * dx + dy * dy <= LANDING_RADIUS * LANDING_RADIUS) {
                return true;
            }
        }
        return IntStream.range(1, ways.size())
                .anyMatch(i -> isInGallery(ways.get(i - 1).at(), ways.get(i).at(), x, y));
    }

    private static boolean isInGallery(SegmentTile from, SegmentTile to, int x, int y) {
        return (isBetween(x, from.x(), to.x()) && isBetween(y, from.y(), from.y()))
                || (isBetween(x, to.x(), to.x()) && isBetween(y, from.y(), to.y()));
    }

    private static boolean isBetween(int value, int a, int b) {
        return value >= Math.min(a, b) - GALLERY_HALF_WIDTH && value <= Math.max(a, b) + GALLERY_HALF_WIDTH;
    }
}
