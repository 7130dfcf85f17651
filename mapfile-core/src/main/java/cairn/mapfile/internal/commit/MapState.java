package cairn.mapfile.internal.commit;

import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.note.LocatedEntrance;
import com.google.common.base.Suppliers;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The map after one commit, as the machinery sees it. A {@code MapSnapshot} is the public view of one. Immutable. */
public final class MapState {
    private final Storage storage;
    private final long storeHead;
    private final Head head;
    private final Tables tables;
    private final Supplier<List<LocatedMarker>> markers;
    private final Supplier<List<LocatedEntrance>> entrances;

    MapState(Storage storage, long storeHead, Head head, @Nullable MapState previous) {
        this.storage = storage;
        this.storeHead = storeHead;
        this.head = head;
        tables = new Tables(head.index());
        if (previous != null && previous.head.markerRevision() == head.markerRevision()) {
            markers = previous.markers;
            entrances = previous.entrances;
        } else {
            markers = Suppliers.memoize(tables::markers);
            entrances = Suppliers.memoize(tables.notes()::entrances);
        }
    }

    public Storage storage() {
        return storage;
    }

    /** The store's count of commits when this state was read or written. */
    public long storeHead() {
        return storeHead;
    }

    public Head head() {
        return head;
    }

    public Tables tables() {
        return tables;
    }

    public long revision() {
        return head.revision();
    }

    /** Read once, and shared with later states until a marker can have changed. */
    public List<LocatedMarker> markers() {
        return markers.get();
    }

    /** Likewise. */
    public List<LocatedEntrance> entrances() {
        return entrances.get();
    }
}
