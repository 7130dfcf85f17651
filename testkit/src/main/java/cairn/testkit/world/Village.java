package cairn.testkit.world;

import cairn.mapfile.coord.SegmentGrid;
import java.util.Optional;

/** A claimed clearing with a paved crossroads and fields, around a tile of one grid and wholly within it. */
record Village(int x, int y) {
    private static final int RADIUS = 24;
    private static final int ONE_GRID_IN = 45;

    static final Village HOME = new Village(RADIUS + 2, RADIUS + 2);

    static Optional<Village> on(SeededNoise noise, SegmentGrid at, boolean isMiddle) {
        if (isMiddle) {
            return Optional.of(HOME);
        }
        SeededNoise sites = noise.named("villages");
        int site = sites.below(ONE_GRID_IN * 1600, at.x(), at.y());
        return site < 1600 ? Optional.of(new Village(30 + site % 40, 30 + site / 40)) : Optional.empty();
    }

    /** Paints over one tile of dry land, if it is the village's. */
    void paint(GridPainter painter, int tileX, int tileY, double wobble) {
        int dx = tileX - x;
        int dy = tileY - y;
        int ring = Math.max(Math.abs(dx), Math.abs(dy));
        if (ring > RADIUS) {
            return;
        }
        painter.cover(tileX, tileY, "vlg-f");
        if (dx * dx + dy * dy <= 20) {
            painter.paint(tileX, tileY, "paving/granite");
        } else if (Math.abs(dx) <= 1 || Math.abs(dy) <= 1) {
            painter.paint(tileX, tileY, ring < 15 ? "paving/sandstone" : "dirt");
        } else if (dy > 4 && dy < 17 && dx > 4 && dx < 18) {
            painter.paint(tileX, tileY, dy % 6 == 4 ? "grass" : "field");
            painter.cover(tileX, tileY, "cplot-f");
        } else if (dx * dx + dy * dy < RADIUS * RADIUS * (0.9 + 0.3 * wobble)) {
            painter.paint(tileX, tileY, "grass");
        }
    }
}
