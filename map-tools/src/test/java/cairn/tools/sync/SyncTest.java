package cairn.tools.sync;

import static cairn.testkit.map.MapAssert.assertThatMap;
import static cairn.tools.village.TestWorld.CLAY;
import static cairn.tools.village.TestWorld.FLAG;
import static cairn.tools.village.TestWorld.area;
import static cairn.tools.village.TestWorld.ground;
import static cairn.tools.village.TestWorld.id;
import static cairn.tools.village.TestWorld.ids;
import static cairn.tools.village.TestWorld.markerNames;
import static cairn.tools.village.TestWorld.place;
import static cairn.tools.village.TestWorld.update;
import static cairn.tools.village.TestWorld.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.Progress;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Overlay;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.note.Sighting;
import cairn.mapfile.query.MarkerNames;
import cairn.mapfile.source.InMemorySource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.store.InMemoryResCache;
import cairn.mapfile.store.ResCache;
import cairn.testkit.map.FaultyResCache;
import cairn.testkit.map.FaultyResCache.Moment;
import cairn.testkit.map.MapDigest;
import cairn.tools.village.TestWorld;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class SyncTest {
    private static final String SNOW = "gfx/tiles/snow";

    private final TickingClock clock = new TickingClock();
    private final MapFile ann = open(new InMemoryResCache());
    private final MapFile bob = open(new InMemoryResCache());
    private final MapFile village = open(new InMemoryResCache());

    private MapFile open(ResCache store) {
        return MapFile.open(store, clock, Runnable::run);
    }

    @CanIgnoreReturnValue
    private static SyncReport sync(MapFile member, MapFile village, String name) {
        ImportOptions options =
                ImportOptions.DEFAULT.withFoldKey(UUID.randomUUID().toString()).withTemporaryCover(SNOW::equals);
        return new Sync(member, village, name, options).run(Progress.NONE);
    }

    private void syncBoth() {
        sync(ann, village, "ann");
        sync(bob, village, "bob");
        sync(ann, village, "ann");
    }

    private static MarkerId marker(MapFile map, String name) {
        return MarkerNames.one(map.snapshot(), name).marker().id();
    }

    private static void share(MapFile map, String name, int x, int y) {
        map.shareMarkers(List.of(map.addMarker(name, FLAG, place(x, y)).id()), true);
    }

    @Test
    void groundAndJoinsReachEveryoneWithEachMemberTheSourceOfTheirOwn() {
        walk(ann, 0, 0);
        walk(bob, 5, 0);
        syncBoth();
        assertThat(ann.snapshot().segmentCount()).isEqualTo(2);

        walk(bob, 2, 0);
        walk(bob, 3, 0);
        syncBoth();

        assertThat(village.snapshot().segmentCount()).isOne();
        assertThatMap(ann.snapshot()).isConsistent().hasDigest(MapDigest.of(village.snapshot()));
        assertThatMap(bob.snapshot()).isConsistent().hasDigest(MapDigest.of(village.snapshot()));
        assertThat(village.snapshot().provenance().sightings(id(-1, 0)))
                .extracting(Sighting::source)
                .containsExactly("ann");
        assertThat(village.snapshot().provenance().sightings(id(1, 0)))
                .extracting(Sighting::source)
                .containsOnly("ann", "bob");
        long revision = village.snapshot().revision();
        walk(ann, 0, 0);
        syncBoth();
        assertThat(village.snapshot().revision())
                .as("after seeing known ground again")
                .isEqualTo(revision);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void groundUnderAnotherMembersSnowStaysInEveryMap(boolean snowComesFirst) {
        update(ann, area("summer", 0, 0, 1, 1, 1));
        update(
                bob,
                new InMemorySource(
                        "winter", List.of(new SourceGrid(id(0, 0), 1, 0, 0, 2000, Grid.filled(SNOW, 7))), List.of()));
        if (snowComesFirst) {
            sync(bob, village, "bob");
        }
        syncBoth();
        syncBoth();

        for (MapFile map : List.of(ann, bob, village)) {
            assertThat(map.snapshot().grid(id(0, 0)).orElseThrow()).isEqualTo(Grid.filled(TestWorld.GRASS, 7));
        }
        long revision = village.snapshot().revision();
        syncBoth();
        assertThat(village.snapshot().revision()).as("once all agree").isEqualTo(revision);
    }

    @Test
    void forgottenGroundLeavesEveryMapAndDoesNotCreepBack() {
        update(ann, area("true", 0, 0, 4, 3, 1));
        update(bob, area("false", 2, 0, 6, 3, 2));
        bob.offerMarker("False pit", CLAY, place(3, 1));
        syncBoth();
        // Through the hand-back and her own client, the same ground reaches Ann a second time.
        update(ann, area("client", 7, 0, 1, 3, 2));
        syncBoth();

        village.edit(editor -> editor.forgetSource("bob"));
        syncBoth();
        MapFile newcomer = open(new InMemoryResCache());
        update(newcomer, area("a copy of false", 2, 0, 6, 3, 2));
        sync(newcomer, village, "cid");

        assertThat(ids(village)).hasSize(12);
        assertThat(village.snapshot().grid(id(3, 0)).value()).contains(ground(3, 0, 1));
        assertThat(ann.snapshot().grid(id(3, 0)).value()).contains(ground(3, 0, 1));
        assertThat(ids(ann)).doesNotContain(id(5, 0));
        assertThat(markerNames(village)).isEmpty();
        assertThat(markerNames(ann)).isEmpty();
        assertThat(markerNames(bob)).as("his own").containsExactly("False pit");
        assertThat(ids(bob)).as("his own").contains(id(5, 0));
    }

    @Test
    void whatTheKeeperUndoesOrForgetsByAreaStaysOutThoughItsBringerKeepsIt() {
        update(ann, area("field", 0, 0, 9, 1, 0));
        syncBoth();
        update(ann, area("mistake", 8, 0, 3, 1, 1));
        syncBoth();

        village.undo();
        village.edit(editor ->
                editor.forgetArea(village.snapshot().resolve(place(0, 0)).orElseThrow(), 5));
        syncBoth();
        syncBoth();

        assertThat(ids(village)).hasSize(8).doesNotContain(id(0, 0), id(9, 0));
        assertThatMap(bob.snapshot()).hasDigest(MapDigest.of(village.snapshot()));
        assertThat(ids(ann)).hasSize(11);
    }

    @Test
    void theVillagesGroundComesBackToAMemberWhoDroppedIt() {
        walk(ann, 0, 0);
        share(ann, "Gate", 0, 0);
        syncBoth();

        bob.edit(editor -> editor.forgetSource(Sync.VILLAGE));
        syncBoth();

        assertThat(ids(village)).hasSize(9);
        assertThatMap(bob.snapshot()).hasDigest(MapDigest.of(ann.snapshot()));
    }

    @Test
    void aMemberWhoTakesBackAnImportTakesItFromTheVillage() {
        walk(ann, 0, 0);
        update(ann, area("mistake", 0, 0, 5, 2, 0));
        syncBoth();

        ann.edit(editor -> editor.forgetSource("mistake"));
        syncBoth();

        assertThat(List.of(ann, bob, village))
                .allSatisfy(map -> assertThat(ids(map)).hasSize(9));
    }

    @Test
    void aSecretNeverLeavesAndALateOneIsTakenBack() {
        update(ann, area("all", 0, 0, 30, 2, 0));
        ann.edit(editor ->
                editor.addSecret(editor.addMarker("Base", CLAY, place(29, 0)).id(), 10));
        ann.addMarker("Mine", CLAY, place(15, 0));
        syncBoth();
        assertThat(ids(bob)).contains(id(15, 0)).doesNotContain(id(29, 0));
        assertThat(markerNames(bob)).containsExactly("Mine");

        ann.edit(editor -> editor.addSecret(marker(ann, "Mine"), 10));
        syncBoth();
        assertThat(ids(bob)).doesNotContain(id(15, 0));
        assertThat(markerNames(bob)).isEmpty();
        assertThat(ids(ann)).hasSize(60);

        ann.edit(editor -> editor.removeSecret(marker(ann, "Base")));
        syncBoth();
        assertThat(ids(bob)).contains(id(29, 0));
        assertThat(markerNames(bob)).containsExactly("Base");
    }

    @Test
    void aSecretsClaimIsTakenOffTheGroundThatLeavesButNotOffTheMembersOwn() {
        BitSet everyTile = new BitSet();
        everyTile.set(0, Grid.TILES);
        Overlay claim = Overlay.of(new ResourceRef("gfx/tiles/overlay/cplot-f", 1), everyTile);
        List<SourceGrid> claimed = IntStream.range(0, 10)
                .mapToObj(x ->
                        new SourceGrid(id(x, 0), 1, x, 0, 5000, ground(x, 0, 0).withOverlays(List.of(claim))))
                .toList();
        update(ann, new InMemorySource("claimed", claimed, List.of()));
        update(bob, area("older", 0, 0, 3, 1, 0));
        syncBoth();

        ann.edit(editor ->
                editor.addSecret(editor.addMarker("Base", FLAG, place(9, 0)).id(), 10));
        syncBoth();

        for (int x : List.of(0, 5)) {
            assertThat(village.snapshot().grid(id(x, 0)).orElseThrow().overlays())
                    .isEmpty();
            assertThat(bob.snapshot().grid(id(x, 0)).orElseThrow().overlays()).isEmpty();
            assertThat(ann.snapshot().grid(id(x, 0)).orElseThrow().overlays()).containsExactly(claim);
        }
    }

    @Test
    void flagsStayPrivateUntilSharedAndThenTheirEditsTravel() {
        walk(ann, 0, 0);
        Marker flag = ann.addMarker("Gate", FLAG, place(0, 0));
        ann.offerMarker("Clay Pit", CLAY, place(1, 1));
        syncBoth();
        assertThat(markerNames(bob)).containsExactly("Clay Pit");

        ann.shareMarkers(List.of(flag.id()), true);
        syncBoth();
        bob.editMarker(marker(bob, "Gate"), "North gate", FLAG, place(0, -1));
        bob.editMarker(marker(bob, "Clay Pit"), "Good clay", CLAY, place(1, 1));
        syncBoth();
        assertThat(markerNames(ann)).containsExactly("Good clay", "North gate");
        assertThat(ann.snapshot().marker(flag.id()).orElseThrow().place()).isEqualTo(place(0, -1));

        ann.removeMarker(marker(ann, "Good clay"));
        bob.removeMarker(marker(bob, "North gate"));
        syncBoth();
        assertThat(List.of(ann, bob, village))
                .allSatisfy(map -> assertThat(markerNames(map)).isEmpty());
    }

    @Test
    void anEditBeatsARemovalAndTheFirstOfTwoEditsWins() {
        walk(ann, 0, 0);
        share(ann, "A", 0, 0);
        share(ann, "B", 1, 0);
        syncBoth();

        ann.removeMarker(marker(ann, "A"));
        bob.editMarker(marker(bob, "A"), "A kept", FLAG, place(0, 0));
        ann.editMarker(marker(ann, "B"), "B by Ann", FLAG, place(1, 0));
        bob.editMarker(marker(bob, "B"), "B by Bob", FLAG, place(1, 0));
        syncBoth();

        assertThat(List.of(ann, bob, village))
                .allSatisfy(map -> assertThat(markerNames(map)).containsExactly("A kept", "B by Ann"));
    }

    @Test
    void aFlagMadePrivateAgainIsTakenBack() {
        walk(ann, 0, 0);
        share(ann, "Stash", 0, 0);
        syncBoth();

        ann.shareMarkers(List.of(marker(ann, "Stash")), false);
        syncBoth();

        assertThat(markerNames(ann)).containsExactly("Stash");
        assertThat(markerNames(bob)).isEmpty();
    }

    @Test
    void aLostMapComesBackFromTheVillageAndALostVillageFromItsMembers(@TempDir Path folder) {
        walk(ann, 0, 0);
        share(ann, "Gate", 0, 0);
        syncBoth();
        village.snapshot().backupTo(folder.resolve("backup"), Progress.NONE);
        walk(bob, 1, 0);
        syncBoth();
        List<String> whole = MapDigest.of(village.snapshot());

        MapFile annsNewMap = open(new InMemoryResCache());
        sync(annsNewMap, village, "ann");
        assertThatMap(annsNewMap.snapshot()).hasDigest(whole);
        assertThatMap(village.snapshot()).hasDigest(whole);

        try (MapFile restored = MapFile.open(folder.resolve("backup"))) {
            for (MapFile rebuilt : List.of(restored, open(new InMemoryResCache()))) {
                sync(ann, rebuilt, "ann");
                assertThatMap(ann.snapshot()).hasDigest(whole);
                sync(bob, rebuilt, "bob");
                assertThatMap(rebuilt.snapshot()).hasDigest(whole);
            }
        }
    }

    @Test
    void anotherWorldIsRefused() {
        ann.claimGenus("sixteen");
        bob.claimGenus("seventeen");
        walk(ann, 0, 0);
        walk(bob, 9, 9);
        sync(ann, village, "ann");

        assertThatThrownBy(() -> sync(bob, village, "bob")).hasMessageContainingAll("sixteen", "seventeen");
        assertThat(ids(bob)).hasSize(9);
        assertThat(ids(village)).hasSize(9);
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void whicheverCallOfEitherStoreFailsTheNextSyncCatchesUp(boolean inVillage) {
        for (Moment moment : Moment.values()) {
            int call = 1;
            while (catchesUpAfterFailingAt(inVillage, call, moment)) {
                call++;
            }
            assertThat(call).as("calls swept").isGreaterThan(10);
        }
    }

    private boolean catchesUpAfterFailingAt(boolean inVillage, int call, Moment moment) {
        FaultyResCache ownStore = new FaultyResCache(new InMemoryResCache());
        FaultyResCache villageStore = new FaultyResCache(new InMemoryResCache());
        MapFile other = open(new InMemoryResCache());
        walk(other, 2, 0);
        share(other, "Theirs", 2, 0);
        sync(other, open(villageStore), "other");
        MapFile own = open(ownStore);
        walk(own, 0, 0);
        share(own, "Mine", 0, 0);

        MapFile shared = open(villageStore);
        FaultyResCache faulty = inVillage ? villageStore : ownStore;
        faulty.failCall(call, moment);
        Throwable thrown = catchThrowable(() -> sync(own, shared, "own"));
        boolean failed = faulty.stopFailing();
        assertThat(thrown).matches(error -> error == null || error instanceof MapException);

        MapFile reopened = open(ownStore);
        sync(reopened, shared, "own");
        assertThat(ids(shared)).as("call %s, %s", call, moment).hasSize(15);
        assertThatMap(reopened.snapshot())
                .as("call %s, %s", call, moment)
                .isConsistent()
                .hasDigest(MapDigest.of(shared.snapshot()));
        assertThat(reopened.snapshot().sharedMarkers()).hasSize(2);
        return failed;
    }

    @Test
    void aFlagAndAnIconOfOneNameOnOneTileBothSurvive() {
        walk(ann, 0, 0);
        ann.offerMarker("Pit", CLAY, place(0, 0));
        share(ann, "Pit", 0, 0);

        syncBoth();

        for (MapFile map : List.of(ann, bob, village)) {
            assertThat(markerNames(map)).containsExactly("Pit", "Pit");
        }
    }
}
