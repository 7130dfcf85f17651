package cairn.mapfile.query;

import static java.util.stream.Collectors.joining;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.marker.LocatedMarker;
import java.util.List;
import java.util.function.Predicate;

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
        List<LocatedMarker> markers = map.markers();
        String wanted = TypedText.exact(name);
        List<LocatedMarker> found =
                those(markers, each -> TypedText.exact(each.marker().name()).equals(wanted));
        if (found.isEmpty()) {
            found = those(markers, each -> wanted.equals("#" + each.marker().id()));
        }
        if (found.isEmpty()) {
            throw new MapException("no marker is named \"" + name + "\"" + suggestions(markers, name));
        }
        return found;
    }

    /**
     * The one marker of that name. May block.
     *
     * @throws MapException if there is none, or several
     */
    public static LocatedMarker one(MapSnapshot map, String name) {
        List<LocatedMarker> found = all(map, name);
        if (found.size() > 1) {
            String listed =
                    found.stream().limit(MOST_LISTED).map(MarkerNames::describe).collect(joining(", "));
            throw new MapException(found.size() + " markers are named \"" + name + "\"; give one's id in quotes: "
                    + listed + (found.size() > MOST_LISTED ? ", ..." : ""));
        }
        return found.get(0);
    }

    private static List<LocatedMarker> those(List<LocatedMarker> markers, Predicate<LocatedMarker> test) {
        return markers.stream().filter(test).toList();
    }

    private static String describe(LocatedMarker found) {
        return "\"#" + found.marker().id() + "\" (segment " + found.tile().segment() + " at "
                + found.tile().x() + "," + found.tile().y() + ")";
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
