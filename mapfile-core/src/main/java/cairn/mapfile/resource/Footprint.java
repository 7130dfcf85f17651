package cairn.mapfile.resource;

import java.util.List;

/**
 * The ground that an object blocks: polygons in tiles, around the object's position and before it is turned by its
 * facing. Immutable.
 */
public record Footprint(List<List<Corner>> polygons) {
    /** Blocks nothing. */
    public static final Footprint NONE = new Footprint(List.of());

    /** A polygon's corner. The x axis points the way that the object faces. */
    public record Corner(double x, double y) {}

    public Footprint {
        polygons = polygons.stream().map(List::copyOf).toList();
    }

    public static Footprint box(double left, double top, double right, double bottom) {
        return new Footprint(List.of(List.of(
                new Corner(left, top), new Corner(right, top), new Corner(right, bottom), new Corner(left, bottom))));
    }

    public boolean isEmpty() {
        return polygons.isEmpty();
    }
}
