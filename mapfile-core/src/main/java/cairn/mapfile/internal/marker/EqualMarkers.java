package cairn.mapfile.internal.marker;

import cairn.mapfile.internal.schema.MarkerIdentity;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the marker that another would repeat, reading only those of its {@linkplain MarkerIdentity#likeness likeness}. */
public final class EqualMarkers {
    private record Alike(Map<MarkerIdentity, Marker> current, Set<MarkerIdentity> retired) {}

    private final Tables tables;
    private final Map<Long, Alike> crowded = new HashMap<>();

    public EqualMarkers(Tables tables) {
        this.tables = tables;
    }

    public Optional<Marker> find(MarkerIdentity identity) {
        return Optional.ofNullable(alike(identity).current().get(identity));
    }

    /** Whether the map has such a marker, or had until the player deleted, renamed or moved it. */
    public boolean isKnown(MarkerIdentity identity) {
        Alike alike = alike(identity);
        return alike.current().containsKey(identity) || alike.retired().contains(identity);
    }

    /** Call it after each change to a marker, so that later questions in the same transaction see it. */
    void update(MarkerIdentity identity, @Nullable Marker current, boolean retired) {
        Alike alike = crowded.get(identity.likeness());
        if (alike != null) {
            alike.current().compute(identity, (key, old) -> current);
            if (retired) {
                alike.retired().add(identity);
            }
        }
    }

    private Alike alike(MarkerIdentity identity) {
        long likeness = identity.likeness();
        Alike alike = crowded.get(likeness);
        if (alike == null) {
            alike = read(likeness);
            // A tool can put one name on the same tile of every grid, and reading them all for each would take
            // quadratic time.
            if (alike.current().size() + alike.retired().size() > 1) {
                crowded.put(likeness, alike);
            }
        }
        return alike;
    }

    private Alike read(long likeness) {
        Alike alike = new Alike(new HashMap<>(), new HashSet<>());
        for (LocatedMarker located : tables.markersLike(likeness)) {
            alike.current().put(MarkerIdentity.of(located), located.marker());
        }
        for (LocatedMarker located : tables.retiredMarkersLike(likeness)) {
            alike.retired().add(MarkerIdentity.of(located));
        }
        return alike;
    }
}
