package cairn.render.terrain;

import cairn.render.camera.Point;
import cairn.render.gl.Instances;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A view's patches as {@code terrain.vert} reads them, in one batch for each page of the atlas. */
final class PatchBatches {
    private record Tile(Square square, int level) {}

    private static final int[][] EDGES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private final List<Instances> pages =
            Stream.generate(Instances::new).limit(CellAtlas.MOST_PAGES).toList();

    Instances page(int number) {
        return pages.get(number);
    }

    void fill(List<Patch> patches, Point eye) {
        pages.forEach(Instances::clear);
        Set<Tile> laid = Sets.newHashSetWithExpectedSize(patches.size());
        patches.forEach(
                patch -> laid.add(new Tile(patch.square(), patch.source().cell().level())));
        for (Patch patch : patches) {
            Square square = patch.square();
            CellTree.Resident source = patch.source();
            double quad = square.side() / PatchMesh.QUADS;
            Instances page = pages.get(source.slot() / CellAtlas.PAGE_CELLS);
            page.add(
                    square.x() - eye.x(),
                    square.y() - eye.y(),
                    source.relief().base() - eye.z(),
                    source.relief().range());
            page.add(
                    patch.firstColumn(),
                    patch.firstRow(),
                    patch.stride(),
                    source.cell().size());
            page.add(source.slot() % CellAtlas.PAGE_CELLS, LiveMask.wrap(square.x()), LiveMask.wrap(square.y()), quad);
            // A neighbour of the same size and level has the same edge, so there the skirt need only hide rounding.
            double deep = 1.5 * source.relief().roughness();
            double[] skirts = new double[EDGES.length];
            for (int edge = 0; edge < skirts.length; edge++) {
                Tile beside = new Tile(
                        square.beside(EDGES[edge][0], EDGES[edge][1]),
                        source.cell().level());
                skirts[edge] = quad / 16 + (laid.contains(beside) ? 0 : deep);
            }
            page.add(skirts[0], skirts[1], skirts[2], skirts[3]);
        }
    }
}
