package cairn.tools.picture;

import static org.lwjgl.stb.STBTruetype.stbtt_FreeBitmap;
import static org.lwjgl.stb.STBTruetype.stbtt_GetCodepointBitmap;
import static org.lwjgl.stb.STBTruetype.stbtt_GetCodepointHMetrics;
import static org.lwjgl.stb.STBTruetype.stbtt_InitFont;
import static org.lwjgl.stb.STBTruetype.stbtt_ScaleForMappingEmToPixels;

import cairn.mapfile.internal.file.Bundled;
import java.nio.ByteBuffer;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBTTFontinfo;

/** DejaVu Sans Bold, for the names on a map picture. */
public final class TrueTypeLabelFont implements LabelFont {
    private static final String FONT = "dejavu/DejaVuSans-Bold.ttf";
    private static final int SIZE = 12;
    private static final int HEIGHT = 16;
    private static final int BASELINE = 12;

    /** One letter's ink, placed relative to the pen on the baseline. */
    private record Glyph(int advance, int left, int top, int width, ByteBuffer ink) {}

    /** A field, because the native font reads from it for as long as it is used. */
    private final ByteBuffer file;

    private final STBTTFontinfo font = STBTTFontinfo.create();
    private final Map<Integer, Glyph> glyphs = new ConcurrentHashMap<>();

    public TrueTypeLabelFont() {
        byte[] bytes = Bundled.bytes(TrueTypeLabelFont.class, FONT);
        file = BufferUtils.createByteBuffer(bytes.length).put(bytes).flip();

        if (!stbtt_InitFont(font, file)) {
            throw new IllegalStateException("the bundled font is damaged");
        }
    }

    @Override
    public int height() {
        return HEIGHT;
    }

    @Override
    public int width(String text) {
        return glyphsOf(text).stream().mapToInt(Glyph::advance).sum();
    }

    @Override
    public byte[] coverage(String text) {
        int width = width(text);
        byte[] coverage = new byte[width * HEIGHT];
        int pen = 0;
        for (Glyph glyph : glyphsOf(text)) {
            for (int i = 0; i < glyph.ink().capacity(); i++) {
                int x = pen + glyph.left() + i % glyph.width();
                int y = BASELINE + glyph.top() + i / glyph.width();
                if (x >= 0 && x < width && y >= 0 && y < HEIGHT) {
                    int at = x + y * width;
                    coverage[at] =
                            (byte) Math.max(coverage[at] & 0xff, glyph.ink().get(i) & 0xff);
                }
            }
            pen += glyph.advance();
        }
        return coverage;
    }

    private List<Glyph> glyphsOf(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC)
                .codePoints()
                .mapToObj(letter -> glyphs.computeIfAbsent(Character.isISOControl(letter) ? ' ' : letter, this::draw))
                .toList();
    }

    private Glyph draw(int letter) {
        float scale = stbtt_ScaleForMappingEmToPixels(font, SIZE);
        int[] advance = new int[1];
        int[] width = new int[1];
        int[] height = new int[1];
        int[] left = new int[1];
        int[] top = new int[1];
        stbtt_GetCodepointHMetrics(font, letter, advance, null);
        ByteBuffer drawn = stbtt_GetCodepointBitmap(font, scale, scale, letter, width, height, left, top);
        ByteBuffer ink = ByteBuffer.allocate(drawn == null ? 0 : drawn.capacity());
        if (drawn != null) {
            ink.put(0, drawn, 0, drawn.capacity());
            stbtt_FreeBitmap(drawn);
        }
        return new Glyph(Math.round(advance[0] * scale), left[0], top[0], width[0], ink);
    }
}
