package cairn.mapfile.resource;

import cairn.mapfile.coord.Tiles;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.binary.ByteReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the two kinds of layer that give an object's footprint. */
final class FootprintLayers {
    /** In tiles from the object. The game's largest building reaches about eight. */
    private static final double FARTHEST_CORNER = 64;

    private FootprintLayers() {}

    /** Empty for an unknown version, and for a named layer such as {@code build}, which is no collision shape. */
    static Optional<Footprint> readObstacle(ByteReader in) {
        int version = in.u8();
        if (version < 1 || version > 2 || (version == 2 && !in.str().isEmpty())) {
            return Optional.empty();
        }
        List<List<Footprint.Corner>> polygons = new ArrayList<>();
        for (byte corners : in.bytes(in.u8())) {
            List<Footprint.Corner> polygon = new ArrayList<>();
            for (int i = 0; i < Byte.toUnsignedInt(corners); i++) {
                polygon.add(new Footprint.Corner(checked(in.f16()), checked(in.f16())));
            }
            if (polygon.size() >= 3) {
                polygons.add(polygon);
            }
        }
        return Optional.of(new Footprint(polygons));
    }

    /** The older {@code neg} layer: a box in world units. One with no area blocks nothing. */
    static Footprint readBox(ByteReader in) {
        in.skip(2 * Short.BYTES); // the drawing origin
        double left = readUnits(in);
        double top = readUnits(in);
        double right = readUnits(in);
        double bottom = readUnits(in);
        return left == right || top == bottom ? Footprint.NONE : Footprint.box(left, top, right, bottom);
    }

    private static double readUnits(ByteReader in) {
        return checked((double) in.i16() / Tiles.WORLD_UNITS);
    }

    private static double checked(double tiles) {
        if (Double.isNaN(tiles) || Math.abs(tiles) > FARTHEST_CORNER) {
            throw new MapException("a footprint reaches more than " + FARTHEST_CORNER + " tiles from its object");
        }
        return tiles;
    }
}
