package cairn.render.camera;

/** The terrain's heights, as far as they are known. */
@FunctionalInterface
public interface HeightField {
    /** The height of the ground in tiles, or {@code otherwise} where it is not known. */
    double heightAt(double x, double y, double otherwise);
}
