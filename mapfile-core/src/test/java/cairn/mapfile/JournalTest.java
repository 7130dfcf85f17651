package cairn.mapfile;

import static cairn.mapfile.Sketch.RED;
import static cairn.mapfile.Sketch.export;
import static cairn.mapfile.Sketch.id;
import static cairn.mapfile.Sketch.live;
import static cairn.mapfile.Sketch.open;
import static cairn.mapfile.Sketch.walk;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.coord.Place;
import cairn.mapfile.internal.journal.Journal;
import cairn.mapfile.marker.Marker;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class JournalTest extends AuditedMapTest {
    @Test
    void listsWhatChangedSinceARevision() {
        walk(map, 0, 0);
        long cursor = map.snapshot().revision();
        walk(map, 1, 0);
        Marker marker = map.addMarker("Home", RED, new Place(id(0, 0), 0, 0));

        Changes changes = map.snapshot().changesSince(cursor);
        assertThat(changes.grids())
                .containsExactlyInAnyOrder(
                        entry(2, -1).at(), entry(2, 0).at(), entry(2, 1).at());
        assertThat(changes.markers()).containsExactly(marker.id());
        assertThat(changes.startAgain() || changes.segmentsJoined()).isFalse();
    }

    @Test
    void aReaderLeftTooFarBehindIsToldToStartAgain() {
        IntStream.rangeClosed(0, Journal.MAX_COMMITS_READ)
                .forEach(i -> map.record(List.of(live(0, 0, 0)), tileset -> false, false));

        assertThat(map.snapshot().changesSince(0).startAgain()).isTrue();
        assertThat(map.snapshot().changesSince(1).startAgain()).isFalse();
    }

    @Test
    void listenersHearEveryWriterInOrderAndMayWrite() {
        List<Commit.Kind> heard = new ArrayList<>();
        Subscription subscription = map.onCommit(commit -> {
            heard.add(commit.kind());
            if (commit.kind() == Commit.Kind.IMPORT) {
                map.addMarker("Reply", RED, new Place(id(0, 0), 0, 0));
            }
        });
        walk(map, 0, 0);
        export().rectangle(5, 5, 1, 1).into(open(store));
        map.refresh();
        subscription.close();
        walk(map, 1, 0);

        assertThat(heard).containsExactly(Commit.Kind.RECORD, Commit.Kind.IMPORT, Commit.Kind.MARKER);
    }
}
