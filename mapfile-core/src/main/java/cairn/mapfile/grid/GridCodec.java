package cairn.mapfile.grid;

import cairn.mapfile.binary.ByteReader;
import cairn.mapfile.binary.ByteWriter;
import cairn.mapfile.fault.MapException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pieces that every client's grid records are made of, and Cairn's own record. Bad bytes throw {@link MapException}. */
public final class GridCodec {
    private static final List<Heights.Form> FORMS =
            List.of(Heights.Form.FLAT, Heights.Form.BYTES, Heights.Form.SHORTS, Heights.Form.FLOATS);

    /** A palette and its tiles, which every record version has, awaiting the parts that only some have. */
    public static final class Ground {
        private final List<Tileset> palette;
        private final byte[] tiles;

        private Ground(List<Tileset> palette, byte[] tiles) {
            this.palette = palette;
            this.tiles = tiles;
        }

        public Grid with(Heights heights, List<Overlay> overlays) {
            return new Grid(palette, tiles, heights, overlays);
        }
    }

    private GridCodec() {}

    /** Reads the entries of a palette whose count, of one byte or two, the caller has read. */
    public static List<Tileset> readPalette(ByteReader in, int count) {
        List<Tileset> palette = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            palette.add(new Tileset(ResourceRef.read(in), in.u8()));
        }
        return palette;
    }

    public static Ground readTiles(ByteReader in, List<Tileset> palette) {
        return new Ground(palette, in.bytes(Grid.TILES * Grid.bytesPerTile(palette)));
    }

    public static Heights readHeights(ByteReader in) {
        return readHeights(in, null);
    }

    /** Without {@code rises}, here and below, steps are as the game stores them. */
    private static Heights readHeights(ByteReader in, @Nullable Rises rises) {
        int code = in.u8();
        if (code >= FORMS.size()) {
            throw new MapException("heights are in the unknown form " + code);
        }
        Heights.Form form = FORMS.get(code);
        int length = Grid.TILES * form.bytesPerTile();
        return switch (form) {
            case FLAT -> Heights.flat(in.f32());
            case BYTES, SHORTS ->
                new Heights(
                        form,
                        in.f32(),
                        in.f32(),
                        rises != null ? rises.read(in.array(), in.advance(length), length) : in.bytes(length));
            case FLOATS -> new Heights(form, 0, 1, in.bytes(length));
        };
    }

    public static List<Overlay> readOverlays(ByteReader in) {
        List<Overlay> overlays = new ArrayList<>();
        for (String name = in.str(); !name.isEmpty(); name = in.str()) {
            overlays.add(new Overlay(new ResourceRef(name, in.u16()), in.bytes(Overlay.MASK_BYTES)));
        }
        return overlays;
    }

    /** Reads today's layout: a palette with a two-byte count, tiles, heights and overlays. */
    public static Grid read(ByteReader in) {
        return read(in, null);
    }

    private static Grid read(ByteReader in, @Nullable Rises rises) {
        return readTiles(in, readPalette(in, in.u16())).with(readHeights(in, rises), readOverlays(in));
    }

    /** Writes what {@link #read} reads. */
    public static void write(ByteWriter out, Grid grid) {
        write(out, grid, null);
    }

    private static void write(ByteWriter out, Grid grid, @Nullable Rises rises) {
        out.u16(grid.palette().size());
        for (Tileset tileset : grid.palette()) {
            tileset.ref().write(out);
            out.u8(tileset.priority());
        }
        Heights heights = grid.heights();
        out.bytes(grid.tiles).u8(FORMS.indexOf(heights.form()));
        if (heights.form() != Heights.Form.FLOATS) {
            out.f32(heights.base());
        }
        if (isStepped(heights)) {
            out.f32(heights.step());
        }
        if (rises != null && isStepped(heights)) {
            int at = out.reserve(heights.data.length);
            rises.write(heights.data, out.array(), at);
        } else {
            out.bytes(heights.data);
        }
        for (Overlay overlay : grid.overlays()) {
            overlay.ref().write(out);
            out.bytes(overlay.mask);
        }
        out.u8(0);
    }

    /**
     * Cairn's record before compression: today's layout with steps relative to the row above, then the mask. One record
     * after another is done in the same working memory. Not thread-safe.
     */
    public static final class Packing {
        private final Rises rises = new Rises();

        public void pack(ByteWriter out, ZoomGrid cell) {
            write(out, cell.grid(), rises);
            out.bytes(cell.unexplored);
        }

        public ZoomGrid unpack(ByteReader in) {
            return new ZoomGrid(read(in, rises), in.rest());
        }
    }

    private static boolean isStepped(Heights heights) {
        return heights.form() == Heights.Form.BYTES || heights.form() == Heights.Form.SHORTS;
    }
}
