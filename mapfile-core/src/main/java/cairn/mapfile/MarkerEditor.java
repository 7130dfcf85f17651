package cairn.mapfile;

import cairn.mapfile.MarkerIndex.Identity;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.Tiles;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.marker.MarkerStyle;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Plans one change to a marker. */
final class MarkerEditor {
    private final Transaction transaction;
    private final MarkerIndex existing;

    MarkerEditor(Transaction transaction) {
        this.transaction = transaction;
        existing = transaction.base().markerIndex();
    }

    Marker add(String name, MarkerStyle style, Place place) {
        Optional<Marker> equal = existing.find(identify(name, style, place));
        transaction.describe(Commit.Kind.MARKER, "add " + name);
        // Rewriting an equal marker makes it the player's own, which undoing its import then leaves alone.
        return equal.isPresent()
                ? rewrite(equal.get().id(), name, style, place)
                : transaction.addMarker(name, style, place);
    }

    Optional<Marker> offer(String name, MarkerStyle style, Place place) {
        Identity identity = identify(name, style, place);
        return existing.find(identity)
                .or(() -> existing.isRetired(identity) ? Optional.empty() : Optional.of(add(name, style, place)));
    }

    Marker edit(MarkerId id, String name, MarkerStyle style, Place place) {
        Marker old = require(id);
        Identity identity = identify(name, style, place);
        if (!identity.equals(identify(old.name(), old.style(), old.place()))) {
            if (existing.find(identity).isPresent()) {
                throw new MapException("that tile has such a marker of that name already");
            }
            transaction.retire(old);
        }
        transaction.describe(Commit.Kind.MARKER, "edit " + name);
        return rewrite(id, name, style, place);
    }

    Marker remove(MarkerId id) {
        Marker old = require(id);
        transaction.describe(Commit.Kind.MARKER, "remove " + old.name());
        transaction.retire(old);
        transaction.removeMarker(id);
        return old;
    }

    /** After a join two markers can be equal. The one written last stays, as it has the player's latest edit. */
    static void dropDuplicatesIfMoved(Transaction transaction) {
        if (!transaction.placesMoved()) {
            return;
        }
        Map<Identity, Marker> kept = new HashMap<>();
        for (LocatedMarker located : transaction.tables().markers()) {
            kept.merge(Identity.of(located), located.marker(), (first, second) -> {
                StoredMarker older = transaction.tables().marker(first.id()).orElseThrow();
                StoredMarker newer = transaction.tables().marker(second.id()).orElseThrow();
                StoredMarker dropped = older.revision() < newer.revision() ? older : newer;
                transaction.removeMarker(dropped.marker().id());
                transaction.undoLog().droppedMarkers().add(dropped);
                return dropped.marker().id().equals(first.id()) ? second : first;
            });
        }
    }

    private Marker rewrite(MarkerId id, String name, MarkerStyle style, Place place) {
        Marker marker = new Marker(id, name, style, place, transaction.time());
        transaction.replaceMarker(marker);
        return marker;
    }

    private Marker require(MarkerId id) {
        return transaction.base().marker(id).orElseThrow(() -> new MapException("the map has no marker " + id));
    }

    private Identity identify(String name, MarkerStyle style, Place place) {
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
        return Identity.of(name, style, grid.corner().plus(place.dx(), place.dy()));
    }
}
