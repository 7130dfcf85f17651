package cairn.render.terrain;

import static java.util.Objects.requireNonNull;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import cairn.render.terrain.bake.CellHeights;
import cairn.render.terrain.geometry.Square;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The resident cells, and the nodes above them that lead there. For the UI thread. */
final class ResidentTree {
    /** A cell whose image is in a slot of the atlas. */
    record Resident(CellKey cell, int slot, CellHeights surface) {}

    /** A cell that is resident, or has one below it that is. */
    static final class Node {
        final CellKey cell;
        final Square square;
        final @Nullable Node[] children = new Node[4];

        @Nullable
        Resident resident;

        /** No ground that has been here or below reaches beyond these heights. */
        double low = Double.POSITIVE_INFINITY;

        double high = Double.NEGATIVE_INFINITY;

        Node(CellKey cell) {
            this.cell = cell;
            square = Square.of(cell);
        }

        private void widenFor(CellHeights surface) {
            CellHeights.Bounds bounds = surface.bounds(0, 0, Grid.SIDE);
            if (bounds != null) {
                low = Math.min(low, bounds.low());
                high = Math.max(high, bounds.high());
            }
        }

        /** Skips the chain of single children above a map, down to the first node that is resident or branches. */
        private Node firstBranch() {
            return resident != null || childCount() > 1 ? this : onlyChild().firstBranch();
        }

        private Node onlyChild() {
            for (Node child : children) {
                if (child != null) {
                    return child;
                }
            }
            throw new IllegalStateException("an empty node is in the tree");
        }

        private int childCount() {
            int count = 0;
            for (Node child : children) {
                count += child == null ? 0 : 1;
            }
            return count;
        }

        private boolean isEmpty() {
            return resident == null && childCount() == 0;
        }
    }

    private final Map<CellKey, Node> roots = new HashMap<>();
    private int size;

    int size() {
        return size;
    }

    /** All that is resident under a cell of the top level. */
    @Nullable
    Node under(CellKey top) {
        Node root = roots.get(top);
        return root == null ? null : root.firstBranch();
    }

    void put(Resident resident) {
        CellKey cell = resident.cell();
        Node node = roots.computeIfAbsent(CellKey.containing(cell.corner(), CellKey.MAX_LEVEL), Node::new);
        while (node.cell.level() > cell.level()) {
            node.widenFor(resident.surface());
            int quarter = quarterOf(node.cell.level(), cell.x(), cell.y());
            Node child = node.children[quarter];
            if (child == null) {
                child = new Node(CellKey.containing(cell.corner(), node.cell.level() - 1));
                node.children[quarter] = child;
            }
            node = child;
        }
        node.widenFor(resident.surface());
        size += node.resident == null ? 1 : 0;
        node.resident = resident;
    }

    /** The cell must be resident. */
    void remove(CellKey cell) {
        roots.computeIfPresent(
                CellKey.containing(cell.corner(), CellKey.MAX_LEVEL), (top, root) -> without(root, cell));
        size--;
    }

    private static @Nullable Node without(Node node, CellKey cell) {
        if (node.cell.level() == cell.level()) {
            node.resident = null;
        } else {
            int quarter = quarterOf(node.cell.level(), cell.x(), cell.y());
            node.children[quarter] = without(requireNonNull(node.children[quarter]), cell);
        }
        return node.isEmpty() ? null : node;
    }

    /** From the finest resident cell over a point. */
    double heightAt(SegmentId source, double x, double y, double otherwise) {
        SegmentGrid grid = new SegmentTile(source, (int) Math.floor(x), (int) Math.floor(y)).grid();
        int gridX = grid.x();
        int gridY = grid.y();
        Resident finest = null;
        Node node = roots.get(CellKey.containing(grid, CellKey.MAX_LEVEL));
        for (int level = CellKey.MAX_LEVEL; node != null; level--) {
            finest = node.resident != null ? node.resident : finest;
            node = level == 0 ? null : node.children[quarterOf(level, gridX, gridY)];
        }
        if (finest == null) {
            return otherwise;
        }
        Square square = Square.of(finest.cell());
        double across = (x - square.x()) / finest.cell().size();
        double down = (y - square.y()) / finest.cell().size();
        return finest.surface().isExplored(across, down) ? finest.surface().heightAt(across, down) : otherwise;
    }

    private static int quarterOf(int level, int x, int y) {
        return (x >> (level - 1) & 1) | (y >> (level - 1) & 1) << 1;
    }
}
