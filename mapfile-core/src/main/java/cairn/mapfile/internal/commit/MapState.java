package cairn.mapfile.internal.commit;

import cairn.mapfile.internal.schema.Head;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.marker.LocatedMarker;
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

    MapState(Storage storage, long storeHead, Head head, @Nullable MapState previous) {
        this.storage = storage;
        this.storeHead = storeHead;
        this.head = head;
        tables = new Tables(head.index());
        markers = previous != null && previous.head.markerRevision() == head.markerRevision()
                ? previous.markers
                : Suppliers.memoize(tables::markers);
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
}
