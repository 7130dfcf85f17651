package cairn.render.mapview;

import cairn.mapfile.Segment;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.Tiles;
import cairn.render.ui.Box;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;

/**
 * The ground that a box on screen shows, north up.
 *
 * @param zoom a tile is about 2<sup>zoom</sup> points across
 * @param density pixels to a point: a cell's texel is always a whole number of them, which keeps it crisp
 */
record Viewport(Box box, MapPoint centre, int zoom, float density) {
    static final int FURTHEST = -12;
    static final int CLOSEST = 4;
    private static final double EDGE_OF_THE_WORLD = (double) SegmentGrid.LIMIT * Tiles.PER_GRID;

    Viewport {
        zoom = Ints.constrainToRange(zoom, FURTHEST, CLOSEST);
    }

    double pointsPerTile() {
        return Math.scalb(Math.max(1, Math.round(density)) / density, zoom);
    }

    int level() {
        return Math.max(0, -zoom);
    }

    float screenX(double tileX) {
        return (float) (box.centreX() + (tileX - centre.x()) * pointsPerTile());
    }

    float screenY(double tileY) {
        return (float) (box.centreY() + (tileY - centre.y()) * pointsPerTile());
    }

    MapPoint groundAt(float x, float y) {
        return new MapPoint(
                centre.segment(),
                inWorld(centre.x() + (x - box.centreX()) / pointsPerTile()),
                inWorld(centre.y() + (y - box.centreY()) / pointsPerTile()));
    }

    Box boxOf(CellKey cell) {
        float left = screenX((double) cell.x() * Tiles.PER_GRID);
        float top = screenY((double) cell.y() * Tiles.PER_GRID);
        float side = (float) (pointsPerTile() * Tiles.PER_GRID * cell.size());
        return new Box(left, top, side, side);
    }

    List<CellKey> cells() {
        CellKey first = CellKey.containing(groundAt(box.x(), box.y()).tile().grid(), level());
        SegmentGrid last = groundAt(box.endX(), box.endY()).tile().grid();
        List<CellKey> cells = new ArrayList<>();
        for (int y = first.y(); y <= last.y(); y += first.size()) {
            for (int x = first.x(); x <= last.x(); x += first.size()) {
                cells.add(new CellKey(centre.segment(), level(), x, y));
            }
        }
        return cells;
    }

    Viewport centredOn(MapPoint point) {
        return new Viewport(box, point, zoom, density);
    }

    /** The view after the ground has been dragged that many points. */
    Viewport dragged(float dx, float dy) {
        return new Viewport(box, groundAt(box.centreX() - dx, box.centreY() - dy), zoom, density);
    }

    /** Zooms by whole steps, and keeps the ground at a point of the screen where it is. */
    Viewport zoomedAbout(float x, float y, int steps) {
        return new Viewport(box, groundAt(x, y), zoom + steps, density).dragged(x - box.centreX(), y - box.centreY());
    }

    /** The closest view that holds all of a segment. */
    Viewport framing(Segment segment) {
        GridBounds bounds = segment.bounds();
        MapPoint middle = new MapPoint(
                segment.id(),
                (bounds.minX() + bounds.width() / 2.0) * Tiles.PER_GRID,
                (bounds.minY() + bounds.height() / 2.0) * Tiles.PER_GRID);
        double fits = Math.min(box.width() / bounds.width(), box.height() / bounds.height()) / Tiles.PER_GRID;
        return new Viewport(box, middle, zoom + Math.getExponent(fits / pointsPerTile()), density);
    }

    private static double inWorld(double tiles) {
        return Doubles.constrainToRange(tiles, -EDGE_OF_THE_WORLD, EDGE_OF_THE_WORLD);
    }
}
