package cairn.session;

import static cairn.session.FakeSession.idOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SessionTile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.store.InMemoryResCache;
import cairn.mapfile.store.ResCache;
import cairn.session.protocol.Event;
import com.google.common.reflect.Reflection;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GroundRecordingTest {
    private final List<String> opened = new ArrayList<>();
    private final MapLibrary library = new MapLibrary((genus, chrmap) -> {
        opened.add(genus + "/" + chrmap);
        return SessionsRig.newMap();
    });
    private final AtomicBoolean full = new AtomicBoolean();
    private final MapLibrary onADiskThatFills = new MapLibrary((genus, chrmap) -> mapThatFailsWhileFull());

    @Test
    void allMembersOfAWorldRecordIntoOneMapAndAnotherWorldGetsItsOwn() {
        SessionsRig rig = new SessionsRig(library);
        Member ann = rig.online("ann", 0, 0);
        rig.online("bob", 1, 0);
        rig.greeting = rig.greeting.andThen(server -> server.genus = "other");
        Member cat = rig.online("cat", 0, 0);

        assertThat(opened).containsExactly("world/", "other/");
        assertThat(map(ann).gridCount()).isEqualTo(12);
        assertThat(map(cat).genus()).contains("other");
    }

    @Test
    void aCharactersOwnMapIsRememberedForItsNextLogin(@TempDir Path folder) {
        Path choices = folder.resolve("chrmaps");
        SessionsRig first = new SessionsRig(library.rememberingChoicesIn(choices));
        first.online("ann", 0, 0).useMap(" Лес ");
        first.run(1);
        opened.clear();

        SessionsRig second = new SessionsRig(library.rememberingChoicesIn(choices));
        Member ann = second.online("ann", 0, 0);
        ann.useMap("");
        second.run(1);

        assertThat(opened).containsExactly("world/Лес", "world/");
        assertThat(map(ann).gridCount()).isEqualTo(9);
    }

    @Test
    void aMapOfAnotherWorldIsLeftAloneAndThePlayerCanStillWalk() {
        SessionsRig rig = new SessionsRig(new MapLibrary((genus, chrmap) -> {
            MapFile map = SessionsRig.newMap();
            map.claimGenus("elsewhere");
            return map;
        }));

        Member ann = rig.online("ann", 0, 0);

        assertThat(rig.notices()).singleElement().asString().startsWith("ann: cannot open the map: ");
        assertThat(ann.base()).isEmpty();
        assertThat(rig.sessions.isIdle()).isTrue();
        assertThat(rig.sessions.scene().grids()).hasSize(9);
        assertThat(rig.sessions.control().walkBy(2, 0).sent()).isEqualTo(1);
    }

    @Test
    void aSlowDiskHoldsUpNoTickAndLosesNoGround() {
        SessionsRig rig = new SessionsRig(library);
        Member ann = rig.online("ann", 0, 0);

        rig.diskIsStuck = true;
        rig.run(1.5);
        for (int x = 1; x <= 8; x++) {
            rig.server("ann").standAt(100 * x + 50, 50);
            rig.run(0.5);
        }
        assertThat(rig.sessions.isIdle()).isFalse();
        rig.diskIsStuck = false;
        rig.run(1);

        assertThat(map(ann).gridCount()).isEqualTo(33);
        assertThat(map(ann).segmentCount()).isEqualTo(1);
        assertThat(rig.sessions.isIdle()).isTrue();
    }

    @Test
    void theTickingThreadNeverTouchesTheStore() {
        AtomicReference<SessionsRig> watched = new AtomicReference<>();
        Set<Boolean> wasInBackground = new HashSet<>();
        SessionsRig rig = new SessionsRig(new MapLibrary((genus, chrmap) -> {
            ResCache store = new InMemoryResCache();
            ResCache spy = Reflection.newProxy(ResCache.class, (proxy, method, arguments) -> {
                wasInBackground.add(watched.get().isInBackground);
                return method.invoke(store, arguments);
            });
            return MapFile.open(spy, Clock.systemUTC(), Runnable::run);
        }));
        watched.set(rig);

        Member ann = rig.online("ann", 0, 0);
        rig.online("bob", 3, 0);
        rig.server("ann").standAt(150, 50);
        rig.run(1);
        rig.sessions.control().selectAll();
        assertThat(rig.sessions.control().walkBy(1, 1).sent()).isEqualTo(2);
        assertThat(rig.sessions.scene().map()).isPresent();
        assertThat(ann.where()).contains("proved");
        ann.useMap("solo");
        rig.sessions.drop("bob");
        rig.run(1);

        assertThat(wasInBackground).containsExactly(true);
    }

    @Test
    void anOldCopyThatOneMemberHoldsNeverOverwritesAnothersNewerOne() {
        SessionsRig rig = new SessionsRig(library);
        Member ann = rig.online("ann", 0, 0);
        rig.online("bob", -1, 0);
        Grid dirt = Grid.filled("gfx/tiles/dirt", 0);

        rig.server("bob").ground = dirt;
        rig.server("bob").sendGrid(rig.server("bob").frame, 0, 0);
        rig.run(0.5);
        rig.server("ann").standAt(150, 50);
        rig.run(1);

        assertThat(map(ann).grid(idOf(0, -1, 0)).orElseThrow()).isEqualTo(dirt);
    }

    @Test
    void groundConfirmedJustBeforeLoggingOutIsStillRecorded() {
        SessionsRig rig = new SessionsRig(library);
        MapFile map = rig.online("ann", 0, 0).map().orElseThrow();
        rig.diskIsStuck = true;
        rig.run(1.5);
        rig.server("ann").standAt(150, 50);
        rig.run(0.5);

        rig.sessions.drop("ann");
        rig.diskIsStuck = false;
        rig.tick();
        rig.sessions.close();

        assertThat(map.snapshot().gridCount()).isEqualTo(12);
    }

    @Test
    void aFailureToRecordIsToldOnceAndMadeGoodLater() {
        AtomicBoolean failing = new AtomicBoolean();
        SessionsRig rig = new SessionsRig(library.withResources(
                tileset -> {
                    if (failing.get()) {
                        throw new MapException("the disk is full");
                    }
                    return false;
                },
                icon -> Optional.empty()));
        Member ann = rig.online("ann", 0, 0);

        failing.set(true);
        rig.server("ann").standAt(150, 50);
        rig.run(20);
        failing.set(false);
        rig.run(6);

        assertThat(rig.notices()).containsExactly("ann: cannot record the map: the disk is full");
        assertThat(map(ann).gridCount()).isEqualTo(12);
    }

    @Test
    void allThatWasWalkedAndMarkedWhileTheDiskWasFullIsRecordedOnceItIsNot() {
        SessionsRig rig = new SessionsRig(onADiskThatFills);
        Member ann = rig.online("ann", 0, 0);

        full.set(true);
        rig.server("ann").send(markerAt(30, "Burrow"));
        for (int x = 1; x <= 8; x++) {
            rig.server("ann").standAt(100 * x + 50, 50);
            rig.run(1);
        }
        assertThat(ann.mapTrouble()).contains("cannot record the map: the disk is full");
        full.set(false);
        rig.run(2);

        assertThat(ann.mapTrouble()).isEmpty();
        assertThat(map(ann).segments()).extracting(Segment::gridCount).containsExactly(33);
        assertThat(map(ann).markerCount()).isOne();
    }

    @Test
    void aWalkTooLongToKeepSaysSoAndAMarkerOnItsLostGroundHoldsUpNothing() {
        SessionsRig rig = new SessionsRig(onADiskThatFills);
        Member ann = rig.online("ann", 0, 0);
        full.set(true);
        rig.server("ann").send(markerAt(230, "Lost"));
        for (int x = 1; x <= 510; x++) {
            rig.server("ann").standAt(100 * x + 50, 50);
            rig.run(0.5);
        }
        assertThat(rig.notices()).hasSize(2).last().asString().endsWith("the oldest steps are lost");

        full.set(false);
        rig.run(2);

        assertThat(ann.mapTrouble()).isEmpty();
        assertThat(map(ann).gridCount()).isGreaterThan(1500);
    }

    @Test
    void keptStepsAreWrittenAfterTheirCharacterHasLeft() {
        MapFile map = mapThatFailsWhileFull();
        SessionsRig rig = new SessionsRig(new MapLibrary((genus, chrmap) -> map));
        rig.online("ann", 0, 0);
        full.set(true);
        rig.server("ann").standAt(150, 50);
        rig.run(1);
        rig.sessions.drop("ann");
        rig.run(2);

        full.set(false);
        rig.run(2);

        assertThat(map.snapshot().gridCount()).isEqualTo(12);
    }

    @Test
    void aKeptStepNeverPutsOlderGroundBack() {
        SessionsRig rig = new SessionsRig(library.withResources(
                tileset -> {
                    if (tileset.endsWith("dirt")) {
                        throw new MapException("refused");
                    }
                    return false;
                },
                icon -> Optional.empty()));
        Member ann = rig.online("ann", 0, 0);
        FakeSession server = rig.server("ann");

        for (String tileset : List.of("gfx/tiles/dirt", "gfx/tiles/paving")) {
            server.ground = Grid.filled(tileset, 0);
            server.sendGrid(server.frame, 0, 0);
            rig.run(2);
        }

        assertThat(ann.mapTrouble()).isEmpty();
        assertThat(map(ann).grid(ann.location().orElseThrow().grid()).value()).contains(server.ground);
    }

    @Test
    void aServerMarkerWithAnEndlessNameIsKeptShortened() {
        SessionsRig rig = new SessionsRig(library);
        Member ann = rig.online("ann", 0, 0);

        rig.server("ann").send(markerAt(30, "x".repeat(5000)));
        rig.run(1);

        assertThat(map(ann).markers().get(0).marker().name()).hasSize(Marker.MAX_NAME_LENGTH);
    }

    private static Event.MarkerOffered markerAt(int x, String name) {
        return new Event.MarkerOffered(
                new SessionTile(x, 1), new MarkerStyle.Icon(new ResourceRef("gfx/mm/burrow", 1), 9), Optional.of(name));
    }

    @Test
    void closingSaysSoIfGroundIsStillUnrecorded() {
        SessionsRig rig = new SessionsRig(onADiskThatFills);
        rig.online("ann", 0, 0);
        full.set(true);
        rig.server("ann").standAt(150, 50);
        rig.run(1);

        assertThatThrownBy(rig.sessions::close).hasMessageContainingAll("not saved", "the disk is full");
    }

    @Test
    void aMapThatWouldNotOpenIsTriedAgain() {
        full.set(true);
        SessionsRig rig = new SessionsRig(onADiskThatFills);
        Member ann = rig.online("ann", 0, 0);
        rig.run(12);
        assertThat(ann.mapTrouble()).contains("cannot open the map: the disk is full");

        full.set(false);
        rig.run(6);

        assertThat(rig.notices()).hasSize(1);
        assertThat(ann.mapTrouble()).isEmpty();
        assertThat(map(ann).gridCount()).isEqualTo(9);
    }

    private MapFile mapThatFailsWhileFull() {
        ResCache store = new InMemoryResCache();
        ResCache failing = Reflection.newProxy(ResCache.class, (proxy, method, arguments) -> {
            if (full.get() && method.getName().equals("commit")) {
                throw new MapException("the disk is full");
            }
            return method.invoke(store, arguments);
        });
        return MapFile.open(failing, Clock.systemUTC(), Runnable::run);
    }

    @Test
    void changedGroundIsRecordedButForTilesetsThatMustNotReplaceIt() {
        SessionsRig rig = new SessionsRig(library.withResources("gfx/tiles/snow"::equals, icon -> Optional.empty()));
        Member ann = rig.online("ann", 0, 0);
        FakeSession server = rig.server("ann");

        server.ground = Grid.filled("gfx/tiles/dirt", 0);
        server.sendGrid(server.frame, 0, 0);
        server.ground = Grid.filled("gfx/tiles/snow", 0);
        server.sendGrid(server.frame, 1, 0);
        rig.run(0.5);

        assertThat(map(ann).grid(idOf(0, 0, 0)).orElseThrow()).isEqualTo(Grid.filled("gfx/tiles/dirt", 0));
        assertThat(map(ann).grid(idOf(0, 1, 0)).orElseThrow()).isEqualTo(FakeSession.MEADOW);
    }

    @Test
    void aServerMarkerWaitsForItsGridAndIsNamedByItsIconIfNeedBe() {
        SessionsRig rig = new SessionsRig(library.withResources(tileset -> false, icon -> Optional.of("Burrow")));
        Member ann = rig.online("ann", 0, 0);
        var offer = new Event.MarkerOffered(
                new SessionTile(230, -1),
                new MarkerStyle.Icon(new ResourceRef("gfx/mm/burrow", 1), 9),
                Optional.empty());

        rig.server("ann").send(offer, offer);
        rig.run(1);
        assertThat(map(ann).markers()).isEmpty();

        rig.server("ann").standAt(150, 50);
        rig.run(1);
        assertThat(map(ann).markers())
                .map(LocatedMarker::marker)
                .singleElement()
                .satisfies(marker -> {
                    assertThat(marker.name()).isEqualTo("Burrow");
                    assertThat(marker.place()).isEqualTo(new Place(idOf(0, 2, -1), 30, 99));
                });
    }

    @Test
    void theSceneFollowsAnotherWriterOfTheSameFile(@TempDir Path folder) {
        Path file = folder.resolve("map.cairn");
        try (MapLibrary onDisk = new MapLibrary((genus, chrmap) -> MapFile.openOrCreate(file))) {
            SessionsRig rig = new SessionsRig(onDisk);
            rig.online("ann", 0, 0);

            try (MapFile other = MapFile.open(file)) {
                other.addMarker("Home", new MarkerStyle.Flag(0, false), new Place(idOf(0, 0, 0), 1, 1));
            }
            rig.run(1.5);

            assertThat(rig.sessions.scene().map().orElseThrow().snapshot().markerCount())
                    .isEqualTo(1);
        }
    }

    private static MapSnapshot map(Member member) {
        return member.map().orElseThrow().snapshot();
    }
}
