package cairn.mapfile.internal.commit;

import cairn.mapfile.coord.Place;
import cairn.mapfile.internal.index.Draft;
import cairn.mapfile.internal.index.Key;
import cairn.mapfile.internal.index.Row;
import cairn.mapfile.internal.schema.MarkerHolding;
import cairn.mapfile.internal.schema.MarkerIdentity;
import cairn.mapfile.internal.schema.Schema;
import cairn.mapfile.internal.schema.StoredMarker;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.marker.MarkerStyle;
import java.util.ArrayList;
import java.util.List;

/** How one transaction changes the markers. */
public final class MarkerChanges {
    private static final byte[] PRESENT = {0};

    private final Draft draft;
    private final Tables tables;
    private final MapState base;
    private final long revision;
    private final long now;

    private long lastId;
    private long count;
    private int retiredCount;

    MarkerChanges(Draft draft, MapState base, long now) {
        this.draft = draft;
        this.base = base;
        this.now = now;
        tables = new Tables(draft);
        revision = base.revision() + 1;
        lastId = base.head().totals().lastMarkerId();
        count = base.head().markers();
    }

    /**
     * Adds a marker that equals no other.
     *
     * @param seen see {@link StoredMarker}
     */
    public Marker add(
            MarkerIdentity identity, String name, MarkerStyle style, Place place, Marker.Origin origin, long seen) {
        Marker marker = new Marker(newId(), name, style, place, now, origin);
        put(new StoredMarker(marker, revision, seen, StoredMarker.Edit.NONE), identity.likeness());
        return marker;
    }

    public MarkerId newId() {
        return new MarkerId(++lastId);
    }

    /** Puts in a marker that is not on the map. */
    public void restore(StoredMarker stored) {
        put(stored, MarkerIdentity.likenessOf(stored.marker()));
    }

    private void put(StoredMarker stored, long likeness) {
        MarkerId id = stored.marker().id();
        draft.put(Schema.key(Schema.MARKERS, id.value()), stored.toBytes());
        draft.put(Schema.likenessKey(likeness, id), PRESENT);
        count++;
    }

    /** Rewrites a marker. The new one has the old one's id. */
    public void replace(Marker old, Marker marker, long seen, StoredMarker.Edit edit) {
        remove(old);
        restore(new StoredMarker(marker, revision, seen, edit));
    }

    public void remove(Marker marker) {
        draft.delete(Schema.key(Schema.MARKERS, marker.id().value()));
        draft.delete(Schema.likenessKey(marker));

        count--;
    }

    /** Remembers a marker as it was, and when it ceased to be so, so that no import brings it back. */
    public void retire(Marker old) {
        Marker marker = new Marker(old.id(), old.name(), old.style(), old.place(), now, old.origin());
        draft.put(
                new Key(
                        Schema.RETIRED_MARKERS,
                        MarkerIdentity.likenessOf(marker),
                        RecordStore.number(revision, retiredCount++)),
                new StoredMarker(marker, revision, now, StoredMarker.Edit.NONE).toBytes());
    }

    /** Notes that a source has this marker, unless that is known. */
    public void hold(MarkerId marker, long source) {
        hold(new MarkerHolding(marker, source, now));
    }

    public void hold(MarkerHolding holding) {
        draft.putIfAbsent(holding.key(), holding.toBytes());
    }

    /** Of those added, changed or removed. */
    List<MarkerId> ids() {
        List<MarkerId> ids = new ArrayList<>();
        for (Row row : draft.changes(Schema.MARKERS)) {
            ids.add(new MarkerId(row.key().major()));
        }
        return ids;
    }

    Tally tally() {
        return Tally.of(ids(), id -> has(base.tables(), id), id -> has(tables, id));
    }

    private static boolean has(Tables tables, MarkerId id) {
        return tables.value(Schema.key(Schema.MARKERS, id.value())).isPresent();
    }

    long lastId() {
        return lastId;
    }

    long count() {
        return count;
    }
}
