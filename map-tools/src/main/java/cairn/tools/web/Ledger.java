package cairn.tools.web;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What each tile file was painted from, and what came out. It only saves work: a file is trusted when its content
 * still has the hash noted here, and without the ledger every tile is painted again and compared.
 */
final class Ledger {
    static final String FILE = "tiles.txt";

    private static final Pattern LINE = Pattern.compile("^(\\S+) ([0-9a-f]{16}) ([0-9a-f]{16})$", Pattern.MULTILINE);
    private static final String LAST_LINE = "end";

    /** The tile's {@linkplain TilePainter#signature signature}, and the file's {@linkplain SiteFolder#hash hash}. */
    record Entry(long signature, long hash) {}

    private final Map<String, Entry> byPath = new TreeMap<>();

    /** One that is cut short counts as empty, for it may list a tile's ground and not its overlays. */
    static Ledger parse(String text) {
        Ledger ledger = new Ledger();
        Matcher line = LINE.matcher(text.strip().endsWith(LAST_LINE) ? text : "");
        while (line.find()) {
            ledger.byPath.put(
                    line.group(1),
                    new Entry(
                            HexFormat.fromHexDigitsToLong(line.group(2)),
                            HexFormat.fromHexDigitsToLong(line.group(3))));
        }
        return ledger;
    }

    String format() {
        StringBuilder text = new StringBuilder();
        HexFormat hex = HexFormat.of();
        byPath.forEach((path, entry) -> text.append(
                path + " " + hex.toHexDigits(entry.signature()) + " " + hex.toHexDigits(entry.hash()) + "\n"));
        return text.append(LAST_LINE).append('\n').toString();
    }

    /** The tile's files, by path. */
    Map<String, Entry> filesOf(Tile tile) {
        Map<String, Entry> files = new HashMap<>();
        Tile.layers().forEach(layer -> entry(tile, layer).ifPresent(entry -> files.put(tile.path(layer), entry)));
        return files;
    }

    Optional<Entry> entry(Tile tile, String layer) {
        return Optional.ofNullable(byPath.get(tile.path(layer)));
    }

    void putAll(Map<String, Entry> files) {
        byPath.putAll(files);
    }

    Set<String> paths() {
        return byPath.keySet();
    }
}
