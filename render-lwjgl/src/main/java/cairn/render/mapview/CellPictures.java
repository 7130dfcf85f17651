package cairn.render.mapview;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.Tiles;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.ZoomGrid;
import cairn.mapfile.palette.GroundKind;
import cairn.mapfile.palette.OverlayTag;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.picture.CellPainter;
import cairn.mapfile.picture.PictureStyle;
import cairn.render.terrain.source.CellPreview;
import cairn.render.ui.Box;
import cairn.render.ui.Canvas;
import cairn.render.ui.Picture;
import cairn.render.ui.UiTasks;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One map's ground as pictures, painted in the background.
 *
 * <p>After a commit every cell in sight has its fingerprints checked, and only those that differ are painted again. Until
 * a picture arrives the old one stays, or the nearest zoom level at hand stands in.
 */
final class CellPictures {
    static final int MOST_CAVES = 8;

    private static final int SIDE = Tiles.PER_GRID;
    private static final Box WHOLE = new Box(0, 0, SIDE, SIDE);
    private static final int MOST_PENDING = 12;
    private static final int SPARE_CELLS = 256;
    private static final int STAND_IN_LEVELS = 3;

    /** The revision of a preview, which no map has, so that the exact picture is asked for next. */
    private static final long PREVIEW = -1;

    /** The picture is null where nothing is explored. */
    private record Painted(
            long revision,
            Set<OverlayTag> overlays,
            List<OptionalLong> ground,
            @Nullable Picture picture) {}

    private final Palette palette;
    private final UiTasks tasks;
    private final boolean floorsOnly;
    private final Cache<CellKey, Painted> painted = Caffeine.newBuilder()
            .maximumSize(SPARE_CELLS)
            .executor(Runnable::run)
            .build();
    private final Set<CellKey> pending = new HashSet<>();

    private CellPictures(Palette palette, UiTasks tasks, boolean floorsOnly) {
        this.palette = palette;
        this.tasks = tasks;
        this.floorsOnly = floorsOnly;
    }

    static CellPictures ofGround(Palette palette, UiTasks tasks) {
        return new CellPictures(palette, tasks, false);
    }

    /** Pictures in which unmined rock is clear, to lay up to {@link #MOST_CAVES} over their surface. */
    static CellPictures ofCaveFloors(Palette palette, UiTasks tasks) {
        return new CellPictures(palette, tasks, true);
    }

    void draw(Canvas canvas, Viewport view, MapSnapshot map, Set<OverlayTag> overlays) {
        List<CellKey> cells = view.cells();
        makeRoomFor(cells.size() * (floorsOnly ? MOST_CAVES : 1));
        // Every cell gets a first picture, which may be a preview, before any is painted again.
        boolean allShown = cells.stream().allMatch(painted.asMap()::containsKey);
        for (CellKey cell : cells) {
            Painted known = painted.getIfPresent(cell);
            if (known == null
                    || (allShown
                            && (known.revision() != map.revision()
                                    || !known.overlays().equals(overlays)))) {
                request(cell, map, overlays, known);
            }
            if (!drawPart(canvas, known, WHOLE, view.boxOf(cell))) {
                drawStandIn(canvas, view, cell);
            }
        }
    }

    private void drawStandIn(Canvas canvas, Viewport view, CellKey cell) {
        for (int up = 1; up <= STAND_IN_LEVELS; up++) {
            CellKey above = CellKey.containing(cell.corner(), cell.level() + up);
            float perGrid = (float) SIDE / above.size();
            float side = cell.size() * perGrid;
            Box part = new Box((cell.x() - above.x()) * perGrid, (cell.y() - above.y()) * perGrid, side, side);
            if (drawPart(canvas, painted.getIfPresent(above), part, view.boxOf(cell))) {
                return;
            }
        }
        if (cell.level() > 0) {
            cell.children().forEach(child -> drawPart(canvas, painted.getIfPresent(child), WHOLE, view.boxOf(child)));
        }
    }

    private static boolean drawPart(Canvas canvas, @Nullable Painted cell, Box part, Box box) {
        if (cell != null && cell.picture() != null) {
            canvas.picture(cell.picture(), part, box);
        }
        return cell != null;
    }

    private void request(CellKey cell, MapSnapshot map, Set<OverlayTag> overlays, @Nullable Painted old) {
        if (pending.size() < MOST_PENDING && pending.add(cell)) {
            tasks.run(
                    () -> paint(cell, map, overlays, old),
                    fresh -> keep(cell, fresh),
                    // An unreadable cell stays blank until the next commit, rather than being tried every frame.
                    failure -> keep(cell, new Painted(map.revision(), overlays, List.of(), null)));
        }
    }

    private void keep(CellKey cell, Painted fresh) {
        pending.remove(cell);
        painted.put(cell, fresh);
    }

    /** The cache holds the largest view so far twice over, so that a view never evicts its own cells. */
    private void makeRoomFor(int inSight) {
        painted.policy()
                .eviction()
                .ifPresent(size -> size.setMaximum(Math.max(size.getMaximum(), 2L * inSight + SPARE_CELLS)));
    }

    private Painted paint(CellKey cell, MapSnapshot map, Set<OverlayTag> overlays, @Nullable Painted old) {
        if (map.fingerprint(cell).isEmpty()) {
            return new Painted(map.revision(), overlays, List.of(), null);
        }
        CellPainter painter = new CellPainter(palette, PictureStyle.DEFAULT.withOverlays(overlays));
        Optional<ZoomGrid> rough = old == null && !floorsOnly ? CellPreview.of(map, cell) : Optional.empty();
        if (rough.isPresent()) {
            return new Painted(
                    PREVIEW, overlays, List.of(), Picture.crisp(SIDE, SIDE, painter.paint(cell, rough.get())));
        }
        List<OptionalLong> ground = withNeighbours(cell).map(map::fingerprint).toList();
        if (old != null && old.ground().equals(ground) && old.overlays().equals(overlays)) {
            return new Painted(map.revision(), overlays, ground, old.picture());
        }
        int[] pixels = painter.paint(cell, key -> map.cell(key).value());
        if (floorsOnly) {
            clearWalls(pixels, map.cell(cell).orElseThrow().grid());
        }
        return new Painted(map.revision(), overlays, ground, Picture.crisp(SIDE, SIDE, pixels));
    }

    private void clearWalls(int[] pixels, Grid grid) {
        for (int i = 0; i < pixels.length; i++) {
            GroundKind kind = palette.ground(grid.tileset(i).name()).kind();
            pixels[i] = kind == GroundKind.CAVE_WALL || kind == GroundKind.VOID ? 0 : pixels[i];
        }
    }

    /** Shading and borders run across a cell's edges, so its picture depends on these. */
    private static Stream<CellKey> withNeighbours(CellKey cell) {
        int step = cell.size();
        return Stream.of(
                        cell.corner(),
                        cell.corner().plus(-step, 0),
                        cell.corner().plus(step, 0),
                        cell.corner().plus(0, -step),
                        cell.corner().plus(0, step))
                .map(corner -> CellKey.containing(corner, cell.level()));
    }
}
