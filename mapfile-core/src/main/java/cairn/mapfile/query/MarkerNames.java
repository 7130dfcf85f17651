package cairn.mapfile.query;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.marker.LocatedMarker;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds markers by a name as a person types it, in any letter case and with spare spaces. Where no marker has the name,
 * {@code #12} stands for the marker with that id.
 */
public final class MarkerNames {
    private static final int MOST_LISTED = 8;

    private MarkerNames() {}

    /**
     * Every marker of that name. May block.
     *
     * @throws MapException if there is none
     */
    public static List<LocatedMarker> all(MapSnapshot map, String name) {
        return each(map, List.of(name), true);
    }

    /**
     * The one marker of that name. May block.
     *
     * @throws MapException if there is none, or several
     */
    public static LocatedMarker one(MapSnapshot map, String name) {
        return each(map, List.of(name), false).get(0);
    }

    /**
     * The markers of several names, each marker once, found in one pass. May block.
     *
     * @param several whether a name may stand for more than one marker
     * @throws MapException if a name has none, or too many
     */
    public static List<LocatedMarker> each(MapSnapshot map, List<String> names, boolean several) {
        Set<String> wanted = names.stream().map(TypedText::exact).collect(toSet());
        Map<String, List<LocatedMarker>> byName = new HashMap<>();
        Map<String, List<LocatedMarker>> byId = new HashMap<>();
        for (LocatedMarker located : map.markers()) {
            String name = TypedText.exact(located.marker().name());
            if (wanted.contains(name)) {
                byName.computeIfAbsent(name, key -> new ArrayList<>()).add(located);
            }
            if (wanted.contains("#" + located.marker().id())) {
                byId.put("#" + located.marker().id(), List.of(located));
            }
        }
        Set<LocatedMarker> all = new LinkedHashSet<>();
        for (String name : names) {
            List<LocatedMarker> found = byName.getOrDefault(TypedText.exact(name), byId.get(TypedText.exact(name)));
            if (found == null) {
                throw new MapException("no marker is named \"" + name + "\"" + suggestions(map.markers(), name));
            }
            if (found.size() > 1 && !several) {
                String listed = found.stream()
                        .limit(MOST_LISTED)
                        .map(each -> describe(each, map))
                        .collect(joining(", "));
                throw new MapException(found.size() + " markers are named \"" + name + "\"; give one's id in quotes: "
                        + listed + (found.size() > MOST_LISTED ? ", ..." : ""));
            }
            all.addAll(found);
        }
        return List.copyOf(all);
    }

    private static String describe(LocatedMarker found, MapSnapshot map) {
        SegmentId segment = found.tile().segment();
        return "\"#" + found.marker().id() + "\" (" + map.segmentNames().getOrDefault(segment, "segment " + segment)
                + " at " + found.tile().x() + "," + found.tile().y() + ")";
    }

    private static String suggestions(List<LocatedMarker> markers, String name) {
        String wanted = TypedText.loose(name);
        String similar = markers.stream()
                .map(each -> each.marker().name())
                .filter(each -> TypedText.loose(each).contains(wanted))
                .distinct()
                .limit(MOST_LISTED)
                .collect(joining("\", \""));
        return similar.isEmpty() ? "" : "; did you mean \"" + similar + "\"?";
    }
}
