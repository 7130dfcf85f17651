package cairn.testkit.world;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import java.util.List;

/** The level under the surface: winding passages and halls in solid rock. */
final class Caves {
    private static final int LANDING_RADIUS = 7;

    private Caves() {}

    static Grid dig(SeededNoise noise, SegmentGrid at, List<Scenery> ladders) {
        SegmentTile corner = at.corner();
        SeededNoise winding = noise.named("passages");
        SeededNoise hollows = noise.named("halls");
        SampledField passages = new SampledField(corner, (x, y) -> winding.noise(x, y, 70, 2));
        SampledField halls = new SampledField(corner, (x, y) -> hollows.noise(x, y, 60, 2));
        GridPainter painter = new GridPainter();
        for (int y = 0; y < Grid.SIDE; y++) {
            for (int x = 0; x < Grid.SIDE; x++) {
                double hall = halls.at(x, y);
                if (isLanding(ladders, corner.x() + x, corner.y() + y)) {
                    painter.paint(x, y, "mine");
                } else if (hall > 0.35) {
                    painter.paint(x, y, hall > 0.7 ? "water" : "lushcave");
                } else {
                    painter.paint(x, y, Math.abs(passages.at(x, y)) < 0.11 ? "wildcavern" : "cave");
                }
            }
        }
        return painter.finish();
    }

    private static boolean isLanding(List<Scenery> ladders, int x, int y) {
        for (Scenery ladder : ladders) {
            int dx = ladder.at().x() - x;
            int dy = ladder.at().y() - y;
            if (dx * dx + dy * dy <= LANDING_RADIUS * LANDING_RADIUS) {
                return true;
            }
        }
        return false;
    }
}
