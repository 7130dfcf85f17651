package cairn.mapfile;

import static cairn.mapfile.Sketch.BLUE;
import static cairn.mapfile.Sketch.UPDATE;
import static cairn.mapfile.Sketch.export;
import static cairn.mapfile.Sketch.ground;
import static cairn.mapfile.Sketch.id;
import static cairn.mapfile.Sketch.live;
import static cairn.mapfile.Sketch.markerNames;
import static cairn.mapfile.Sketch.segments;
import static cairn.mapfile.Sketch.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import cairn.mapfile.Sketch.Export;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.source.MapSource;
import cairn.mapfile.store.ResCache;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

final class UndoTest extends AuditedMapTest {
    @Test
    void revertsOnlyWhatTheImportStillOwns() {
        export().seen(1000, 1).rectangle(0, 0, 2, 1).into(map);
        export().seen(2000, 2).rectangle(0, 0, 4, 1).marker("Untouched", 320, 0).into(map, UPDATE);

        map.record(List.of(live(1, 0, 3), live(2, 0, 3)), tileset -> false, false);

        assertThat(map.undo(false).gridsKept()).isEqualTo(2);
        assertThat(List.of(stored(0, 0), stored(1, 0), stored(2, 0)))
                .containsExactly(ground(id(0, 0), 1), ground(id(1, 0), 3), ground(id(2, 0), 3));
        assertThat(map.snapshot().locate(id(3, 0))).isEmpty();
        assertThat(markerNames(map)).isEmpty();
    }

    @Test
    void anUndoneImportCanBeMadeAgain() {
        Export export = export().rectangle(0, 0, 2, 2).marker("Home", 5, 5);
        SourceReport first = export.into(map);
        map.undo();

        assertThat(map.snapshot().segments()).isEmpty();
        assertThatThrownBy(map::undo).hasMessageContaining("nothing to undo");
        assertThat(export.into(map)).isEqualTo(first);
        assertThat(map.snapshot().history(9))
                .extracting(Commit::kind, Commit::undone)
                .containsExactly(
                        tuple(Commit.Kind.IMPORT, false),
                        tuple(Commit.Kind.UNDO, false),
                        tuple(Commit.Kind.IMPORT, true));
    }

    @Test
    void partsAJoinAndBringsBackWhatItDisplaced() {
        GridId displaced = id(70, 70);
        export().rectangle(0, 0, 5, 1)
                .grid(displaced, 7, 0)
                .segment(2, 33)
                .rectangle(6, 0, 2, 1)
                .marker("East", 650, 50)
                .into(map);
        SegmentGrid east = entry(6, 0).at();
        map.record(List.of(live(4, 0, 0), live(5, 0, 0), live(6, 0, 0)), tileset -> false, true);
        assertThat(map.snapshot().locate(displaced)).isEmpty();

        assertThat(map.undo().kind()).isEqualTo(Commit.Kind.JOIN);
        assertThat(entry(6, 0).at()).isEqualTo(east);
        assertThat(map.snapshot().locate(displaced)).contains(entry(0, 0).at().plus(7, 0));
        assertThat(map.snapshot().markers())
                .extracting(LocatedMarker::tile)
                .containsExactly(east.corner().plus(50, 50));
    }

    @Test
    void returnsTheMarkersOfADisplacedGridToWhereTheyWere() {
        GridId displaced = id(70, 70);
        export().rectangle(0, 0, 1, 1)
                .grid(displaced, 1, 0)
                .marker("Old home", 110, 20)
                .into(map);
        walk(map, 0, 0);
        List<LocatedMarker> before = map.snapshot().markers();
        export().grid(displaced, 9, 9).into(map);
        map.undo();

        assertThat(map.snapshot().markers()).isEqualTo(before);
    }

    @Test
    void undoesAJoinOfGroundThatAnEarlierUndoHadTakenAway() {
        export().rectangle(4, 0, 1, 1).into(map);
        map.undo();
        export().rectangle(0, 0, 3, 1).segment(2, 9).rectangle(5, 0, 1, 1).into(map);
        Set<Set<GridId>> before = segments(map.snapshot());
        map.importFrom(
                List.of(
                        export().rectangle(4, 0, 2, 1).source(),
                        export().rectangle(2, 0, 3, 1).source()),
                UPDATE);
        assertThat(map.snapshot().segments()).hasSize(1);

        map.undo();

        assertThat(segments(map.snapshot())).isEqualTo(before);
    }

    @Test
    void freesTheMapFromTheWorldThatTheImportTiedItTo() {
        map.importFrom(List.of(ofWorld("wrong")), ImportOptions.DEFAULT);
        export().rectangle(5, 5, 1, 1).into(map);
        map.undo();
        assertThat(map.snapshot().genus()).contains("wrong");

        map.undo();

        assertThat(map.snapshot().genus()).isEmpty();
    }

    @Test
    void keepsTheWorldIfGroundWasWalkedSinceOrTheImportDidNotBringIt() {
        map.importFrom(List.of(ofWorld("walked")), ImportOptions.DEFAULT);
        walk(map, 9, 9);
        map.undo();
        assertThat(map.snapshot().genus()).contains("walked");

        map.importFrom(List.of(ofWorld("walked")), ImportOptions.DEFAULT);
        map.undo();
        assertThat(map.snapshot().genus()).contains("walked");
    }

    @Test
    void forgettingAllThatTheMapHoldsFreesItFromItsWorldUntilThatIsUndone() {
        map.importFrom(List.of(ofWorld("wrong")), ImportOptions.DEFAULT);
        map.edit(editor -> editor.forgetSource("wrong"));
        assertThat(map.snapshot().genus()).isEmpty();

        map.undo();
        assertThat(map.snapshot().genus()).contains("wrong");
    }

    private static MapSource ofWorld(String genus) {
        return new MapSource() {
            @Override
            public String name() {
                return genus;
            }

            @Override
            public Optional<String> genus() {
                return Optional.of(genus);
            }

            @Override
            public void read(Sink sink) {
                export().rectangle(0, 0, 1, 1).source().read(sink);
            }
        };
    }

    @Test
    void refusesAndSaysWhyWhenLaterGroundRestsOnAJoin() {
        walk(map, 0, 0);
        walk(map, 4, 0);
        walk(map, 2, 0);
        walk(map, 5, 0);
        walk(map, -1, 0);
        long revision = map.snapshot().revision();

        assertThatThrownBy(map::undo).hasMessageMatching("cannot undo revision 3 .*revision [45] placed grid .*");
        assertThat(map.snapshot().revision()).isEqualTo(revision);
    }

    @Test
    void takesBackAMarkerEditBeforeTheImportAndRedoesBothInOrder() {
        Export export = export().rectangle(0, 0, 3, 3).marker("Farm", 5, 5);
        export.into(map);
        map.removeMarker(map.snapshot().markers().get(0).marker().id());

        assertThat(map.undo(true).effect().markersAdded()).isOne();
        assertThat(markerNames(map)).isEmpty();
        assertThat(map.undo().description()).isEqualTo("remove Farm");
        assertThat(markerNames(map)).containsExactly("Farm");
        assertThat(map.undo().kind()).isEqualTo(Commit.Kind.IMPORT);
        assertThat(map.snapshot().nextUndo()).isEmpty();

        assertThat(List.of(map.redo().kind(), map.redo().kind()))
                .containsExactly(Commit.Kind.IMPORT, Commit.Kind.MARKER);
        assertThat(map.snapshot().gridCount()).isEqualTo(9);
        assertThat(export.into(map).markersAdded()).isZero();
        assertThatThrownBy(map::redo).hasMessageContaining("nothing to redo");
    }

    @Test
    void newWorkEndsRedoButPlayDoesNot() {
        export().rectangle(0, 0, 3, 1).into(map);
        map.undo();
        map.record(List.of(live(1, 0, 7)), tileset -> false, false);
        map.redo();
        assertThat(stored(1, 0)).isEqualTo(ground(id(1, 0), 7));
        assertThat(map.snapshot().gridCount()).isEqualTo(3);

        map.undo();
        map.addMarker("New", BLUE, new Place(id(1, 0), 0, 0));
        assertThat(map.snapshot().nextRedo()).isEmpty();
    }

    @Test
    void foldedCommitsAreOneEntry() {
        walk(map, 0, 0);
        for (String name : List.of("A", "B", "C")) {
            map.edit(editor -> {
                editor.foldInto("background");
                editor.addMarker(name, BLUE, new Place(id(0, 0), 0, 0));
            });
            walk(map, 1, 0);
        }
        assertThat(map.snapshot().history(9))
                .extracting(Commit::description, Commit::markers)
                .containsExactly(tuple("add A, add B, add C", 3));

        map.undo();
        assertThat(markerNames(map)).isEmpty();
        map.redo();
        assertThat(markerNames(map)).containsExactly("A", "B", "C");
    }

    @Test
    void partingAJoinReadsLittleOfALargeMap() {
        export().rectangle(0, 0, 100, 100)
                .segment(2, 0)
                .rectangle(102, 50, 1, 1)
                .into(map);
        walk(map, 100, 50);
        walk(map, 101, 50);
        AtomicInteger reads = new AtomicInteger();
        ResCache counting = (ResCache) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {ResCache.class}, (proxy, method, arguments) -> {
                    reads.addAndGet(method.getName().equals("read") ? 1 : 0);
                    return method.invoke(store, arguments);
                });

        assertThat(Sketch.open(counting).undo(false).effect().parted()).isOne();
        assertThat(reads).hasValueLessThan(store.list("page/").size() / 10);
    }
}
