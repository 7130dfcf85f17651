package cairn.render.terrain.geometry;

import cairn.render.camera.Point;
import cairn.render.camera.Ray;

/** The heights at the corners of a unit square, folded into two triangles as {@code terrain.vert} folds it. */
public record Quad(double northWest, double northEast, double southWest, double southEast) {
    /** A ray along an edge must not slip between the triangles on either side of it. */
    public static final double OVERLAP = 1e-6;

    public double heightAt(double across, double down) {
        if (isRefolded()) {
            return mirrored().heightAt(1 - across, down);
        }
        return across > down
                ? northWest + (northEast - northWest) * across + (southEast - northEast) * down
                : northWest + (southEast - southWest) * across + (southWest - northWest) * down;
    }

    /** How far along a ray it is met, with its north-west corner at the origin; infinite for a miss. */
    public double hit(Ray ray) {
        if (isRefolded()) {
            Point from = ray.origin();
            return mirrored().hit(new Ray(new Point(1 - from.x(), from.y(), from.z()), -ray.dx(), ray.dy(), ray.dz()));
        }
        return Math.min(
                hitHalf(ray, northEast - northWest, southEast - northEast, 1),
                hitHalf(ray, southEast - southWest, southWest - northWest, -1));
    }

    /** Whether it folds from north-east to south-west. */
    private boolean isRefolded() {
        return Math.abs(northWest - southEast) > Math.abs(northEast - southWest);
    }

    private Quad mirrored() {
        return new Quad(northEast, northWest, southEast, southWest);
    }

    /** The half lies north-east of the fold for a {@code side} of 1, and south-west of it for -1. */
    private double hitHalf(Ray ray, double eastward, double southward, int side) {
        Point from = ray.origin();
        double above = from.z() - northWest - eastward * from.x() - southward * from.y();
        double along = above / (eastward * ray.dx() + southward * ray.dy() - ray.dz());
        Point at = ray.at(along);
        boolean inside = Math.min(at.x(), at.y()) > -OVERLAP
                && Math.max(at.x(), at.y()) < 1 + OVERLAP
                && side * (at.x() - at.y()) > -OVERLAP;
        return inside && along > 0 ? along : Double.POSITIVE_INFINITY;
    }
}
