package cairn.mapfile.internal.merge;

import cairn.mapfile.LeftOut;
import cairn.mapfile.SourceReport;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Counts what an import leaves out, and names the first of it. */
final class Omissions {
    final Map<LeftOut.Reason, Integer> counts = new EnumMap<>(LeftOut.Reason.class);
    final List<LeftOut> listed = new ArrayList<>();

    void add(LeftOut.Reason reason, Object what) {
        counts.merge(reason, 1, Integer::sum);
        if (listed.size() < SourceReport.MAX_LISTED) {
            listed.add(new LeftOut(reason, what.toString()));
        }
    }

    Omissions copy() {
        Omissions copy = new Omissions();
        copy.counts.putAll(counts);
        copy.listed.addAll(listed);
        return copy;
    }
}
