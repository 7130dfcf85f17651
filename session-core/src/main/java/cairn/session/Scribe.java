package cairn.session;

import cairn.mapfile.MapFile;
import cairn.mapfile.marker.MarkerStyle;
import cairn.session.Surveyor.Mark;
import cairn.session.Surveyor.Report;
import cairn.session.protocol.Event;
import com.google.common.collect.EvictingQueue;
import java.util.List;
import java.util.Optional;
import java.util.Queue;

/**
 * Writes members' reports into one map. What the map refuses, as on a full disk, is kept and offered again, since the
 * characters will have walked on by then. For one thread at a time.
 */
final class Scribe {
    /** A step brings about three grids, so this is some 30 MB. */
    private static final int MOST_KEPT = 500;

    private final MapFile map;
    private final MapLibrary library;
    private final Queue<Report> unwritten = EvictingQueue.create(MOST_KEPT);
    private String refusal = "";

    Scribe(MapFile map, MapLibrary library) {
        this.map = map;
        this.library = library;
    }

    /** Never throws. */
    void write(List<Report> reports) {
        while (!unwritten.isEmpty() && attempt(unwritten.element())) {
            unwritten.remove();
        }
        for (Report report : reports) {
            if (!attempt(report)) {
                unwritten.add(report);
            }
        }
    }

    /** Why some of what this member reported is not on the map, if it is not. */
    Optional<String> troubleOf(Bearings member) {
        return trouble().filter(why -> unwritten.stream().map(Report::member).anyMatch(member::equals));
    }

    Optional<String> trouble() {
        return unwritten.isEmpty() ? Optional.empty() : Optional.of("cannot record the map: " + refusal);
    }

    private boolean attempt(Report report) {
        try {
            if (!report.news().isEmpty()) {
                map.record(report.news(), library::isNorepl, /* confirmed= */ true);
            }
            report.marks().forEach(this::mark);
            return true;
        } catch (RuntimeException e) {
            refusal = Failures.describe(e);
            return false;
        }
    }

    private void mark(Mark mark) {
        Event.MarkerOffered offer = mark.offer();
        map.offerMarker(
                offer.name().orElseGet(() -> library.nameOf(offer.icon())),
                new MarkerStyle.Icon(
                        offer.icon(), offer.markerId(), offer.data().toArray()),
                mark.place());
    }
}
