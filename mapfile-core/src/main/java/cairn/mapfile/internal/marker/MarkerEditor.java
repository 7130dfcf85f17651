package cairn.mapfile.internal.marker;

import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.Tiles;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.commit.MarkerChanges;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.schema.MarkerIdentity;
import cairn.mapfile.internal.schema.StoredMarker;
import cairn.mapfile.internal.schema.StoredMarker.Edit;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.marker.MarkerStyle;
import java.util.Optional;

/** Plans the changes that the player, or the server, makes to markers. */
public final class MarkerEditor {
    private final Transaction transaction;
    private final MarkerChanges markers;
    private final EqualMarkers existing;

    public MarkerEditor(Transaction transaction) {
        this.transaction = transaction;
        markers = transaction.markers();
        existing = new EqualMarkers(transaction.tables());
    }

    public Marker add(String name, MarkerStyle style, Place place) {
        MarkerIdentity identity = identify(name, style, place);
        return existing.find(identity)
                .map(equal -> rewrite(require(equal.id()), identity, name, style, place))
                .orElseGet(() -> addNew(identity, name, style, place, Marker.Origin.PLAYER));
    }

    /** What the server shows. An equal marker takes its data, and its name unless the player has renamed it. */
    public Optional<Marker> offer(String name, MarkerStyle style, Place place) {
        MarkerIdentity identity = identify(name, style, place);
        Marker equal = existing.find(identity).orElse(null);
        if (equal == null) {
            return existing.isKnown(identity)
                    ? Optional.empty()
                    : Optional.of(addNew(identity, name, style, place, Marker.Origin.SERVER));
        }
        Edit edit = require(equal.id()).edit();
        Marker shown = new Marker(
                equal.id(),
                edit == Edit.RENAMED ? equal.name() : name,
                style instanceof MarkerStyle.Icon ? style : equal.style(),
                equal.place(),
                equal.time(),
                equal.origin() == Marker.Origin.IMPORT ? Marker.Origin.SERVER : equal.origin());
        if (!shown.equals(equal)) {
            markers.replace(equal, shown, transaction.time(), edit);
        }
        return Optional.of(shown);
    }

    public Marker edit(MarkerId id, String name, MarkerStyle style, Place place) {
        StoredMarker stored = require(id);
        Marker old = stored.marker();
        MarkerIdentity identity = identify(name, style, place);
        if (!identity.equals(identify(old))) {
            if (existing.find(identity).isPresent()) {
                throw new MapException("that tile has such a marker "
                        + (identity.name().isEmpty() ? "" : "of that name ") + "already");
            }
            retire(old);
        }
        return rewrite(stored, identity, name, style, place);
    }

    public Marker remove(MarkerId id) {
        Marker old = require(id).marker();
        retire(old);
        markers.remove(old);
        return old;
    }

    private Marker addNew(MarkerIdentity identity, String name, MarkerStyle style, Place place, Marker.Origin origin) {
        Marker marker = markers.add(identity, name, style, place, origin, transaction.time());
        existing.update(identity, marker, false);
        return marker;
    }

    private void retire(Marker old) {
        markers.retire(old);
        existing.update(identify(old), null, true);
    }

    /** Marks it as edited even if nothing differs, so that forgetting its source leaves it alone. */
    private Marker rewrite(StoredMarker stored, MarkerIdentity identity, String name, MarkerStyle style, Place place) {
        Marker old = stored.marker();
        Marker marker = new Marker(old.id(), name, style, place, transaction.time(), old.origin());
        boolean renamed = stored.edit() == Edit.RENAMED || !name.equals(old.name());
        markers.replace(old, marker, stored.seen(), renamed ? Edit.RENAMED : Edit.CHANGED);
        existing.update(identity, marker, false);
        return marker;
    }

    public StoredMarker require(MarkerId id) {
        return transaction.tables().marker(id).orElseThrow(() -> new MapException("the map has no marker " + id));
    }

    private MarkerIdentity identify(Marker marker) {
        return identify(marker.name(), marker.style(), marker.place());
    }

    private MarkerIdentity identify(String name, MarkerStyle style, Place place) {
        if (name.length() > Marker.MAX_NAME_LENGTH) {
            throw new MapException("a marker's name can have at most " + Marker.MAX_NAME_LENGTH + " characters");
        }
        if (name.indexOf(0) >= 0) {
            throw new MapException("a marker's name cannot hold the zero character");
        }
        return MarkerIdentity.of(name, style, requireTile(transaction.tables(), place));
    }

    /** The tile of a place that is about to be stored. Refuses one on no grid of the map, or out of range. */
    public static SegmentTile requireTile(Tables tables, Place place) {
        SegmentGrid grid = tables.lastCoordinateOf(place.grid())
                .orElseThrow(() -> new MapException("the map has no grid " + place.grid()));
        if (!SegmentGrid.inRange(
                (long) grid.x() + Tiles.gridOf(place.dx()), (long) grid.y() + Tiles.gridOf(place.dy()))) {
            throw new MapException(
                    "a marker cannot lie more than " + SegmentGrid.LIMIT + " grids from its segment's origin");
        }
        return grid.corner().plus(place.dx(), place.dy());
    }
}
