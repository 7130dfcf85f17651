package cairn.render.terrain;

import cairn.render.gl.Texture;
import java.nio.ByteBuffer;
import java.util.SplittableRandom;

/** A texture of smooth random values that repeats without a seam, for the grain of the ground and the ripples on water. */
final class NoiseTexture {
    private static final int SIDE = 256;
    private static final int CHANNELS = 4;

    private NoiseTexture() {}

    /** Red and green are broad and independent of each other; blue is finer, and alpha finer still. */
    static Texture create() {
        SplittableRandom random = new SplittableRandom(1);
        int[] coarsest = {16, 16, 32, 64};
        byte[] texels = new byte[SIDE * SIDE * CHANNELS];
        for (int channel = 0; channel < CHANNELS; channel++) {
            double[] sum = new double[SIDE * SIDE];
            addOctave(sum, coarsest[channel], 0.65, random);
            addOctave(sum, 2 * coarsest[channel], 0.35, random);
            for (int i = 0; i < sum.length; i++) {
                texels[i * CHANNELS + channel] = (byte) (int) (255 * sum[i]);
            }
        }
        Texture texture = new Texture(Texture.Format.COLOR, SIDE, SIDE);
        texture.write(0, 0, SIDE, SIDE, ByteBuffer.wrap(texels));
        return texture;
    }

    private static void addOctave(double[] sum, int knots, double weight, SplittableRandom random) {
        double[] values = random.doubles((long) knots * knots).toArray();
        int spacing = SIDE / knots;
        for (int i = 0; i < sum.length; i++) {
            int west = i % SIDE / spacing;
            int east = (west + 1) % knots;
            int north = i / SIDE / spacing * knots;
            int south = (north + knots) % values.length;
            double across = ease(i % spacing / (double) spacing);
            double upper = values[north + west] + across * (values[north + east] - values[north + west]);
            double lower = values[south + west] + across * (values[south + east] - values[south + west]);
            sum[i] += weight * (upper + ease(i / SIDE % spacing / (double) spacing) * (lower - upper));
        }
    }

    private static double ease(double share) {
        return share * share * (3 - 2 * share);
    }
}
