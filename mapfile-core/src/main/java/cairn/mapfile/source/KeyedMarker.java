package cairn.mapfile.source;

import cairn.mapfile.binary.ByteReader;
import cairn.mapfile.binary.Tto;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.marker.MarkerStyle.Flag;
import cairn.mapfile.marker.MarkerStyle.Icon;
import java.util.LinkedHashMap;
import java.util.Map;

/** A marker as version 4 and later hold it: a map of typed values, in which a missing one is nil. */
final class KeyedMarker {
    private Tto segment = Tto.NIL;
    private Tto tile = Tto.NIL;
    private Tto name = Tto.NIL;
    private Tto colour = Tto.NIL;
    private Tto showInWorld = Tto.NIL;
    private Tto icon = Tto.NIL;
    private Tto objectId = Tto.NIL;
    private Tto data = Tto.NIL;

    private KeyedMarker() {}

    static SourceMarker read(ByteReader in) {
        KeyedMarker fields = new KeyedMarker();
        Tto.readPairs(in, fields::put);
        return fields.marker();
    }

    private void put(String key, Tto value) {
        switch (key) {
            case "seg" -> segment = value;
            case "c" -> tile = value;
            case "nm" -> name = value;
            case "col" -> colour = value;
            case "md" -> showInWorld = value;
            case "res" -> icon = value;
            case "oid" -> objectId = value;
            case "dat" -> data = value;
            default -> {
                // A later client's.
            }
        }
    }

    private SourceMarker marker() {
        long segmentId = segment.as(Tto.Uid.class).value();
        Tto.Coord at = tile.as(Tto.Coord.class);
        return new SourceMarker(segmentId, at.x(), at.y(), name.isNil() ? "" : name.asText(), style());
    }

    private MarkerStyle style() {
        if (!colour.isNil()) {
            return new Flag(colour.as(Tto.Colour.class).rgba(), !showInWorld.isNil() && showInWorld.asBoolean());
        }
        if (icon.isNil()) {
            throw new MapException("a marker has neither a colour nor an icon");
        }
        Tto.Resource resource = icon.as(Tto.Resource.class);
        return new Icon(
                new ResourceRef(resource.name(), resource.version()),
                objectId.isNil() ? 0 : objectId.as(Tto.Uid.class).value(),
                data.isNil() ? new byte[0] : data.as(Tto.Bytes.class).toArray());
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
            fields.put("col", new Tto.Colour(flag.rgba()));
            fields.put("md", Tto.of(1));
        } else if (style instanceof Icon icon) {
            fields.put("res", new Tto.Resource(icon.icon().name(), icon.icon().version()));
            fields.put("oid", new Tto.Uid(icon.objectId()));
            fields.put("dat", Tto.Bytes.of(icon.data()));
        }
        return Tto.Pairs.of(fields);
    }
}
