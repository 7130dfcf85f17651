package cairn.tools.picture;

import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.note.LocatedEntrance;
import cairn.mapfile.picture.MarkerLook;
import cairn.mapfile.query.TypedText;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Range;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The markers of one picture, the same size at every level: a diamond for a flag, a disc for an icon or an entrance, and a name. */
final class MarkerLayer {
    private static final int RADIUS = 7;
    private static final double RIM = 1.6;
    private static final int DARK = 0x141820;
    private static final int WHITE = 0xffffff;
    private static final int NAME_GAP = RADIUS + 3;
    private static final int LONGEST_NAME = 40;

    /** To keep names from overlapping, each reserves the squares of this many pixels that it touches. */
    private static final int SQUARE = 8;

    /** Symbols and names are indexed by bands of this many rows. Nothing is drawn farther than this from its marker. */
    private static final int BAND = 64;

    private record Symbol(int x, int y, MarkerLook look) {
        Range<Integer> columns() {
            return Range.closedOpen(x - RADIUS, x + RADIUS + 1);
        }
    }

    private record Name(int left, int top, int width, String text, LabelFont font) {
        /** With its dark rim. */
        Range<Integer> columns() {
            return Range.closedOpen(left - 1, left + width + 1);
        }
    }

    private final PictureBounds bounds;
    private final ListMultimap<Integer, Symbol> symbols =
            MultimapBuilder.hashKeys().arrayListValues().build();
    private final ListMultimap<Integer, Name> names =
            MultimapBuilder.hashKeys().arrayListValues().build();
    private final Set<Long> claimed = new HashSet<>();

    MarkerLayer(
            List<LocatedMarker> markers,
            List<LocatedEntrance> entrances,
            PictureBounds bounds,
            Optional<LabelFont> forNames) {
        this.bounds = bounds;
        List<LocatedMarker> inside = new ArrayList<>(markers);
        inside.removeIf(marker -> !bounds.contains(marker.tile()));
        for (LocatedEntrance entrance : entrances) {
            if (bounds.contains(entrance.from())) {
                add(symbolAt(entrance.from(), new MarkerLook(MarkerLook.ENTRANCE_COLOR, false)));
            }
        }
        for (LocatedMarker marker : inside) {
            add(symbolOf(marker));
        }
        // The player's own flags get the first choice of room.
        inside.sort(Comparator.comparing(marker -> !symbolOf(marker).look().isFlag()));
        forNames.ifPresent(font -> inside.forEach(marker -> placeName(marker, font)));
    }

    private void add(Symbol symbol) {
        symbols.put(Math.floorDiv(symbol.y(), BAND), symbol);
        claimed.addAll(squares(symbol.x() - 1, symbol.y() - 1, 2, 2));
    }

    private Symbol symbolOf(LocatedMarker located) {
        return symbolAt(located.tile(), MarkerLook.of(located.marker().style()));
    }

    private Symbol symbolAt(SegmentTile tile, MarkerLook look) {
        return new Symbol(tile.x() >> bounds.level(), tile.y() >> bounds.level(), look);
    }

    /** To the right if there is room, else to the left, else not at all. */
    private void placeName(LocatedMarker marker, LabelFont font) {
        String text = TypedText.shortened(marker.marker().name().strip(), LONGEST_NAME);
        Symbol symbol = symbolOf(marker);
        int width = font.width(text);
        int top = Math.max(bounds.top(), Math.min(bounds.bottom() - font.height(), symbol.y() - font.height() / 2));
        for (int left : new int[] {symbol.x() + NAME_GAP, symbol.x() - NAME_GAP - width}) {
            List<Long> room = squares(left, top, width, font.height());
            if (width > 0
                    && left >= bounds.left()
                    && left + width <= bounds.right()
                    && room.stream().noneMatch(claimed::contains)) {
                claimed.addAll(room);
                names.put(Math.floorDiv(symbol.y(), BAND), new Name(left, top, width, text, font));
                return;
            }
        }
    }

    private static List<Long> squares(int left, int top, int width, int height) {
        return LongStream.rangeClosed(Math.floorDiv(top, SQUARE), Math.floorDiv(top + height - 1, SQUARE))
                .flatMap(row -> LongStream.rangeClosed(
                                Math.floorDiv(left, SQUARE), Math.floorDiv(left + width - 1, SQUARE))
                        .map(column -> (row << Integer.SIZE) + column))
                .boxed()
                .toList();
    }

    /** The columns that drawing may touch in these rows. */
    List<Range<Integer>> columnsIn(int top, int bottom) {
        return Stream.concat(
                        near(symbols, top, bottom).map(Symbol::columns),
                        near(names, top, bottom).map(Name::columns))
                .toList();
    }

    /** Draws these rows, each marker on the buffer that holds its column. */
    void draw(int top, int bottom, IntFunction<PixelBuffer> bufferAt) {
        near(symbols, top, bottom).forEach(symbol -> draw(symbol, bufferAt.apply(symbol.x())));
        near(names, top, bottom).forEach(name -> draw(name, bufferAt.apply(name.left())));
    }

    private static <T> Stream<T> near(ListMultimap<Integer, T> byBand, int top, int bottom) {
        return IntStream.rangeClosed(Math.floorDiv(top, BAND) - 1, Math.floorDiv(bottom, BAND) + 1)
                .boxed()
                .flatMap(band -> byBand.get(band).stream());
    }

    private static void draw(Symbol symbol, PixelBuffer buffer) {
        for (int dy = -RADIUS; dy <= RADIUS; dy++) {
            for (int dx = -RADIUS; dx <= RADIUS; dx++) {
                double depth = symbol.look().isFlag()
                        ? (RADIUS + 1 - Math.abs(dx) - Math.abs(dy)) / Math.sqrt(2)
                        : RADIUS - 1 - Math.sqrt(dx * dx + dy * dy);
                buffer.plot(symbol.x() + dx, symbol.y() + dy, DARK, depth);
                buffer.plot(
                        symbol.x() + dx, symbol.y() + dy, symbol.look().color().rgb(), depth - RIM);
            }
        }
    }

    private static void draw(Name name, PixelBuffer buffer) {
        byte[] coverage = name.font().coverage(name.text());
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                drawText(coverage, name, dx, dy, DARK, buffer);
            }
        }
        drawText(coverage, name, 0, 0, WHITE, buffer);
    }

    private static void drawText(byte[] coverage, Name name, int dx, int dy, int rgb, PixelBuffer buffer) {
        int width = name.width();
        for (int i = 0; i < coverage.length; i++) {
            buffer.plot(name.left() + dx + i % width, name.top() + dy + i / width, rgb, (coverage[i] & 0xff) / 255.0);
        }
    }
}
