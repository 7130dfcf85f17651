package cairn.render.terrain.geometry;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.Tiles;
import cairn.render.camera.Pose;
import java.util.ArrayList;
import java.util.List;

/**
 * Decides how finely each part of the ground is drawn: a cell splits while one of its samples would cover more than a few
 * pixels.
 *
 * <p>That size is reckoned from the camera's centre and distance, not from the eye. It is near enough for all that is in
 * view, and is the same whichever way the camera looks, so a turn needs no other cells and changes no level.
 *
 * @param x the centre, rounded so that a walk asks for a new plan only now and then
 */
public record LevelOfDetail(double x, double y, double distance, double reach, double focalPixels) {
    private static final double MOST_PIXELS_A_SAMPLE = 3;

    /** A denser screen gets the same cells as this one, since its pixels are smaller. */
    private static final int MOST_LINES = 1080;

    /** Ground off to the side and far away lies in haze, and is allowed to be coarser. */
    private static final double FALL_OFF = 1.25;

    public static LevelOfDetail of(Pose pose, int frameHeight) {
        double step = Math.max(16, Integer.highestOneBit((int) (pose.distance() / 16)));
        return new LevelOfDetail(
                Math.rint(pose.centre().x() / step) * step,
                Math.rint(pose.centre().y() / step) * step,
                pose.distance(),
                pose.reach() + step,
                Pose.FOCAL_LENGTH * Math.min(frameHeight, MOST_LINES));
    }

    /** The cells of the top level that are within reach. */
    public List<CellKey> roots(SegmentId source) {
        int grids = 1 << CellKey.MAX_LEVEL;
        double side = (double) grids * Tiles.PER_GRID;
        List<CellKey> roots = new ArrayList<>();
        for (int row = (int) Math.floor((y - reach) / side); row * side <= y + reach; row++) {
            for (int column = (int) Math.floor((x - reach) / side); column * side <= x + reach; column++) {
                roots.add(new CellKey(source, CellKey.MAX_LEVEL, column * grids, row * grids));
            }
        }
        return roots;
    }

    public boolean reaches(Square ground) {
        return ground.distanceTo(x, y) <= reach;
    }

    /** Whether the cell of this square is too coarse. */
    public boolean splits(Square cell) {
        double aside = FALL_OFF * cell.distanceTo(x, y);
        double tilesASample = cell.side() / Tiles.PER_GRID;
        return tilesASample > 1
                && tilesASample * focalPixels > MOST_PIXELS_A_SAMPLE * Math.sqrt(distance * distance + aside * aside);
    }

    /** From the centre to the nearest part of a cell. */
    public double distanceTo(CellKey cell) {
        return Square.of(cell).distanceTo(x, y);
    }
}
