package cairn.render.terrain;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentId;
import cairn.render.camera.Point;
import cairn.render.camera.Projection;
import cairn.render.terrain.bake.CellHeights;
import cairn.render.terrain.geometry.LevelOfDetail;
import cairn.render.terrain.geometry.PatchMesh;
import cairn.render.terrain.geometry.Square;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The patches that make up one view, from the cells that are resident.
 *
 * <p>Where the right cell has not come yet, finer ones stand in for it, and failing those a part of a coarser one. A cell
 * is one patch if that approximates its heights well enough, else four or sixteen.
 */
final class PatchSelector {
    private static final double MOST_ERROR_PIXELS = 1.2;
    private static final double LEAST_QUAD_PIXELS = 9;

    private final Projection view;
    private final LevelOfDetail detail;
    private final List<Patch> patches = new ArrayList<>();

    private PatchSelector(Projection view, LevelOfDetail detail) {
        this.view = view;
        this.detail = detail;
    }

    /** Nearest first, so that the depth test spares the shading of hidden ground. */
    static List<Patch> of(ResidentTree tree, SegmentId source, Projection view, LevelOfDetail detail) {
        PatchSelector selection = new PatchSelector(view, detail);
        for (CellKey top : detail.roots(source)) {
            ResidentTree.Node root = tree.under(top);
            if (root != null) {
                selection.visit(root, null);
            }
        }
        selection.patches.sort(comparingDouble(Patch::distance));
        return selection.patches;
    }

    /** {@code above} is the nearest ancestor that is resident. */
    private void visit(ResidentTree.Node node, ResidentTree.@Nullable Node above) {
        Square square = node.square;
        ResidentTree.Node extent = above == null ? node : above;
        if (!view.sees(square.x(), square.y(), square.side(), extent.low, extent.high) || !detail.reaches(square)) {
            return;
        }
        if (node.resident != null && !detail.splits(square)) {
            cover(node.resident, square);
            return;
        }
        ResidentTree.Node best = node.resident != null ? node : above;
        for (int quarter = 0; quarter < node.children.length; quarter++) {
            ResidentTree.Node child = node.children[quarter];
            if (child != null) {
                visit(child, best);
            } else if (best != null) {
                cover(requireNonNull(best.resident), square.quarter(quarter));
            }
        }
    }

    private void cover(ResidentTree.Resident source, Square square) {
        Square whole = Square.of(source.cell());
        int sample = source.cell().size();
        double samples = square.side() / sample;
        CellHeights.Bounds bounds =
                source.surface().bounds((square.x() - whole.x()) / sample, (square.y() - whole.y()) / sample, samples);
        if (bounds == null
                || !view.sees(
                        square.x(),
                        square.y(),
                        square.side(),
                        bounds.low() - bounds.errorAt4(),
                        bounds.high() + bounds.errorAt4())) {
            return;
        }
        Point eye = view.eye();
        double aside = square.distanceTo(eye.x(), eye.y());
        double below = Math.max(0, Math.max(eye.z() - bounds.high(), bounds.low() - eye.z()));
        double distance = Math.sqrt(aside * aside + below * below);
        double error = samples > 2 * PatchMesh.QUADS ? bounds.errorAt4() : bounds.errorAt2();
        double pixel = distance / view.focalPixels();
        if (samples > PatchMesh.QUADS
                && error > MOST_ERROR_PIXELS * pixel
                && square.side() / PatchMesh.QUADS > LEAST_QUAD_PIXELS * pixel) {
            for (int quarter = 0; quarter < 4; quarter++) {
                cover(source, square.quarter(quarter));
            }
        } else {
            patches.add(new Patch(source, square, bounds, distance));
        }
    }
}
