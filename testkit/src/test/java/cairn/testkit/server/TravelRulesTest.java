package cairn.testkit.server;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.wire.ObjectRecord.Delta;
import cairn.testkit.link.LinkFaults;
import cairn.testkit.world.Scenery;
import cairn.testkit.world.TileAccess;
import cairn.testkit.world.World;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What stops, slows and carries a character. */
class TravelRulesTest {
    private static final String ARCH = "gfx/terobjs/arch/";
    private static final SegmentTile FAR_OUT = new SegmentTile(World.SURFACE, -50, -50);

    private PracticeRig rig = new PracticeRig(2);
    private RawPlayer player = new RawPlayer(rig, 1);

    @ParameterizedTest
    @CsvSource({
        "deep,false", "odeep,false", "odeeper,false", "cave,false", "rocks/granite,false", "nil,false",
        "water,true", "owater,true", "bogwater,true", "deepcave,true", "deeptangle,true", "mine,true"
    })
    void groundStopsAWalkOrLetsItThrough(String tileset, boolean passes) {
        onOpenGround();
        rig.operator.paint(FAR_OUT.plus(5, 0), "gfx/tiles/" + tileset);

        assertThat(player.walkTo(FAR_OUT.plus(10, 0))).isEqualTo(FAR_OUT.plus(passes ? 10 : 4, 0));
    }

    @Test
    void nobodySqueezesBetweenTwoCornersOrCutsOne() {
        onOpenGround();
        rig.operator.paint(FAR_OUT.plus(1, 0), "gfx/tiles/deep");
        assertThat(player.walkTo(FAR_OUT.plus(30, 29))).isEqualTo(FAR_OUT);

        player.jumpTo(FAR_OUT);
        rig.operator.paint(FAR_OUT.plus(0, 1), "gfx/tiles/deep");
        assertThat(player.walkTo(FAR_OUT.plus(5, 5))).isEqualTo(FAR_OUT);
    }

    @ParameterizedTest
    @CsvSource({"paving/granite,2,18", "water,2,9", "paving/granite,0,6", "paving/granite,3,24"})
    void groundAndChosenSpeedSetThePace(String tileset, int speed, int tilesInFourSeconds) {
        onOpenGround();
        IntStream.range(0, 30).forEach(x -> rig.operator.paint(FAR_OUT.plus(x, 0), "gfx/tiles/" + tileset));
        player.client.tell("speedget", "set", Tto.of(speed));

        player.click(FAR_OUT.plus(40, 0), 1);
        rig.pass(4);

        assertThat(player.tile()).isEqualTo(FAR_OUT.plus(tilesInFourSeconds, 0));
    }

    @Test
    void aSwimmerEntersDeepWaterAndTires() {
        onOpenGround();
        rig.operator.paint(FAR_OUT.plus(2, 0), "gfx/tiles/deep");
        player.client.tell("scm", "act", Tto.of("swim"), Tto.of(0));

        assertThat(player.walkTo(FAR_OUT.plus(2, 0))).isEqualTo(FAR_OUT.plus(2, 0));
        rig.pass(5);

        assertThat(player.client.has("buff")).isTrue();
        assertThat(player.client.told("im", "tip")).contains(List.of(Tto.of("Stamina: 92%")));
    }

    @Test
    void aCliffStopsAWalk() {
        SegmentTile foot = IntStream.range(0, 300 * 300)
                .mapToObj(i -> new SegmentTile(World.SURFACE, i % 300, -(i / 300)))
                .filter(tile -> rig.operator.accessAt(tile.plus(1, 0)) == TileAccess.CLIFF)
                .filter(rig.operator::isOpenGround)
                .findFirst()
                .orElseThrow();
        player.jumpTo(foot);

        assertThat(player.walkTo(foot.plus(9, 0))).isEqualTo(foot);
    }

    @Test
    void aPalisadeIsCrossedOnlyAtAnOpenGate() {
        SegmentTile west = site(ARCH + "palisadebiggate");
        player.jumpTo(west.plus(-3, 3));
        assertThat(player.walkTo(west.plus(3, 3))).isEqualTo(west.plus(-1, 3));
        player.jumpTo(west.plus(-3, 0));
        assertThat(player.walkTo(west.plus(3, 0))).isEqualTo(west.plus(3, 0));
        assertThat(gateState()).isEqualTo(1);

        player.use(ARCH + "palisadebiggate", -1);

        assertThat(gateState()).isZero();
        assertThat(player.walkTo(west.plus(-3, 0))).isEqualTo(west.plus(1, 0));
    }

    @ParameterizedTest
    @CsvSource({"logcabin,16", "timberhouse,16", "stonestead,16", "stonetower,16", "windmill,16", "greathall,17"})
    void aDoorOpensOnlyToItsMeshAndLeadsBackOut(String building, int mesh) {
        SegmentTile inside = scenery(ARCH + building).leadsTo().orElseThrow();
        SegmentTile doorstep = PracticeRig.WORLD
                .grid(inside.grid())
                .orElseThrow()
                .scenery()
                .get(0)
                .leadsTo()
                .orElseThrow();
        assertThat(rig.operator.isOpenGround(doorstep)).isTrue();
        player.jumpTo(doorstep);

        player.use(ARCH + building, -1);
        assertThat(player.tile().segment()).isEqualTo(World.SURFACE);
        player.use(ARCH + building, mesh);
        assertThat(player.tile()).isEqualTo(inside);

        assertThat(player.walkTo(inside.plus(40, 0))).isEqualTo(inside.plus(4, 0));
        player.use(ARCH + building + "-door", mesh);
        assertThat(player.tile()).isEqualTo(doorstep);
    }

    @Test
    void aDoorIsOutOfReachFromBehindItsHouse() {
        SegmentTile cabin = site(ARCH + "logcabin");
        player.jumpTo(cabin.plus(0, -5));

        player.use(ARCH + "logcabin", 16);

        assertThat(player.tile()).isEqualTo(cabin.plus(0, -2));
    }

    @Test
    void theMineHasTwoLevelsAndAWayBackFromEach() {
        SegmentTile mouth = site("gfx/terobjs/minehole").plus(0, 3);
        player.jumpTo(mouth);

        player.use("gfx/terobjs/minehole", -1);
        SegmentTile foot = player.tile();
        assertThat(foot.segment()).isEqualTo(World.CAVES);
        player.walkTo(foot.plus(0, -3));
        player.walkTo(foot.plus(24, -3));
        player.use("gfx/terobjs/minehole", -1);
        assertThat(player.tile().segment()).isEqualTo(World.LOWER_CAVES);

        player.use("gfx/terobjs/ladder", -1);
        assertThat(player.tile().segment()).isEqualTo(World.CAVES);
        player.jumpTo(foot);
        player.use("gfx/terobjs/ladder", -1);
        assertThat(player.tile()).isEqualTo(mouth);
    }

    @Test
    void aHorseIsMountedByItsMenuWhichSwallowsOtherClicks() {
        String horse = "gfx/kritter/horse/stallion";
        SegmentTile beside = site(horse).plus(0, 3);
        player.jumpTo(beside);
        player.use(horse, -1);
        assertThat(player.walkTo(beside.plus(0, 5))).isEqualTo(beside);
        player.client.tell("sm", "cl", Tto.of(-1));
        rig.pass(0.1);
        assertThat(player.client.has("sm")).isFalse();

        player.use(horse, -1);
        player.choose("Giddyup!");

        assertThat(player.body().delta(Delta.FOLLOW).orElseThrow().u32())
                .isEqualTo(player.nearest(horse).id());
        assertThat(player.walkTo(beside.plus(0, 5))).isEqualTo(beside.plus(0, 5));
        player.click(beside, 3);
        rig.pass(0.1);
        assertThat(player.truth().mount()).isEmpty();
        assertThat(player.body().delta(Delta.FOLLOW).orElseThrow().i32()).isEqualTo(-1);
    }

    @Test
    void aBoatKeepsToWaterAndIsNotLeftAtSea() {
        String coracle = "gfx/terobjs/vehicle/coracle";
        SegmentTile mooring = site(coracle);
        IntStream.range(0, 11 * 11)
                .forEach(i -> rig.operator.paint(mooring.plus(i % 11 - 5, -2 - i / 11), "gfx/tiles/deep"));
        rig.operator.paint(mooring.plus(0, -10), "gfx/tiles/grass");
        player.jumpTo(mooring.plus(0, 1));
        player.use(coracle, -1);
        player.choose("Into the blue yonder!");
        assertThat(player.client.told("speedget", "cur")).containsExactly(List.of(Tto.of(-1)));

        player.walkTo(mooring.plus(0, -6));
        player.click(mooring, 3);
        assertThat(player.truth().mount()).contains(coracle);
        rig.operator.loseSession("alt1");
        rig.pass(0.1);
        player = new RawPlayer(rig, 1);
        assertThat(player.truth().mount()).contains(coracle);

        assertThat(player.walkTo(mooring.plus(0, -12))).isEqualTo(mooring.plus(0, -9));
        player.click(mooring.plus(0, -10), 3);
        assertThat(player.truth().mount()).isEmpty();
        assertThat(player.tile()).isEqualTo(mooring.plus(0, -10));
    }

    @Test
    void travelToTheHearthTakesAMomentAndAWalkCallsItOff() {
        SegmentTile hearth = player.tile();
        player.jumpTo(FAR_OUT);
        player.client.tell("gameui", "act", Tto.of("travel"), Tto.of("hearth"));
        player.walkTo(FAR_OUT);
        rig.pass(4);
        assertThat(player.tile()).isEqualTo(FAR_OUT);

        player.client.tell("gameui", "act", Tto.of("travel"), Tto.of("hearth"));
        rig.pass(4);

        assertThat(player.tile()).isEqualTo(hearth);
        assertThat(player.client.told("gameui", "prog"))
                .contains(List.of(Tto.of(75)))
                .endsWith(List.of());
    }

    private void onOpenGround() {
        rig = new PracticeRig(World.plain(), PracticeOptions.of(1), LinkFaults.NONE, 1);
        player = new RawPlayer(rig, 1);
        player.jumpTo(FAR_OUT);
    }

    private int gateState() {
        ByteReader state =
                player.nearest(ARCH + "palisadebiggate").delta(Delta.RESOURCE).orElseThrow();
        state.skip(3);
        return state.u8();
    }

    private static SegmentTile site(String resource) {
        return scenery(resource).at();
    }

    private static Scenery scenery(String resource) {
        return IntStream.range(0, 9)
                .mapToObj(i -> new SegmentGrid(World.SURFACE, (i + 1) % 3 - 1, (i / 3 + 1) % 3 - 1))
                .flatMap(at -> PracticeRig.WORLD.grid(at).orElseThrow().scenery().stream())
                .filter(scenery -> scenery.resource().equals(resource))
                .findFirst()
                .orElseThrow();
    }
}
