package cairn.mapfile.internal.marker;

import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.index.Key;
import cairn.mapfile.internal.schema.MarkerHolding;
import cairn.mapfile.internal.schema.MarkerIdentity;
import cairn.mapfile.internal.schema.StoredMarker;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.marker.LocatedMarker;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Removes markers that have become equal to another, as by a join. */
public final class DuplicateMarkers {
    /** The one that stays is the one that the player did most to, and then the one written last. */
    private static final Comparator<StoredMarker> WORTH =
            Comparator.comparing(StoredMarker::edit).thenComparingLong(StoredMarker::revision);

    private DuplicateMarkers() {}

    public static void dropIfMoved(Transaction transaction) {
        if (transaction.grids().placesMoved()) {
            drop(transaction, sharedLikenesses(transaction.tables()));
        }
    }

    /** Looks only among the markers of these likenesses. */
    public static void drop(Transaction transaction, Set<Long> likenesses) {
        Tables tables = transaction.tables();
        for (long likeness : likenesses) {
            Map<MarkerIdentity, StoredMarker> kept = new HashMap<>();
            for (LocatedMarker located : tables.markersLike(likeness)) {
                StoredMarker stored = tables.marker(located.marker().id()).orElseThrow();
                kept.merge(
                        MarkerIdentity.of(located),
                        stored,
                        (first, second) -> WORTH.compare(first, second) < 0
                                ? absorb(transaction, second, first)
                                : absorb(transaction, first, second));
            }
        }
    }

    private static StoredMarker absorb(Transaction transaction, StoredMarker kept, StoredMarker dropped) {
        transaction.markers().remove(dropped.marker());
        for (MarkerHolding held :
                transaction.tables().sources().markerHoldings(dropped.marker().id())) {
            transaction.set(held.key(), null);
            transaction.markers().hold(new MarkerHolding(kept.marker().id(), held.source(), held.arrived()));
        }
        return kept;
    }

    private static Set<Long> sharedLikenesses(Tables tables) {
        List<Key> keys = tables.likenessKeys();
        Set<Long> shared = new LinkedHashSet<>();
        for (int i = 1; i < keys.size(); i++) {
            if (keys.get(i).major() == keys.get(i - 1).major()) {
                shared.add(keys.get(i).major());
            }
        }
        return shared;
    }
}
