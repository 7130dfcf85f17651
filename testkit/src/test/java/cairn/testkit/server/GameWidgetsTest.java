package cairn.testkit.server;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.wire.ObjectRecord.Delta;
import cairn.testkit.world.World;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The widgets that the server builds, and what it says through them. */
class GameWidgetsTest {
    private static final String BODY = "gfx/borka/body";

    private final PracticeRig rig = new PracticeRig(2);
    private final RawPlayer player = new RawPlayer(rig, 1);
    private final RawClient client = player.client;

    @Test
    void aLoginBuildsTheLiveServersTreeInItsOrder() {
        rig.pass(0.1);

        assertThat(String.join(" ", client.history))
                .isEqualTo("ccnt img charlist av ibtn gameui mapview inv epry chr inv ui/locptr:19 fmg frv buddy mchat"
                        + " im im im speedget pv scm ui/fadein:3 -ibtn -charlist -ccnt pchat");
    }

    @Test
    void anAttackOpensAFightAndCostsHealthUntilTheVictimGetsAway() {
        rig.operator.attack("alt1");
        rig.pass(3);
        Tto bear = player.nearest("gfx/kritter/bear/bear").wireId();
        assertThat(client.told("frv", "new")).map(arguments -> arguments.get(0)).containsExactly(bear);
        assertThat(client.has("fsess")).isTrue();
        assertThat(client.told("im", "tip")).contains(List.of(Tto.of("Health: 92/100/100")));

        player.jumpTo(player.tile().plus(0, -60));
        rig.pass(12);

        assertThat(client.told("frv", "del")).containsExactly(List.of(bear));
        assertThat(client.has("fsess")).isFalse();
        assertThat(client.told("im", "tip")).endsWith(List.of(Tto.of("Health: 100/100/100")));
    }

    @Test
    void aStrangerHasNoKinLabel() {
        rig.operator.sendStranger("alt1");
        rig.pass(1);

        assertThat(player.nearest(BODY).delta(Delta.RESOURCE_DATA)).isEmpty();
    }

    @Test
    void kinAreLabelledAndFollowARenamingAtTheIdol() {
        var other = new RawPlayer(rig, 2);
        other.jumpTo(new SegmentTile(World.SURFACE, 29, 26));
        rig.pass(1);
        ByteReader label = player.nearest(BODY).delta(Delta.RESOURCE_DATA).orElseThrow();
        assertThat(client.resources.get(label.u16())).isEqualTo("ui/obj/buddy");
        assertThat(List.of(label.u8(), label.u8())).containsExactly(5, 1);
        Tto kinId = Tto.of(label.i32());
        assertThat(client.told("buddy", "add").get(0)).startsWith(kinId, Tto.of("Alt2"));

        other.use("gfx/terobjs/villageidol", -1);
        other.client.tell("text", "activate", Tto.of("Björn"));
        other.client.press("Yes");
        rig.pass(1.5);

        assertThat(other.client.has("wnd")).isFalse();
        assertThat(client.told("buddy", "upd").get(0)).startsWith(kinId, Tto.of("Björn"));
    }

    @Test
    void anInvitationBringsOneWhoLeftThePartyBack() {
        var other = new RawPlayer(rig, 2);
        other.client.tell("pv", "leave");
        rig.pass(1);
        assertThat(other.client.has("pchat")).isFalse();

        player.use(BODY, -1);
        player.choose("Invite");
        assertThat(other.client.argumentsOf("wnd")).contains(Tto.of("Invitation"));
        other.client.press("Yes");
        rig.pass(0.1);

        assertThat(other.client.has("pchat")).isTrue();
    }

    @Test
    void aPausedServerSendsNothingAndThenCarriesOn() {
        player.click(player.tile().plus(0, -3), 1);
        rig.operator.setPaused(true);
        rig.pass(0.1);
        int received = client.received.size();
        rig.pass(45);
        assertThat(client.received).hasSize(received);
        assertThat(player.truth().walking()).isTrue();

        rig.operator.setPaused(false);
        rig.pass(2);

        assertThat(player.truth().walking()).isFalse();
    }
}
