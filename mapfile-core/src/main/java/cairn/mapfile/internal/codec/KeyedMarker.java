package cairn.mapfile.internal.codec;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.Tto;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.marker.MarkerStyle.Flag;
import cairn.mapfile.marker.MarkerStyle.Icon;
import cairn.mapfile.source.SourceMarker;
import java.util.LinkedHashMap;
import java.util.Map;

/** A marker as version 4 and later hold it: a map of typed values, in which a missing one is nil. */
final class KeyedMarker {
    private KeyedMarker() {}

    static SourceMarker read(ByteReader in) {
        Tto.Pairs fields = Tto.read(in).as(Tto.Pairs.class);
        long segment = fields.get("seg").as(Tto.Uid.class).value();
        Tto.Coord tile = fields.get("c").as(Tto.Coord.class);
        String name = optional(fields, "nm", Tto.of("")).asText();
        return new SourceMarker(segment, tile.x(), tile.y(), name, style(fields));
    }

    private static MarkerStyle style(Tto.Pairs fields) {
        Tto colour = fields.get("col");
        if (!colour.isNil()) {
            return new Flag(
                    colour.as(Tto.Colour.class).rgba(),
                    optional(fields, "md", Tto.of(0)).asBoolean());
        }
        if (fields.get("res").isNil()) {
            throw new MapException("a marker has neither a colour nor an icon");
        }
        Tto.Resource icon = fields.get("res").as(Tto.Resource.class);
        return new Icon(
                new ResourceRef(icon.name(), icon.version()),
                optional(fields, "oid", new Tto.Uid(0)).as(Tto.Uid.class).value(),
                optional(fields, "dat", Tto.Bytes.EMPTY).as(Tto.Bytes.class).toArray());
    }

    private static Tto optional(Tto.Pairs fields, String key, Tto fallback) {
        Tto value = fields.get(key);
        return value.isNil() ? fallback : value;
    }

    /** Whether version 1 would lose something of the style. */
    static boolean isNeededFor(MarkerStyle style) {
        return (style instanceof Flag flag && flag.showInWorld())
                || (style instanceof Icon icon && icon.data().length > 0);
    }

    /** For a style that {@linkplain #isNeededFor needs it}. */
    static Tto of(SourceMarker marker, MarkerStyle style) {
        Map<String, Tto> fields = new LinkedHashMap<>();
        fields.put("seg", new Tto.Uid(marker.segment()));
        fields.put("c", new Tto.Coord(marker.tileX(), marker.tileY()));
        fields.put("nm", Tto.of(marker.name()));
        if (style instanceof Flag flag) {
            fields.put("col", new Tto.Colour(flag.color().rgba()));
            fields.put("md", Tto.of(1));
        } else if (style instanceof Icon icon) {
            fields.put("res", new Tto.Resource(icon.icon().name(), icon.icon().version()));
            fields.put("oid", new Tto.Uid(icon.objectId()));
            fields.put("dat", Tto.Bytes.of(icon.data()));
        }
        return Tto.Pairs.of(fields);
    }
}
