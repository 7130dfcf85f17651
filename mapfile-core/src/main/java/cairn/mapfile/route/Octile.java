package cairn.mapfile.route;

/** The length of the shortest walk over open ground in steps to the eight neighbouring tiles. */
final class Octile {
    private static final float DIAGONAL_EXTRA = (float) (Math.sqrt(2) - 1);

    private Octile() {}

    static float distance(int dx, int dy) {
        int width = Math.abs(dx);
        int height = Math.abs(dy);
        return Math.max(width, height) + DIAGONAL_EXTRA * Math.min(width, height);
    }
}
