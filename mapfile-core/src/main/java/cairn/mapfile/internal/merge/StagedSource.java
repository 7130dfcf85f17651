package cairn.mapfile.internal.merge;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.internal.schema.GridContent;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.source.SourceMarker;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A source that has been read: all that planning needs of it, without the grids' content. */
final class StagedSource {
    /**
     * A grid that a source offers, in the source's coordinates.
     *
     * @param time when the source saw it
     * @param content as staged; or the stored content, if the map had one at least as new and so it was not decoded
     */
    record Offer(long id, int x, int y, long time, GridContent content) {
        long fingerprint() {
            return content.fingerprint();
        }

        long record() {
            return content.record();
        }

        GridId gridId() {
            return new GridId(id);
        }

        /** The newer wins and, on equal times, the higher checksum: so the order of imports does not matter. */
        boolean outranks(StoredGrid stored) {
            return time != stored.time()
                    ? time > stored.time()
                    : Long.compareUnsigned(fingerprint(), stored.fingerprint()) > 0;
        }

        @Override
        public String toString() {
            return describe(gridId(), x, y);
        }

        static String describe(GridId id, int x, int y) {
            return "grid " + id + " at " + x + ", " + y;
        }
    }

    /** One of the source's segments. Two patches are the same only if they are one object. */
    static final class Patch {
        final List<Offer> offers = new ArrayList<>();
    }

    final String name;
    final Map<Long, Patch> patches = new LinkedHashMap<>();
    final List<SourceMarker> markers = new ArrayList<>();
    final Omissions unread = new Omissions();

    StagedSource(String name) {
        this.name = name;
    }

    Stream<Offer> offers() {
        return patches.values().stream().flatMap(patch -> patch.offers.stream());
    }
}
