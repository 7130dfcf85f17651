package cairn.render.camera;

/** The lie of the land, as far as it is known. */
@FunctionalInterface
public interface HeightField {
    /** The height of the ground in tiles, or {@code otherwise} where it is not known. */
    double heightAt(double x, double y, double otherwise);
}
