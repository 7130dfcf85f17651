package cairn.mapfile.internal.merge;

import cairn.mapfile.SourceReport;

/** Counts what becomes of one source in one plan. */
final class SourceTally {
    final StagedSource source;
    final Omissions leftOut;
    int added;
    int refreshed;
    int known;
    int couldRefresh;
    int joined;
    int couldJoin;
    int markersAdded;
    int markersKnown;
    boolean unrelated;

    SourceTally(StagedSource source) {
        this.source = source;
        leftOut = source.unread.copy();
    }

    SourceReport report() {
        return new SourceReport(
                source.name,
                added,
                refreshed,
                known,
                couldRefresh,
                joined,
                couldJoin,
                markersAdded,
                markersKnown,
                leftOut.counts,
                leftOut.listed,
                unrelated);
    }
}
