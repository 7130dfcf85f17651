package cairn.mapfile.internal.codec;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Heights;
import cairn.mapfile.grid.Overlay;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.grid.Tileset;
import cairn.mapfile.grid.ZoomGrid;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pieces that every client's grid records are made of, and Cairn's own record. Bad bytes throw {@link MapException}. */
public final class GridCodec {
    private static final List<Heights.Form> FORMS =
            List.of(Heights.Form.FLAT, Heights.Form.BYTES, Heights.Form.SHORTS, Heights.Form.FLOATS);

    /** A palette and its tiles, which every record version has, awaiting the parts that only some have. */
    public record TileLayer(List<Tileset> palette, ByteBuffer tiles) {
        public Grid with(Heights heights, List<Overlay> overlays) {
            return Grid.of(palette, tiles, heights, overlays);
        }
    }

    private GridCodec() {}

    /** Reads the entries of a palette whose count, of one byte or two, the caller has read. */
    public static List<Tileset> readPalette(ByteReader in, int count) {
        List<Tileset> palette = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            palette.add(new Tileset(ResourceRefs.read(in), in.u8()));
        }
        return palette;
    }

    public static TileLayer readTiles(ByteReader in, List<Tileset> palette) {
        return new TileLayer(palette, in.view(Grid.TILES * Grid.bytesPerTile(palette)));
    }

    public static Heights readHeights(ByteReader in) {
        return readHeights(in, null);
    }

    /** Without {@code deltas}, here and below, steps are as the game stores them. */
    private static Heights readHeights(ByteReader in, @Nullable HeightDeltas deltas) {
        int code = in.u8();
        if (code >= FORMS.size()) {
            throw new MapException("heights are in the unknown form " + code);
        }
        Heights.Form form = FORMS.get(code);
        int length = Grid.TILES * form.bytesPerTile();
        return switch (form) {
            case FLAT -> Heights.flat(in.f32());
            case BYTES, SHORTS ->
                Heights.of(form, in.f32(), in.f32(), deltas != null ? deltas.read(in.view(length)) : in.view(length));
            case FLOATS -> Heights.of(form, 0, 1, in.view(length));
        };
    }

    public static List<Overlay> readOverlays(ByteReader in) {
        List<Overlay> overlays = new ArrayList<>();
        for (String name = in.str(); !name.isEmpty(); name = in.str()) {
            overlays.add(Overlay.of(new ResourceRef(name, in.u16()), in.view(Overlay.MASK_BYTES)));
        }
        return overlays;
    }

    /** Reads today's layout: a palette with a two-byte count, tiles, heights and overlays. */
    public static Grid read(ByteReader in) {
        return read(in, null);
    }

    private static Grid read(ByteReader in, @Nullable HeightDeltas deltas) {
        return readTiles(in, readPalette(in, in.u16())).with(readHeights(in, deltas), readOverlays(in));
    }

    /** Writes what {@link #read} reads. */
    public static void write(ByteWriter out, Grid grid) {
        write(out, grid, null);
    }

    private static void write(ByteWriter out, Grid grid, @Nullable HeightDeltas deltas) {
        out.u16(grid.palette().size());
        for (Tileset tileset : grid.palette()) {
            ResourceRefs.write(out, tileset.ref());
            out.u8(tileset.priority());
        }
        Heights heights = grid.heights();
        out.buffer(grid.tileData()).u8(FORMS.indexOf(heights.form()));
        if (heights.form() != Heights.Form.FLOATS) {
            out.f32(heights.base());
        }
        if (isStepped(heights)) {
            out.f32(heights.step());
        }
        if (deltas != null && isStepped(heights)) {
            deltas.write(heights.data(), out);
        } else {
            out.buffer(heights.data());
        }
        for (Overlay overlay : grid.overlays()) {
            ResourceRefs.write(out, overlay.ref());
            out.buffer(overlay.maskData());
        }
        out.u8(0);
    }

    /**
     * Cairn's record before compression: today's layout with steps relative to the row above, then the mask. One record
     * after another is done in the same working memory. Not thread-safe.
     */
    public static final class Packing {
        private final HeightDeltas deltas = new HeightDeltas();

        public void pack(ByteWriter out, ZoomGrid cell) {
            write(out, cell.grid(), deltas);
            out.bytes(cell.unexplored().toByteArray());
        }

        public ZoomGrid unpack(ByteReader in) {
            return ZoomGrid.of(read(in, deltas), BitSet.valueOf(in.rest()));
        }
    }

    private static boolean isStepped(Heights heights) {
        return heights.form() == Heights.Form.BYTES || heights.form() == Heights.Form.SHORTS;
    }
}
