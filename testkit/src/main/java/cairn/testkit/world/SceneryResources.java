package cairn.testkit.world;

import static java.nio.charset.StandardCharsets.US_ASCII;

import cairn.mapfile.coord.Tiles;
import cairn.mapfile.internal.binary.ByteWriter;
import java.util.Optional;

/** Resource files that hold nothing but a footprint: an animal's as a {@code neg} layer, all others as {@code obst}. */
final class SceneryResources {
    private static final int VERSION = 1;
    private static final int OUTLINE_VERSION = 2;

    private SceneryResources() {}

    static Optional<byte[]> fetch(String name) {
        return SceneryBox.of(name)
                .map(box -> name.startsWith("gfx/kritter/") ? file("neg", corners(box)) : file("obst", outline(box)));
    }

    private static byte[] file(String layer, ByteWriter body) {
        return new ByteWriter()
                .bytes("Haven Resource 1".getBytes(US_ASCII))
                .u16(VERSION)
                .str(layer)
                .i32(body.size())
                .bytes(body.toByteArray())
                .toByteArray();
    }

    private static ByteWriter corners(SceneryBox box) {
        int x = (int) box.halfX();
        int y = (int) box.halfY();
        // A point, two corners, a size that nothing reads, and no end points.
        return new ByteWriter().i32(0).u16(-x).u16(-y).u16(x).u16(y).i32(0).u8(0);
    }

    private static ByteWriter outline(SceneryBox box) {
        int x = halfFloat(box.halfX() / Tiles.WORLD_UNITS);
        int y = halfFloat(box.halfY() / Tiles.WORLD_UNITS);
        int minus = 0x8000;
        return new ByteWriter()
                .u8(OUTLINE_VERSION)
                .str("")
                .u8(1)
                .u8(4)
                .u16(minus | x)
                .u16(minus | y)
                .u16(x)
                .u16(minus | y)
                .u16(x)
                .u16(y)
                .u16(minus | x)
                .u16(y);
    }

    /** IEEE 754 binary16, for a positive number in its normal range. */
    private static int halfFloat(double value) {
        int exponent = Math.getExponent(value);
        return ((exponent + 15) << 10) + (int) Math.round((Math.scalb(value, -exponent) - 1) * 1024);
    }
}
