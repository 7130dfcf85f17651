package cairn.mapfile.internal.merge;

import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.schema.MarkerIdentity;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.source.SourceMarker;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The markers that a map has, or had until the player retired them, as one import sees them. A large import reads them
 * all in one pass, and a small one only those that are like its own.
 */
final class KnownMarkers {
    /** A marker that the map knows. It has no current form if it was retired. */
    record Known(@Nullable Marker current) {}

    /** Looking one marker up takes about as long as reading this many in order. */
    private static final int LOOKUP_COST = 8;

    private static final Known RETIRED = new Known(null);

    private final Tables tables;
    private final boolean readAll;
    private final Set<Long> likenessesRead = new HashSet<>();
    private final Map<MarkerIdentity, Known> byIdentity = new HashMap<>();
    private final Map<MarkerIdentity, Known> byStandIn = new HashMap<>();

    KnownMarkers(Transaction transaction, long questions) {
        tables = transaction.grids().oldPlacesMoved()
                ? transaction.tables()
                : transaction.base().tables();
        readAll = questions * LOOKUP_COST > transaction.base().head().markers();
        if (readAll) {
            learn(tables.retiredMarkers(), tables.markers());
        }
    }

    private void learn(List<LocatedMarker> retired, List<LocatedMarker> current) {
        retired.forEach(located -> learn(located, RETIRED));
        current.forEach(located -> learn(located, new Known(located.marker())));
    }

    private void learn(LocatedMarker located, Known known) {
        put(MarkerIdentity.of(located), located.marker(), known);
    }

    private void put(MarkerIdentity identity, Marker marker, Known known) {
        byIdentity.put(identity, known);
        MarkerIdentity.ofStandIn(marker.name(), marker.style(), identity.tile())
                .ifPresent(flag -> byStandIn.put(flag, known));
    }

    /** A fork's marker and the flag that an export holds for it are one, or each round trip would double it. */
    Optional<Known> find(MarkerIdentity identity, SourceMarker marker) {
        if (!readAll && likenessesRead.add(identity.likeness())) {
            learn(tables.retiredMarkersLike(identity.likeness()), tables.markersLike(identity.likeness()));
        }
        Known known = byIdentity.getOrDefault(identity, byStandIn.isEmpty() ? null : byStandIn.get(identity));
        return known != null
                ? Optional.of(known)
                : MarkerIdentity.ofStandIn(marker.name(), marker.style(), identity.tile())
                        .map(byIdentity::get);
    }

    void added(MarkerIdentity identity, Marker marker) {
        put(identity, marker, new Known(marker));
    }

    void retired(MarkerIdentity identity, Marker marker) {
        put(identity, marker, RETIRED);
    }
}
