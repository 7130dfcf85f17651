package cairn.mapfile;

import static cairn.mapfile.Sketch.export;
import static cairn.mapfile.Sketch.id;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.hmap.Collected;
import cairn.mapfile.hmap.HmapFile;
import cairn.mapfile.source.InMemorySource;
import cairn.mapfile.source.MapSource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Exports of what someone lacks, or of what is new. */
final class DifferenceTest extends AuditedMapTest {
    @TempDir
    Path folder;

    private final List<SourceGrid> grids = new ArrayList<>();
    private final List<SourceMarker> markers = new ArrayList<>();

    private MapSource write(ExportOptions options) {
        Path file = folder.resolve("difference.hmap");
        map.snapshot().exportTo(file, options);
        Collected written = Collected.from(file);
        grids.addAll(written.grids);
        markers.addAll(written.markers);
        return HmapFile.at(file);
    }

    @Test
    void aFriendGetsWhatHeLacksOrHasOlderAndItAttaches() {
        export().seen(2000, 1)
                .rectangle(0, 0, 10, 10)
                .marker("Known", 5, 5)
                .marker("New", 905, 5)
                .into(map);
        Sketch.Export friend =
                export().segment(7, 40).seen(2000, 1).rectangle(0, 0, 9, 9).marker("Known", 5, 5);
        friend.seen(1000, 0).grid(id(9, 9), 9, 9);

        MapSource difference = write(ExportOptions.ALL.withRecipient(friend.source()));

        assertThat(grids).hasSize(18 + 3);
        assertThat(grids.get(0).id()).isEqualTo(id(9, 9));
        assertThat(markers).extracting(SourceMarker::name).containsExactly("New");
        MapFile his = MapFile.inMemory();
        his.importFrom(List.of(friend.source(), difference), Sketch.UPDATE);
        assertThat(Sketch.segments(his.snapshot())).isEqualTo(Sketch.segments(map.snapshot()));
    }

    @Test
    void anchorsNeverSetAFriendsNewerGroundBack() {
        export().seen(1000, 0).rectangle(0, 0, 6, 1).into(map);

        write(ExportOptions.ALL.withRecipient(
                export().seen(2000, 1).rectangle(0, 0, 5, 1).source()));

        assertThat(grids).extracting(SourceGrid::time).containsExactly(2000L, 2000L, 2000L, 1000L);
        assertThat(grids.get(0).content().get())
                .isEqualTo(Sketch.ground(grids.get(0).id(), 1));
    }

    @Test
    void aGridThatTheFriendHasInTheWrongPlaceIsNotSent() {
        export().seen(2000, 1).rectangle(0, 0, 7, 1).into(map);
        Sketch.Export friend =
                export().seen(2000, 1).rectangle(0, 0, 4, 1).seen(1000, 0).grid(id(4, 0), 4, 9);
        friend.segment(2, 0).grid(id(5, 0), 0, 0);

        write(ExportOptions.ALL.withRecipient(friend.source()));

        assertThat(grids).extracting(SourceGrid::id).contains(id(6, 0)).doesNotContain(id(4, 0), id(5, 0));
    }

    @Test
    void aFriendWhoLacksNothingGetsNoFile() {
        Sketch.Export both = export().rectangle(0, 0, 3, 3).marker("Home", 5, 5);
        both.into(map);

        assertThatThrownBy(() -> write(ExportOptions.ALL.withRecipient(both.source())))
                .hasMessageContaining("lacks nothing");
    }

    @Test
    void newGroundThatBridgesTwoSegmentsIsAnchoredOnBothSides() {
        export().rectangle(0, 0, 5, 5).segment(2, 9).rectangle(20, 0, 5, 5).into(map);
        long start = map.snapshot().history(1).get(0).time() + 1;
        map.record(IntStream.range(4, 21).mapToObj(x -> Sketch.live(x, 2, 0)).toList(), tileset -> false, true);

        write(ExportOptions.ALL.withSince(Instant.ofEpochMilli(start)));

        List<Integer> anchors = grids.stream()
                .filter(grid -> grid.time() < start)
                .map(grid -> Sketch.trueX(grid.id()))
                .toList();
        assertThat(anchors).hasSize(3).anyMatch(x -> x < 5).anyMatch(x -> x >= 20);
    }

    @Test
    void aFriendWithNewerGroundIsAnchoredByGridsThatMayGoOut() {
        export().seen(1000, 0).rectangle(0, 0, 8, 1).into(map);

        write(ExportOptions.ALL
                .withGrids(grid -> Sketch.trueX(grid.id()) > 3)
                .withRecipient(export().seen(2000, 1).rectangle(0, 0, 7, 1).source()));

        assertThat(grids).extracting(SourceGrid::id).containsExactly(id(4, 0), id(5, 0), id(6, 0), id(7, 0));
    }

    @Test
    void aFriendWhoseClockIsFastStillGetsNewerGround() {
        Sketch.Export fast = export().seen(Long.MAX_VALUE / 2, 1).rectangle(0, 0, 4, 1);
        fast.into(map);
        map.record(List.of(Sketch.live(3, 0, 2)), tileset -> false, true);

        write(ExportOptions.ALL.withRecipient(fast.source()));

        assertThat(grids.get(0).content().get()).isEqualTo(Sketch.ground(id(3, 0), 2));
    }

    @Test
    void aFilterAlsoBoundsTheAnchors() {
        export().rectangle(0, 0, 6, 1).into(map);

        write(ExportOptions.ALL
                .withGrids(grid -> Sketch.trueX(grid.id()) > 3)
                .withRecipient(export().rectangle(0, 0, 5, 1).source()));

        assertThat(grids).extracting(SourceGrid::id).containsExactly(id(4, 0), id(5, 0));
    }

    @Test
    void aFriendsNewerGridThatCannotBeDecodedCountsAsLacking() {
        export().seen(1000, 0).rectangle(0, 0, 2, 1).into(map);
        SourceGrid broken = new SourceGrid(id(0, 0), 1, 0, 0, 2000, 0, () -> {
            throw new MapException("the data ends too early");
        });

        write(ExportOptions.ALL.withRecipient(new InMemorySource("friend", List.of(broken), List.of())));

        assertThat(grids).extracting(SourceGrid::time).containsExactly(1000L, 1000L);
    }

    @Test
    void aGridThatWentOutAlteredIsSentAgainOnlyOnceItGoesOutWhole() {
        export().seen(2000, 1).rectangle(0, 0, 1, 1).into(map);
        ExportOptions redacted = ExportOptions.ALL.withContent((entry, grid) -> Sketch.ground(entry.id(), 2));
        MapSource friend = map.snapshot().asSource("friend", redacted);

        assertThatThrownBy(() -> write(redacted.withRecipient(friend))).hasMessageContaining("lacks nothing");

        write(ExportOptions.ALL.withRecipient(friend));
        assertThat(grids).extracting(SourceGrid::time).containsExactly(2000L);
    }
}
