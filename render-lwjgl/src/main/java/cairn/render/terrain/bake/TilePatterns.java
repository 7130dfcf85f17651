package cairn.render.terrain.bake;

import cairn.mapfile.palette.Colors;
import cairn.mapfile.palette.TileImage;
import cairn.render.gl.Texture;
import java.nio.ByteBuffer;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.IntBinaryOperator;

/**
 * How a tileset's colour varies from tile to tile: the game's image of it or, in slot {@link #PLAIN}, a faint speckle.
 * Texels are factors on the mean colour, with 128 for 1. One thread adds, and another uploads.
 */
public final class TilePatterns {
    private record Pattern(int slot, ByteBuffer texels) {}

    static final int PLAIN = 0;

    private static final int SIDE = 64;
    private static final int ACROSS = 16;
    private static final int NEUTRAL = 128;

    private final Queue<Pattern> waiting = new ConcurrentLinkedQueue<>();
    private int slots;

    public TilePatterns() {
        SplittableRandom random = new SplittableRandom(1);
        fill((x, y) -> {
            int light = NEUTRAL + random.nextInt(-3, 4);
            return Colors.rgb(light + random.nextInt(-1, 2), light, light);
        });
    }

    public static Texture newTexture() {
        return new Texture(Texture.Format.COLOR, SIDE * ACROSS, SIDE * ACROSS);
    }

    /** Returns the image's slot, or the plain one once all are taken. */
    int add(TileImage image) {
        if (slots == ACROSS * ACROSS) {
            return PLAIN;
        }
        int mean = image.averageRgb();
        fill((x, y) -> {
            int rgb = image.rgbAt(x, y);
            return Colors.rgb(
                    factor(Colors.red(rgb), Colors.red(mean)),
                    factor(Colors.green(rgb), Colors.green(mean)),
                    factor(Colors.blue(rgb), Colors.blue(mean)));
        });
        return slots - 1;
    }

    public void uploadNew(Texture texture) {
        for (Pattern next = waiting.poll(); next != null; next = waiting.poll()) {
            texture.write(next.slot() % ACROSS * SIDE, next.slot() / ACROSS * SIDE, SIDE, SIDE, next.texels());
        }
    }

    private static int factor(int channel, int mean) {
        return NEUTRAL * channel / Math.max(1, mean);
    }

    private void fill(IntBinaryOperator rgbAt) {
        ByteBuffer texels = ByteBuffer.allocate(SIDE * SIDE * Integer.BYTES);
        for (int i = 0; i < SIDE * SIDE; i++) {
            texels.putInt(rgbAt.applyAsInt(i % SIDE, i / SIDE) << Byte.SIZE);
        }
        waiting.add(new Pattern(slots++, texels.flip()));
    }
}
