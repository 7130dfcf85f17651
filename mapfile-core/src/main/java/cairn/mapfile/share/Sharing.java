package cairn.mapfile.share;

import static com.google.common.base.Preconditions.checkArgument;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.secret.SecretHoles;
import cairn.mapfile.note.SecretPlace;
import cairn.mapfile.query.MarkerNames;
import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * What to leave out of a map that is handed to others. Immutable.
 *
 * <pre>{@code
 * SharedView view = Sharing.DEFAULT.withoutOwnMarkers().applyTo(snapshot);
 * snapshot.exportTo(file, view.restrict(ExportOptions.ALL));
 * }</pre>
 *
 * <p>Around each hidden place a hole is cut, off its centre, and claims that reach the hole are taken off the ground
 * beyond. While anything is hidden, a segment goes out only if it is the default surface, links or entrances place it clear of
 * every hole, or the keeper has shared it.
 */
public final class Sharing {
    /** Leaves out the map's secrets. */
    public static final Sharing DEFAULT = new Sharing(true, SharedMarkers.ALL, List.of(), List.of());

    /** How far around a secret is hidden, in tiles, unless the keeper says otherwise. */
    public static final int USUAL_RADIUS = 200;

    private final boolean obeysSecrets;
    private final SharedMarkers markers;
    private final List<Function<MapSnapshot, List<HiddenPlace>>> hidden;
    private final List<MapSnapshot> otherMaps;

    private Sharing(
            boolean obeysSecrets,
            SharedMarkers markers,
            List<Function<MapSnapshot, List<HiddenPlace>>> hidden,
            List<MapSnapshot> otherMaps) {
        this.obeysSecrets = obeysSecrets;
        this.markers = markers;
        this.hidden = hidden;
        this.otherMaps = otherMaps;
    }

    /** For one's own use: lets the secrets out. What {@code hiding} names still stays in. */
    public Sharing withSecrets() {
        return new Sharing(false, markers, hidden, otherMaps);
    }

    public Sharing withoutMarkers() {
        return new Sharing(obeysSecrets, SharedMarkers.NONE, hidden, otherMaps);
    }

    /** Keeps only the markers that the game itself places. Flags go, and so do entrances and the kinds that forks add. */
    public Sharing withoutOwnMarkers() {
        return markers == SharedMarkers.NONE
                ? this
                : new Sharing(obeysSecrets, SharedMarkers.THE_GAMES, hidden, otherMaps);
    }

    /**
     * Treats every marker of this name as a secret.
     *
     * @see MarkerNames
     */
    public Sharing hiding(String markerName, int radius) {
        checkArgument(radius >= 0, "a radius cannot be negative");
        return hiding(map -> MarkerNames.all(map, markerName).stream()
                .map(found -> new HiddenPlace(markerName, found.marker().place(), radius, false))
                .toList());
    }

    public Sharing hiding(List<HiddenPlace> places) {
        List<HiddenPlace> copy = List.copyOf(places);
        return hiding(map -> copy);
    }

    private Sharing hiding(Function<MapSnapshot, List<HiddenPlace>> places) {
        return new Sharing(obeysSecrets, markers, appended(hidden, places), otherMaps);
    }

    /** Also obeys the secrets of another map, if the two have any grid in common. */
    public Sharing obeying(MapSnapshot other) {
        return new Sharing(obeysSecrets, markers, hidden, appended(otherMaps, other));
    }

    private static <T> List<T> appended(List<T> list, T last) {
        return ImmutableList.<T>builder().addAll(list).add(last).build();
    }

    /** The places that {@link #applyTo} would cut holes around. May block, and throws as that does. */
    public List<HiddenPlace> placesIn(MapSnapshot map) {
        List<HiddenPlace> places = new ArrayList<>();
        hidden.forEach(source -> places.addAll(source.apply(map)));
        for (SecretPlace secret : obeysSecrets ? SecretHoles.secretsOf(map) : List.<SecretPlace>of()) {
            places.add(new HiddenPlace(secret.name(), secret.place(), secret.radius(), true));
        }
        return places;
    }

    /**
     * The part of a map that may be shared. May block, but costs little while nothing is hidden.
     *
     * @throws MapException if no marker has a name given to {@code hiding}, since a typing slip must not leak, or if the
     *     map no longer has the ground around a hidden place
     */
    public SharedView applyTo(MapSnapshot map) {
        SecretHoles holes = new SecretHoles(map);
        if (obeysSecrets) {
            for (MapSnapshot other : otherMaps) {
                List<SecretPlace> secrets = SecretHoles.secretsOf(other);
                if (!secrets.isEmpty()) {
                    holes.addFrom(other, secrets);
                }
            }
        }
        placesIn(map).forEach(each -> holes.add(each.place(), each.radius()));
        return new SharedView(map, holes.hide(), markers);
    }
}
