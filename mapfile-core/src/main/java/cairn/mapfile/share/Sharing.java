package cairn.mapfile.share;

import static com.google.common.base.Preconditions.checkArgument;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.query.Circle;
import cairn.mapfile.query.MarkerNames;
import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** What to leave out of a map that is handed to others. Immutable. */
public final class Sharing {
    public static final Sharing EVERYTHING = new Sharing(style -> true, List.of());

    private record Secret(String markerName, int radius) {}

    private final Predicate<MarkerStyle> sharedStyles;
    private final List<Secret> secrets;

    private Sharing(Predicate<MarkerStyle> sharedStyles, List<Secret> secrets) {
        this.sharedStyles = sharedStyles;
        this.secrets = secrets;
    }

    public Sharing withoutMarkers() {
        return new Sharing(style -> false, secrets);
    }

    /** Keeps only the markers that the game itself places. Flags go, and so do the kinds that forks let players add. */
    public Sharing withoutOwnMarkers() {
        return new Sharing(sharedStyles.and(MarkerStyle.Icon.class::isInstance), secrets);
    }

    /**
     * Leaves out each whole grid that comes within {@code radius} tiles of a marker of this name, and the markers there.
     *
     * @see MarkerNames
     */
    public Sharing hiding(String markerName, int radius) {
        checkArgument(radius >= 0, "a radius cannot be negative");
        return new Sharing(
                sharedStyles,
                ImmutableList.<Secret>builder()
                        .addAll(secrets)
                        .add(new Secret(markerName, radius))
                        .build());
    }

    /**
     * The part of a map that may be shared. May block.
     *
     * @throws MapException if no marker has a name given to {@link #hiding}, since a slip of the finger must not leak, or
     *     if the map no longer has the segment that such a marker lies in
     */
    public SharedView applyTo(MapSnapshot map) {
        Links links = new Links(secrets.isEmpty() ? List.of() : map.links());
        List<Circle> circles = new ArrayList<>();
        for (Secret secret : secrets) {
            for (LocatedMarker marker : MarkerNames.all(map, secret.markerName())) {
                List<SegmentTile> centres = links.everywhere(marker.tile());
                if (centres.stream()
                        .allMatch(centre -> map.segment(centre.segment()).isEmpty())) {
                    throw new MapException("cannot tell what lies around \""
                            + marker.marker().name() + "\" (#" + marker.marker().id()
                            + "): its ground was undone; import that again, or move the marker");
                }
                centres.forEach(centre -> circles.add(new Circle(centre, secret.radius())));
            }
        }
        return new SharedView(map, new Circles(circles), sharedStyles);
    }
}
