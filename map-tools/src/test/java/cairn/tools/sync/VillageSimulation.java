package cairn.tools.sync;

import static cairn.testkit.map.MapAssert.assertThatMap;
import static cairn.tools.village.TestWorld.CLAY;
import static cairn.tools.village.TestWorld.FLAG;
import static cairn.tools.village.TestWorld.around;
import static cairn.tools.village.TestWorld.entries;
import static cairn.tools.village.TestWorld.ground;
import static cairn.tools.village.TestWorld.id;
import static cairn.tools.village.TestWorld.ids;
import static cairn.tools.village.TestWorld.place;
import static cairn.tools.village.TestWorld.update;
import static cairn.tools.village.TestWorld.walk;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.GridEntry;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Progress;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.share.SharedView;
import cairn.mapfile.share.Sharing;
import cairn.mapfile.source.InMemorySource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.store.InMemoryResCache;
import cairn.mapfile.store.ResCache;
import cairn.testkit.map.FaultyResCache;
import cairn.testkit.map.FaultyResCache.Moment;
import com.google.common.primitives.Bytes;
import com.google.common.primitives.Longs;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Six members record, import, edit markers, forget, go offline and sync in a seeded order, and syncs break off at random.
 * Two have a secret base. The last brings only false ground, which the keeper forgets now and then, and at the end.
 */
final class VillageSimulation {
    private static final int MEMBERS = 6;
    private static final int LIAR = MEMBERS - 1;
    private static final int WITH_SECRETS = 2;
    private static final int SIDE = 12;
    private static final int BASE_DISTANCE = 40;
    private static final int FALSE_VERSION = 7;

    private final class Member {
        final int number;
        final String name;
        final MapFile map = open(new InMemoryResCache());
        final List<String> imports = new ArrayList<>();
        boolean offline;

        Member(int number) {
            this.number = number;
            name = "member" + number;
        }
    }

    private final Random random;
    private final TickingClock clock = new TickingClock();
    private final FaultyResCache store;
    private final MapFile keeper;
    private final List<Member> members;
    private int serial;

    VillageSimulation(long seed, ResCache villageStore) {
        random = new Random(seed);
        store = new FaultyResCache(villageStore);
        keeper = open(store);
        members = IntStream.range(0, MEMBERS).mapToObj(Member::new).toList();
    }

    private MapFile open(ResCache on) {
        return MapFile.open(on, clock, Runnable::run);
    }

    void run(int steps) {
        members.subList(0, WITH_SECRETS).forEach(this::buildBase);
        for (int step = 0; step < steps; step++) {
            act(members.get(random.nextInt(MEMBERS)));
        }
        sync(members.get(LIAR));
        forgetTheLiar();
        List<Member> honest = members.subList(0, LIAR);
        for (int round = 0; !honest.stream().map(this::sync).toList().stream().allMatch(SyncReport::isEmpty); round++) {
            assertThat(round).as("rounds until nothing is new").isLessThan(4);
        }
        MapSnapshot village = keeper.refresh();
        assertThatMap(village).isConsistent();
        assertThat(village.gridCount()).isGreaterThan(BASE_DISTANCE);
        honest.forEach(member -> checkGround(member, village));
        honest.forEach(member -> checkMarkers(member, village));
        checkNothingSecretIsStored();
    }

    /** At the end of a long road of its own, which starts where everyone plays. */
    private void buildBase(Member member) {
        for (int x = 0; x >= -BASE_DISTANCE; x -= 2) {
            walk(member.map, x, SIDE * member.number);
        }
        member.map.edit(editor -> editor.addSecret(
                editor.addMarker("SECRET base", CLAY, place(-BASE_DISTANCE, SIDE * member.number))
                        .id(),
                150));
    }

    private void act(Member member) {
        int x = random.nextInt(SIDE);
        int y = random.nextInt(SIDE);
        int roll = random.nextInt(100);
        if (roll < 35) {
            syncOnABadLink(member);
        } else if (roll < 40) {
            member.offline = !member.offline;
        } else if (roll < 42) {
            forgetTheLiar();
        } else if (roll < 54 || member.number == LIAR) {
            importAround(member, x, y);
        } else if (roll < 68) {
            walk(member.map, x, y, random.nextInt(3));
        } else if (roll < 71 && !member.imports.isEmpty()) {
            String source = member.imports.remove(random.nextInt(member.imports.size()));
            member.map.edit(editor -> editor.forgetSource(source));
        } else if (roll < 73 && member.number < WITH_SECRETS) {
            member.map.addMarker("SECRET stash " + serial++, FLAG, place(-BASE_DISTANCE, SIDE * member.number));
            member.map.shareMarkers(
                    member.map.snapshot().markers().stream()
                            .map(LocatedMarker::marker)
                            .filter(marker -> marker.name().startsWith("SECRET"))
                            .map(Marker::id)
                            .toList(),
                    true);
        } else if (roll < 85) {
            addMarker(member, x, y);
        } else {
            editMarker(member);
        }
    }

    private void importAround(Member member, int x, int y) {
        long time = clock.millis() - (member.number == LIAR ? 0 : random.nextInt(200_000));
        int version = member.number == LIAR ? FALSE_VERSION : random.nextInt(3);
        String name = "file" + serial++;
        List<SourceGrid> grids = around(x, y)
                .map(at -> new SourceGrid(id(at.x(), at.y()), 1, at.x(), at.y(), time, ground(at.x(), at.y(), version)))
                .toList();
        update(member.map, new InMemorySource(name, grids, List.of()));
        member.imports.add(name);
    }

    private void addMarker(Member member, int x, int y) {
        walk(member.map, x, y, random.nextInt(3));
        switch (random.nextInt(3)) {
            case 0 -> member.map.offerMarker("Clay Pit", CLAY, place(x, y));
            case 1 -> member.map.addMarker("PRIVATE " + serial++, FLAG, place(x, y));
            default ->
                member.map.shareMarkers(
                        List.of(member.map
                                .addMarker("Flag " + serial++, FLAG, place(x, y))
                                .id()),
                        true);
        }
    }

    private void editMarker(Member member) {
        List<Marker> markers = List.copyOf(sharedMarkers(member.map.snapshot()));
        if (markers.isEmpty()) {
            return;
        }
        Marker marker = markers.get(random.nextInt(markers.size()));
        if (random.nextInt(3) == 0) {
            member.map.removeMarker(marker.id());
        } else {
            member.map.editMarker(marker.id(), "Renamed " + serial++, marker.style(), marker.place());
        }
    }

    private void forgetTheLiar() {
        String liar = members.get(LIAR).name;
        if (keeper.refresh().provenance().sources().stream()
                .anyMatch(source -> source.name().equals(liar))) {
            keeper.edit(editor -> editor.forgetSource(liar));
        }
    }

    private void syncOnABadLink(Member member) {
        if (member.offline) {
            return;
        }
        store.failCall(1 + random.nextInt(100), random.nextBoolean() ? Moment.BEFORE_ITS_WORK : Moment.AFTER_ITS_WORK);
        try {
            sync(member);
        } catch (MapException e) {
            assertThat(e).hasMessageContaining("as planned");
        } finally {
            store.stopFailing();
        }
    }

    @CanIgnoreReturnValue
    private SyncReport sync(Member member) {
        return new Sync(member.map, open(store), member.name, ImportOptions.DEFAULT).run(Progress.NONE);
    }

    /** The village has all that the member lets out, and the member all of the village's, each laid out as the world is. */
    private void checkGround(Member member, MapSnapshot village) {
        MapSnapshot own = member.map.snapshot();
        assertThatMap(own).isConsistent();
        SharedView view = Sharing.DEFAULT.applyTo(own);
        Map<GridId, Long> shared = entries(village).collect(toMap(GridEntry::id, GridEntry::fingerprint));
        assertThat(ids(member.map)).as(member.name).containsAll(shared.keySet());
        entries(own)
                .filter(entry -> view.shows(entry) && (shared.containsKey(entry.id()) || isVouchedFor(own, entry)))
                .forEach(entry -> assertThat(shared.get(entry.id()))
                        .as(
                                "%s: %s, from %s; in the village %s",
                                member.name,
                                entry,
                                own.provenance().sightings(entry.id()),
                                village.provenance().sightings(entry.id()))
                        .isEqualTo(entry.fingerprint()));

        for (int i = 0; i < SIDE * SIDE; i++) {
            int x = i % SIDE;
            int y = i / SIDE;
            assertThat(village.grid(id(x, y)).value())
                    .as(member.name)
                    .isNotEqualTo(Optional.of(ground(x, y, FALSE_VERSION)));
            if (isNextTo(village, x, y)) {
                assertThat(isNextTo(own, x, y))
                        .as("%s joins %s,%s as the village does", member.name, x, y)
                        .isTrue();
            }
        }
    }

    /** An import does not store what the map has newer, so after a forget a grid can have sources and none of their ground. */
    private static boolean isVouchedFor(MapSnapshot map, GridEntry entry) {
        return map.provenance().sightings(entry.id()).stream()
                .anyMatch(sighting -> sighting.fingerprint() == entry.fingerprint());
    }

    private static boolean isNextTo(MapSnapshot map, int x, int y) {
        Optional<SegmentGrid> east = map.locate(id(x, y)).map(at -> at.plus(1, 0));
        return east.isPresent() && east.equals(map.locate(id(x + 1, y)));
    }

    private static List<Marker> sharedMarkers(MapSnapshot map) {
        return Sharing.DEFAULT.applyTo(map).markers().stream()
                .map(LocatedMarker::marker)
                .filter(map::isShared)
                .toList();
    }

    private void checkMarkers(Member member, MapSnapshot village) {
        MapSnapshot own = member.map.snapshot();
        SharedView view = Sharing.DEFAULT.applyTo(own);
        Set<String> expected = village.markers().stream()
                .map(LocatedMarker::marker)
                .filter(marker -> view.shows(
                        new LocatedMarker(marker, own.resolve(marker.place()).orElseThrow())))
                .map(marker -> marker.name() + " " + marker.place())
                .collect(toSet());
        assertThat(sharedMarkers(own).stream().map(marker -> marker.name() + " " + marker.place()))
                .as(member.name)
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    /** In any record, live or dead. A grid's record and every row about it hold its id, and no name is compressed. */
    private void checkNothingSecretIsStored() {
        List<byte[]> telltales = new ArrayList<>(List.of("SECRET".getBytes(UTF_8), "PRIVATE".getBytes(UTF_8)));
        for (int member = 0; member < WITH_SECRETS; member++) {
            around(-BASE_DISTANCE, SIDE * member).forEach(at -> telltales.add(bytesOf(id(at.x(), at.y()))));
        }
        byte[] database = Bytes.concat(store.list("").stream()
                .map(name -> store.read(name).orElseThrow())
                .toArray(byte[][]::new));
        assertThat(Bytes.indexOf(database, bytesOf(id(0, 0))))
                .as("a grid that is no secret")
                .isPositive();
        assertThat(telltales).allMatch(bytes -> Bytes.indexOf(database, bytes) < 0);
    }

    private static byte[] bytesOf(GridId id) {
        return Longs.toByteArray(Long.reverseBytes(id.value()));
    }
}
