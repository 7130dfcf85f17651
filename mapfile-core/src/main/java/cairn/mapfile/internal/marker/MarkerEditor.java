package cairn.mapfile.internal.marker;

import cairn.mapfile.Commit;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.Tiles;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.index.Key;
import cairn.mapfile.internal.schema.MarkerIdentity;
import cairn.mapfile.internal.schema.StoredMarker;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.marker.MarkerStyle;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Plans one change to a marker. */
public final class MarkerEditor {
    private final Transaction transaction;
    private final EqualMarkers existing;

    public MarkerEditor(Transaction transaction) {
        this.transaction = transaction;
        existing = new EqualMarkers(transaction.tables());
    }

    public Marker add(String name, MarkerStyle style, Place place) {
        MarkerIdentity identity = identify(name, style, place);
        Optional<Marker> equal = existing.find(identity);
        transaction.describe(Commit.Kind.MARKER, "add " + name);
        // Rewriting an equal marker makes it the player's own, which undoing its import then leaves alone.
        return equal.isPresent()
                ? rewrite(equal.get(), name, style, place)
                : transaction.addMarker(identity, style, place);
    }

    public Optional<Marker> offer(String name, MarkerStyle style, Place place) {
        MarkerIdentity identity = identify(name, style, place);
        return existing.find(identity)
                .or(() -> existing.isKnown(identity) ? Optional.empty() : Optional.of(add(name, style, place)));
    }

    public Marker edit(MarkerId id, String name, MarkerStyle style, Place place) {
        Marker old = require(id);
        MarkerIdentity identity = identify(name, style, place);
        if (!identity.equals(identify(old.name(), old.style(), old.place()))) {
            if (existing.find(identity).isPresent()) {
                throw new MapException("that tile has such a marker of that name already");
            }
            transaction.retire(old);
        }
        transaction.describe(Commit.Kind.MARKER, "edit " + name);
        return rewrite(old, name, style, place);
    }

    public Marker remove(MarkerId id) {
        Marker old = require(id);
        transaction.describe(Commit.Kind.MARKER, "remove " + old.name());
        transaction.retire(old);
        transaction.removeMarker(old);
        return old;
    }

    /** After a join two markers can be equal. The one written last stays, as it has the player's latest edit. */
    public static void dropDuplicatesIfMoved(Transaction transaction) {
        if (transaction.placesMoved()) {
            dropDuplicates(transaction);
        }
    }

    public static void dropDuplicates(Transaction transaction) {
        Tables tables = transaction.tables();
        Map<MarkerIdentity, StoredMarker> kept = new HashMap<>();
        for (long likeness : sharedLikenesses(tables)) {
            for (LocatedMarker located : tables.markersLike(likeness)) {
                kept.merge(
                        MarkerIdentity.of(located),
                        tables.marker(located.marker().id()).orElseThrow(),
                        (first, second) -> {
                            boolean firstGoes = first.revision() < second.revision();
                            StoredMarker dropped = firstGoes ? first : second;
                            transaction.removeMarker(dropped.marker());
                            transaction.undoLog().droppedMarkers().add(dropped);
                            return firstGoes ? second : first;
                        });
            }
        }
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

    private Marker rewrite(Marker old, String name, MarkerStyle style, Place place) {
        Marker marker = new Marker(old.id(), name, style, place, transaction.time());
        transaction.replaceMarker(old, marker);
        return marker;
    }

    private Marker require(MarkerId id) {
        return transaction
                .tables()
                .marker(id)
                .map(StoredMarker::marker)
                .orElseThrow(() -> new MapException("the map has no marker " + id));
    }

    private MarkerIdentity identify(String name, MarkerStyle style, Place place) {
        if (name.length() > Marker.MAX_NAME_LENGTH) {
            throw new MapException("a marker's name can have at most " + Marker.MAX_NAME_LENGTH + " characters");
        }
        SegmentGrid grid = transaction
                .tables()
                .lastCoordinateOf(place.grid())
                .orElseThrow(() -> new MapException("the map has no grid " + place.grid()));
        if (!SegmentGrid.inRange(
                (long) grid.x() + Tiles.gridOf(place.dx()), (long) grid.y() + Tiles.gridOf(place.dy()))) {
            throw new MapException(
                    "a marker cannot lie more than " + SegmentGrid.LIMIT + " grids from its segment's origin");
        }
        return MarkerIdentity.of(name, style, grid.corner().plus(place.dx(), place.dy()));
    }
}
