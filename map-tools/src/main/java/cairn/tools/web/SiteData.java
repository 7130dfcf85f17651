package cairn.tools.web;

import cairn.mapfile.GridEntry;
import cairn.mapfile.Segment;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.palette.OverlayTag;
import cairn.mapfile.picture.MarkerLook;
import cairn.mapfile.share.SharedView;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the page knows about the map. It is a script, because a page opened from a folder may not fetch JSON, and it is
 * the only file of a site that holds text of the player's.
 */
final class SiteData {
    static final String FILE = "cairn-data.js";

    private final SharedView view;
    private final Ledger ledger;
    private final StringWriter script = new StringWriter();
    private final JsonWriter json = new JsonWriter(script);

    SiteData(SharedView view, Ledger ledger) {
        this.view = view;
        this.ledger = ledger;
        json.setHtmlSafe(true);
    }

    String toScript(String title, Map<Segment, List<Tile>> tiles, List<LocatedMarker> markers) {
        try {
            script.write("const cairnData = ");
            json.beginObject().name("title").value(title).name("tileSize").value(Tile.PIXELS);
            json.name("overlays").beginObject();
            for (OverlayTag tag : OverlayTag.values()) {
                json.name(tag.gameTag()).value(tag.displayName());
            }
            json.endObject().name("segments").beginArray();
            for (Map.Entry<Segment, List<Tile>> segment : tiles.entrySet()) {
                writeSegment(segment.getKey(), segment.getValue());
            }
            json.endArray().name("markers").beginArray();
            for (LocatedMarker marker : markers) {
                writeMarker(marker);
            }
            json.endArray().endObject();
            return script.append(";\n").toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void writeSegment(Segment segment, List<Tile> tiles) throws IOException {
        json.beginObject().name("id").value(segment.id().value());
        json.name("topLevel").value(Tile.topLevel(segment));
        json.name("bounds")
                .beginArray()
                .value(segment.bounds().minX())
                .value(segment.bounds().minY());
        json.value(segment.bounds().maxX()).value(segment.bounds().maxY()).endArray();
        json.name("layers").beginObject();
        for (String layer : Tile.layers().toList()) {
            writeLayer(layer, tiles);
        }
        json.endObject().name("grids").beginArray();
        Comparator<GridEntry> byId =
                Comparator.comparingLong(entry -> entry.id().value());
        for (GridEntry entry : view.entries(segment.id()).stream().sorted(byId).toList()) {
            json.beginArray()
                    .value(entry.id().toString())
                    .value(entry.at().x())
                    .value(entry.at().y())
                    .endArray();
        }
        json.endArray().endObject();
    }

    /** Each tile's hash goes into its address, so that a browser never shows an older one from its cache. */
    private void writeLayer(String layer, List<Tile> tiles) throws IOException {
        if (tiles.stream().allMatch(tile -> ledger.entry(tile, layer).isEmpty())) {
            return;
        }
        json.name(layer).beginObject();
        for (Tile tile : tiles) {
            Optional<Ledger.Entry> file = ledger.entry(tile, layer);
            if (file.isPresent()) {
                json.name(tile.name())
                        .value(Integer.toHexString(Long.hashCode(file.get().hash())));
            }
        }
        json.endObject();
    }

    private void writeMarker(LocatedMarker located) throws IOException {
        MarkerLook look = MarkerLook.of(located.marker().style());
        json.beginObject().name("name").value(located.marker().name());
        json.name("kind").value(kindOf(located.marker().style()));
        json.name("flag").value(look.isFlag()).name("color").value(look.color().toString());
        json.name("segment").value(located.tile().segment().value());
        json.name("x")
                .value(located.tile().x())
                .name("y")
                .value(located.tile().y())
                .endObject();
    }

    /** What the page's filter groups by. */
    private static String kindOf(MarkerStyle style) {
        return style.iconName().orElse("flag");
    }
}
