package cairn.render.mapview;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.Tiles;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.query.TypedText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Markers arranged so that a frame costs the same however many there are. Each zoom level keeps only those that would
 * not hide one another, the player's own flags first. Slow to build, and immutable.
 */
final class ShownMarkers {
    static final ShownMarkers EMPTY = new ShownMarkers(List.of());

    /** Markers share a slot when they are within this many texels. */
    private static final int SLOT = Tiles.PER_GRID / 10;

    private final List<LocatedMarker> byName;
    private final Map<CellKey, List<LocatedMarker>> byCell = new HashMap<>();

    ShownMarkers(List<LocatedMarker> markers) {
        byName = markers.stream()
                .sorted(Comparator.comparing(each -> each.marker().name(), String.CASE_INSENSITIVE_ORDER))
                .toList();
        List<LocatedMarker> shown = markers.stream()
                .sorted(Comparator.comparing(each -> !(each.marker().style() instanceof MarkerStyle.Flag)))
                .toList();
        for (int level = 0; level <= -Viewport.FURTHEST; level++) {
            shown = level == 0 ? shown : oneToASlot(shown, SLOT << level);
            for (LocatedMarker marker : shown) {
                byCell.computeIfAbsent(CellKey.containing(marker.tile().grid(), level), cell -> new ArrayList<>(2))
                        .add(marker);
            }
        }
    }

    List<LocatedMarker> byName() {
        return byName;
    }

    /** Those whose names hold the text, whatever the letter case and accents. */
    ShownMarkers matching(String text) {
        String wanted = TypedText.loose(text);
        return wanted.isEmpty()
                ? this
                : new ShownMarkers(byName.stream()
                        .filter(each -> TypedText.loose(each.marker().name()).contains(wanted))
                        .toList());
    }

    /** About {@code most} markers at the most, shared evenly among the cells. */
    List<LocatedMarker> in(List<CellKey> cells, int most) {
        List<List<LocatedMarker>> groups = cells.stream()
                .map(cell -> byCell.getOrDefault(cell, List.of()))
                .filter(group -> !group.isEmpty())
                .sorted(Comparator.comparingInt(List::size))
                .toList();
        List<LocatedMarker> found = new ArrayList<>();
        for (int i = 0; i < groups.size(); i++) {
            int share = Math.max(1, (most - found.size()) / (groups.size() - i));
            found.addAll(groups.get(i).subList(0, Math.min(share, groups.get(i).size())));
        }
        return found;
    }

    private static List<LocatedMarker> oneToASlot(List<LocatedMarker> markers, int slot) {
        Set<SegmentTile> taken = new HashSet<>();
        List<LocatedMarker> kept = new ArrayList<>();
        for (LocatedMarker marker : markers) {
            SegmentTile tile = marker.tile();
            if (taken.add(
                    new SegmentTile(tile.segment(), Math.floorDiv(tile.x(), slot), Math.floorDiv(tile.y(), slot)))) {
                kept.add(marker);
            }
        }
        return kept;
    }
}
