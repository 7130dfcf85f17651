package cairn.render.terrain;

import cairn.render.gl.Program;
import cairn.render.gl.Texture;
import cairn.render.terrain.bake.CellImage;
import cairn.render.terrain.bake.Swatches;
import java.util.ArrayList;
import java.util.List;

/** The video memory of the resident cells: pages of slots, each page made when its first slot is filled. */
final class CellAtlas implements AutoCloseable {
    private record Page(Texture heights, Texture samples, Texture swatches) {}

    /** Slots along the side of a page. {@code terrain.vert} has the same number. */
    private static final int ACROSS = 20;

    static final int PAGE_CELLS = ACROSS * ACROSS;

    /** Each page costs a draw call. */
    static final int MOST_PAGES = 8;

    private final List<Page> pages = new ArrayList<>();

    int pageCount() {
        return pages.size();
    }

    void write(int slot, CellImage image) {
        int side = ACROSS * CellImage.SIDE;
        while (pages.size() <= slot / PAGE_CELLS) {
            pages.add(new Page(
                    new Texture(Texture.Format.FINE_SHADE, side, side),
                    new Texture(Texture.Format.BYTE, side, side),
                    new Texture(Texture.Format.TWO_INTS, Swatches.MOST, PAGE_CELLS)));
        }
        Page page = pages.get(slot / PAGE_CELLS);
        int place = slot % PAGE_CELLS;
        int x = place % ACROSS * CellImage.SIDE;
        int y = place / ACROSS * CellImage.SIDE;
        page.heights().write(x, y, CellImage.SIDE, CellImage.SIDE, image.heightTexels());
        page.samples().write(x, y, CellImage.SIDE, CellImage.SIDE, image.samples());
        page.swatches().write(0, place, Swatches.MOST, 1, image.swatches());
    }

    /** Takes texture units 0 to 2. */
    void bind(int number, Program program) {
        Page page = pages.get(number);
        program.set("heights", 0, page.heights());
        program.set("samples", 1, page.samples());
        program.set("swatches", 2, page.swatches());
    }

    @Override
    public void close() {
        for (Page page : pages) {
            page.heights().close();
            page.samples().close();
            page.swatches().close();
        }
    }
}
