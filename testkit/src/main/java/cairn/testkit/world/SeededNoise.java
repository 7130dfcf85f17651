package cairn.testkit.world;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import java.util.List;

/** Random numbers that depend only on a seed and a place, so that any grid can be made alone and still fit its neighbours. */
record SeededNoise(long seed) {
    private static final int DIRECTIONS = 16;
    private static final double[] SLOPE_X = new double[DIRECTIONS];
    private static final double[] SLOPE_Y = new double[DIRECTIONS];

    static {
        for (int i = 0; i < DIRECTIONS; i++) {
            SLOPE_X[i] = StrictMath.cos((i + 0.5) * 2 * Math.PI / DIRECTIONS);
            SLOPE_Y[i] = StrictMath.sin((i + 0.5) * 2 * Math.PI / DIRECTIONS);
        }
    }

    /** Noise for another purpose, independent of this one. */
    SeededNoise named(String purpose) {
        return new SeededNoise(mix(seed + mix(purpose.hashCode())));
    }

    long roll(int x, int y) {
        return mix(seed + 0x9e3779b97f4a7c15L * (((long) x << 32) + y + 1));
    }

    /** From 0 up to 1. */
    double fraction(int x, int y) {
        return (roll(x, y) >>> 11) * 0x1p-53;
    }

    int below(int bound, int x, int y) {
        return (int) (fraction(x, y) * bound);
    }

    <T> T pick(List<T> choices, int x, int y) {
        return choices.get(below(choices.size(), x, y));
    }

    GridId idOf(SegmentGrid at) {
        long id = new SeededNoise(mix(seed ^ mix(at.segment().value()))).roll(at.x(), at.y());
        return new GridId(id == 0 ? 1 : id);
    }

    /** Smooth noise from about -1 to 1: gradient noise, with each further octave half as long and half as strong. */
    double noise(double x, double y, double wavelength, int octaves) {
        double sum = 0;
        double strength = 1.4;
        double u = x / wavelength;
        double v = y / wavelength;
        for (int octave = 0; octave < octaves; octave++) {
            sum += strength * gradientNoise(u + 0.37, v + 0.61);
            strength /= 2;
            // Turning each octave keeps the lattice's axes from showing.
            double turned = 1.6 * u + 1.2 * v + 17.3;
            v = 1.6 * v - 1.2 * u + 5.9;
            u = turned;
        }
        return sum;
    }

    /** 0 up to {@code from}, 1 beyond {@code to}, and an S-curve between. */
    static double ramp(double from, double to, double value) {
        double t = Math.max(0, Math.min(1, (value - from) / (to - from)));
        return t * t * (3 - 2 * t);
    }

    static double blend(double from, double to, double share) {
        return from + (to - from) * share;
    }

    private double gradientNoise(double u, double v) {
        int x = (int) Math.floor(u);
        int y = (int) Math.floor(v);
        double dx = u - x;
        double dy = v - y;
        double east = ease(dx);
        double north = blend(slope(x, y, dx, dy), slope(x + 1, y, dx - 1, dy), east);
        double south = blend(slope(x, y + 1, dx, dy - 1), slope(x + 1, y + 1, dx - 1, dy - 1), east);
        return blend(north, south, ease(dy));
    }

    private double slope(int x, int y, double dx, double dy) {
        int direction = (int) roll(x, y) & (DIRECTIONS - 1);
        return SLOPE_X[direction] * dx + SLOPE_Y[direction] * dy;
    }

    private static double ease(double t) {
        return t * t * t * (t * (6 * t - 15) + 10);
    }

    /** The finaliser of SplitMix64. */
    private static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }
}
