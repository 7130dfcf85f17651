package cairn.tools.sync;

import cairn.mapfile.internal.text.Counts;
import java.util.ArrayList;
import java.util.List;

/** What a sync changed in the village's map, and in the member's. */
public record SyncReport(Tally sent, Tally received) {
    static final SyncReport NOTHING = new SyncReport(Tally.NONE, Tally.NONE);

    /**
     * What changed in one map.
     *
     * @param grids added or replaced
     * @param markers added, edited or removed
     * @param withdrawn grids that went, or went back to an earlier version, because the other side no longer gives them
     * @param leftOut grids that did not land, since another grid has their place
     */
    public record Tally(int grids, int markers, int withdrawn, int leftOut) {
        static final Tally NONE = new Tally(0, 0, 0, 0);

        Tally plus(Tally later) {
            return new Tally(
                    grids + later.grids,
                    markers + later.markers,
                    withdrawn + later.withdrawn,
                    Math.max(leftOut, later.leftOut));
        }

        private String describe() {
            List<String> notes = new ArrayList<>();
            if (withdrawn > 0) {
                notes.add(Counts.plain(withdrawn, "grid") + " taken back");
            }
            if (leftOut > 0) {
                notes.add(Counts.plain(leftOut, "grid") + " left out, where other ground lies");
            }
            return Counts.plain(grids, "grid") + " and " + Counts.plain(markers, "marker")
                    + (notes.isEmpty() ? "" : " (" + String.join("; ", notes) + ")");
        }
    }

    SyncReport plus(SyncReport later) {
        return new SyncReport(sent.plus(later.sent), received.plus(later.received));
    }

    public boolean isEmpty() {
        return equals(NOTHING);
    }

    /** "sent 9 grids and 0 markers, received 3 grids and 1 marker". */
    public String describe() {
        return "sent " + sent.describe() + ", received " + received.describe();
    }
}
