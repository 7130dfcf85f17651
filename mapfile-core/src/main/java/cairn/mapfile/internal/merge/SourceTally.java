package cairn.mapfile.internal.merge;

import cairn.mapfile.SourceReport;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.marker.MarkerId;
import java.util.ArrayList;
import java.util.List;

/** Counts what becomes of one source in one plan. */
final class SourceTally {
    final StagedSource source;
    final Omissions leftOut;

    /** Its grids and markers that the map has afterwards. */
    final List<Offer> held = new ArrayList<>();

    final List<MarkerId> heldMarkers = new ArrayList<>();
    int brought;
    int only;
    int added;
    int refreshed;
    int known;
    int couldRefresh;
    int joined;
    int couldJoin;
    int markersAdded;
    int markersChanged;
    int markersKnown;
    boolean unrelated;

    SourceTally(StagedSource source) {
        this.source = source;
        leftOut = source.unread.copy();
    }

    /** Has the map remember that a source of that name held all this. */
    void recordAs(String name, Transaction transaction) {
        if (held.isEmpty() && heldMarkers.isEmpty()) {
            return;
        }
        long id = transaction.source(name);
        held.forEach(offer ->
                transaction.grids().hold(offer.gridId(), id, offer.time(), offer.fingerprint(), offer.record()));
        heldMarkers.forEach(marker -> transaction.markers().hold(marker, id));
    }

    SourceReport report() {
        return new SourceReport(
                source.name,
                held.size(),
                brought,
                only,
                added,
                refreshed,
                known,
                couldRefresh,
                joined,
                couldJoin,
                markersAdded,
                markersChanged,
                markersKnown,
                source.futureTimes,
                leftOut.counts,
                leftOut.listed,
                unrelated);
    }
}
