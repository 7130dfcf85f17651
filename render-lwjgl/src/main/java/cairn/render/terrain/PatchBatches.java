package cairn.render.terrain;

import cairn.render.camera.Point;
import cairn.render.gl.Instances;
import cairn.render.terrain.geometry.PatchMesh;
import cairn.render.terrain.geometry.Square;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A view's patches as {@code terrain.vert} reads them, in one batch for each page of the atlas. */
final class PatchBatches {
    private static final int[][] EDGES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private final List<Instances> pages =
            Stream.generate(Instances::new).limit(CellAtlas.MOST_PAGES).toList();

    Instances page(int number) {
        return pages.get(number);
    }

    void fill(List<Patch> patches, Point eye) {
        pages.forEach(Instances::clear);
        long[] laid = new long[patches.size()];
        Arrays.setAll(laid, i -> keyOf(patches.get(i), 0, 0));
        Arrays.sort(laid);
        for (Patch patch : patches) {
            Square square = patch.square();
            ResidentTree.Resident source = patch.source();
            double quad = square.side() / PatchMesh.QUADS;
            Instances page = pages.get(source.slot() / CellAtlas.PAGE_CELLS);
            page.add(
                    square.x() - eye.x(),
                    square.y() - eye.y(),
                    source.surface().base() - eye.z(),
                    source.surface().range());
            page.add(
                    patch.firstColumn(),
                    patch.firstRow(),
                    patch.stride(),
                    source.cell().size());
            page.add(source.slot() % CellAtlas.PAGE_CELLS, LiveMask.wrap(square.x()), LiveMask.wrap(square.y()), quad);
            // A neighbour of the same size and level has the same edge, so there the skirt need only hide rounding.
            double deep = 1.5 * source.surface().roughness();
            double[] skirts = new double[EDGES.length];
            for (int edge = 0; edge < skirts.length; edge++) {
                boolean matched = Arrays.binarySearch(laid, keyOf(patch, EDGES[edge][0], EDGES[edge][1])) >= 0;
                skirts[edge] = quad / 16 + (matched ? 0 : deep);
            }
            page.add(skirts[0], skirts[1], skirts[2], skirts[3]);
        }
    }

    /** Packs the level, size and position of a patch, or of its neighbour. Positions wrap at a million patches. */
    private static long keyOf(Patch patch, int east, int south) {
        Square square = patch.square();
        long kind = (long) patch.source().cell().level() << Byte.SIZE | (Math.getExponent(square.side()) & 0xff);
        long column = (Math.round(square.x() / square.side()) + east) & 0xfffff;
        long row = (Math.round(square.y() / square.side()) + south) & 0xfffff;
        return kind << 40 | column << 20 | row;
    }
}
