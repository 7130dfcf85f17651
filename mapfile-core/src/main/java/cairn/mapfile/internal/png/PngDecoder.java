package cairn.mapfile.internal.png;

import static java.nio.charset.StandardCharsets.US_ASCII;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.binary.ByteWriter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;

/**
 * Decodes a PNG of any standard colour type, depth and interlacing, with the runtime's zlib. The runtime's own decoder
 * needs AWT, which this library does without.
 *
 * <p>The pictures are downloaded, so the header's size is checked first and bounds all work and memory. Only the chunks
 * that hold pixels are read. Bad bytes throw {@link MapException}.
 */
public final class PngDecoder {
    /** The pixels of one pass: the first, and the distance to the next. */
    private record Pass(int x, int y, int stepX, int stepY) {}

    private static final long SIGNATURE = 0x89504e470d0a1a0aL;
    private static final int HAS_PALETTE = 1;
    private static final int HAS_COLOUR = 2;
    private static final int HAS_ALPHA = 4;

    /** The samples in a pixel, by colour type. */
    private static final ImmutableMap<Integer, Integer> CHANNELS = ImmutableMap.of(0, 1, 2, 3, 3, 1, 4, 2, 6, 4);

    private static final ImmutableList<Pass> PLAIN = ImmutableList.of(new Pass(0, 0, 1, 1));
    private static final ImmutableList<Pass> INTERLACED = ImmutableList.of(
            new Pass(0, 0, 8, 8),
            new Pass(4, 0, 8, 8),
            new Pass(0, 4, 4, 8),
            new Pass(2, 0, 4, 4),
            new Pass(0, 2, 2, 4),
            new Pass(1, 0, 2, 2),
            new Pass(0, 1, 1, 2));

    private final Map<String, ByteWriter> chunks = new HashMap<>();
    private final int width;
    private final int height;
    private final int depth;
    private final int type;
    private final int channels;
    private final List<Pass> passes;
    private final byte[] palette;
    private final byte[] transparency;

    public PngDecoder(byte[] png, int maxSide) {
        readChunks(png);
        ByteBuffer header = ByteBuffer.wrap(chunk("IHDR"));
        require(header.remaining() == 13);
        width = header.getInt();
        height = header.getInt();
        depth = header.get();
        type = header.get();
        channels = CHANNELS.getOrDefault(type, 0);
        passes = header.get(12) == 0 ? PLAIN : INTERLACED;
        require(Math.min(width, height) > 0 && Math.max(width, height) <= maxSide);
        require(channels > 0 && Set.of(1, 2, 4, 8, 16).contains(depth));
        palette = chunk("PLTE");
        transparency = chunk("tRNS");
    }

    private void readChunks(byte[] png) {
        ByteBuffer in = ByteBuffer.wrap(png);
        require(in.remaining() >= Long.BYTES && in.getLong() == SIGNATURE);
        for (String name = ""; !name.equals("IEND"); ) {
            int length = in.remaining() < Integer.BYTES ? -1 : in.getInt();
            int start = in.position();
            require(length >= 0 && length <= in.remaining() - 8);
            CRC32 checksum = new CRC32();
            checksum.update(png, start, 4 + length);
            require(in.position(start + 4 + length).getInt() == (int) checksum.getValue());
            name = new String(png, start, 4, US_ASCII);
            if (Set.of("IHDR", "PLTE", "tRNS", "IDAT").contains(name)) {
                chunks.computeIfAbsent(name, key -> new ByteWriter()).bytes(png, start + 4, length);
            }
        }
    }

    private byte[] chunk(String name) {
        return chunks.getOrDefault(name, new ByteWriter()).toByteArray();
    }

    public int width() {
        return width;
    }

    /** The pixels, row by row, as {@code 0xAARRGGBB}. */
    public int[] argb() {
        int[] argb = new int[width * height];
        try (DataInputStream rows =
                new DataInputStream(new InflaterInputStream(new ByteArrayInputStream(chunk("IDAT"))))) {
            for (Pass pass : passes) {
                readPass(rows, pass, argb);
            }
        } catch (IOException e) {
            throw new MapException("a picture's data is damaged", e);
        }
        return argb;
    }

    private void readPass(DataInputStream rows, Pass pass, int[] argb) throws IOException {
        int columns = (width - pass.x() + pass.stepX() - 1) / pass.stepX();
        byte[] above = new byte[(columns * channels * depth + 7) / 8];
        for (int y = pass.y(); y < height && columns > 0; y += pass.stepY()) {
            int filter = rows.readUnsignedByte();
            byte[] row = new byte[above.length];
            rows.readFully(row);
            unfilter(filter, row, above);
            for (int column = 0; column < columns; column++) {
                argb[y * width + pass.x() + column * pass.stepX()] = pixel(row, column * channels);
            }
            above = row;
        }
    }

    private void unfilter(int filter, byte[] row, byte[] above) {
        require(filter <= 4);
        int pixelBytes = Math.max(1, channels * depth / 8);
        for (int i = 0; i < row.length; i++) {
            int left = i < pixelBytes ? 0 : row[i - pixelBytes] & 0xff;
            int up = above[i] & 0xff;
            int predicted = switch (filter) {
                case 0 -> 0;
                case 1 -> left;
                case 2 -> up;
                case 3 -> (left + up) / 2;
                default -> paeth(left, up, i < pixelBytes ? 0 : above[i - pixelBytes] & 0xff);
            };
            row[i] = (byte) (row[i] + predicted);
        }
    }

    private static int paeth(int left, int up, int corner) {
        int toLeft = Math.abs(up - corner);
        int toUp = Math.abs(left - corner);
        int toCorner = Math.abs(left + up - 2 * corner);
        return toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
    }

    private int pixel(byte[] row, int at) {
        if ((type & HAS_PALETTE) != 0) {
            int entry = sample(row, at, depth);
            require(3 * entry + 2 < palette.length);
            byte alpha = entry < transparency.length ? transparency[entry] : -1;
            return Ints.fromBytes(alpha, palette[3 * entry], palette[3 * entry + 1], palette[3 * entry + 2]);
        }
        int next = (type & HAS_COLOUR) != 0 ? 1 : 0;
        int alpha = (type & HAS_ALPHA) != 0 ? level(row, at + channels - 1) : isTransparentColour(row, at) ? 0 : 0xff;
        return alpha << 24 | level(row, at) << 16 | level(row, at + next) << 8 | level(row, at + 2 * next);
    }

    private boolean isTransparentColour(byte[] row, int at) {
        return transparency.length == 2 * channels
                && IntStream.range(0, channels)
                        .allMatch(i -> sample(row, at + i, depth) == sample(transparency, i, 16));
    }

    /** A sample scaled to eight bits. */
    private int level(byte[] row, int index) {
        return sample(row, index, depth) * 0xff / ((1 << depth) - 1);
    }

    private static int sample(byte[] row, int index, int bits) {
        if (bits == 16) {
            return (row[2 * index] & 0xff) << 8 | (row[2 * index + 1] & 0xff);
        }
        return (row[index * bits / 8] >> (8 - bits - index * bits % 8)) & ((1 << bits) - 1);
    }

    private static void require(boolean sound) {
        if (!sound) {
            throw new MapException("a picture is damaged, too large or no PNG");
        }
    }
}
