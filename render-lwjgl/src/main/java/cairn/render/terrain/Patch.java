package cairn.render.terrain;

import cairn.mapfile.coord.Tiles;
import cairn.render.camera.Point;
import cairn.render.camera.Ray;
import cairn.render.terrain.bake.CellHeights;
import cairn.render.terrain.geometry.PatchMesh;
import cairn.render.terrain.geometry.Quad;
import cairn.render.terrain.geometry.Square;
import org.joml.Intersectiond;
import org.joml.Vector2d;

/**
 * One copy of the {@link PatchMesh}, laid over a cell or a part of one.
 *
 * @param distance from the eye to its nearest point
 */
record Patch(ResidentTree.Resident source, Square square, CellHeights.Bounds bounds, double distance) {
    /** The west edge, in the cell's samples. */
    double firstColumn() {
        return inSamples(square.x(), source.cell().x());
    }

    double firstRow() {
        return inSamples(square.y(), source.cell().y());
    }

    /** Samples along the side of a quad. */
    double stride() {
        return square.side() / source.cell().size() / PatchMesh.QUADS;
    }

    private double inSamples(double tiles, int cellCorner) {
        return (tiles - (double) cellCorner * Tiles.PER_GRID) / source.cell().size();
    }

    /** How far along a ray it first meets explored ground here; infinite if it never does. */
    double hit(Ray ray) {
        // In this space a quad is one unit across, and a distance along the ray is still in tiles.
        double quad = square.side() / PatchMesh.QUADS;
        Ray local = new Ray(
                new Point(
                        (ray.origin().x() - square.x()) / quad,
                        (ray.origin().y() - square.y()) / quad,
                        ray.origin().z()),
                ray.dx() / quad,
                ray.dy() / quad,
                ray.dz());
        double nearest = Double.POSITIVE_INFINITY;
        Vector2d span = new Vector2d();
        if (!crosses(local, 0, PatchMesh.QUADS, span)) {
            return nearest;
        }
        for (int row = 0; row < PatchMesh.QUADS; row++) {
            if (crosses(local, row, row + 1, span)) {
                double enters = local.at(span.x).x();
                double leaves = local.at(span.y).x();
                int last = Math.min(PatchMesh.QUADS - 1, (int) Math.max(enters, leaves));
                for (int column = Math.max(0, (int) Math.min(enters, leaves)); column <= last; column++) {
                    nearest = Math.min(nearest, hitQuad(local, column, row));
                }
            }
        }
        return nearest;
    }

    private boolean crosses(Ray local, int fromRow, int toRow, Vector2d span) {
        Point from = local.origin();
        double slack = bounds.errorAt4() + 1;
        return Intersectiond.intersectRayAab(
                from.x(),
                from.y(),
                from.z(),
                local.dx(),
                local.dy(),
                local.dz(),
                -Quad.OVERLAP,
                fromRow - Quad.OVERLAP,
                bounds.low() - slack,
                PatchMesh.QUADS + Quad.OVERLAP,
                toRow + Quad.OVERLAP,
                bounds.high() + slack,
                span);
    }

    private double hitQuad(Ray local, int column, int row) {
        double along = new Quad(
                        heightAt(column, row),
                        heightAt(column + 1, row),
                        heightAt(column, row + 1),
                        heightAt(column + 1, row + 1))
                .hit(local.movedBy(-column, -row));
        Point at = local.at(along);
        return source.surface().isExplored(firstColumn() + at.x() * stride(), firstRow() + at.y() * stride())
                ? along
                : Double.POSITIVE_INFINITY;
    }

    private double heightAt(int column, int row) {
        return source.surface().heightAt(firstColumn() + column * stride(), firstRow() + row * stride());
    }
}
