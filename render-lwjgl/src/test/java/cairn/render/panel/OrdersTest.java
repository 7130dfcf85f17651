package cairn.render.panel;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.session.Order;
import cairn.session.protocol.Command;
import cairn.session.protocol.Ending;
import cairn.session.protocol.Event;
import cairn.session.protocol.Speed;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class OrdersTest {
    private final HudDriver player = new HudDriver().online("ann", "bob");

    @Test
    void aRowFollowsItsOrderAndAKeyStopsIt() {
        player.press("Ctrl+A");
        player.sessions.control().walkBy(0, 20);
        player.settle();
        assertThat(player.sees()).contains("ann · walking · on screen");

        player.press("S");

        assertThat(player.reads()).doesNotContain("walking");
        assertThat(player.sessions.members()).noneMatch(member -> member.order().state() == Order.State.WALKING);
    }

    @Test
    void aSpeedGoesToThoseWhoCanReachIt() {
        player.server.send("ann", new Event.SpeedChanged(Optional.of(Speed.WALK), Optional.of(Speed.SPRINT)));
        player.server.send("bob", new Event.SpeedChanged(Optional.of(Speed.WALK), Optional.of(Speed.RUN)));
        player.press("Ctrl+A", "O");

        player.click("Sprint");

        assertThat(player.server.orders).containsExactly("ann sends " + new Command.SetSpeed(Speed.SPRINT));
        assertThat(player.reads()).contains("ordered 1 of 2 (bob: it can run at most)");
    }

    @Test
    void swimmingIsSwitchedOnlyWhereItDiffers() {
        player.server.send("ann", new Event.SwimmingChanged(true));
        player.press("Ctrl+A", "O");

        player.click("Swimming");

        assertThat(player.server.orders).containsExactly("bob sends " + new Command.ToggleSwimming());
    }

    @Test
    void travelToTheHearthAsksFirst() {
        player.press("O");
        player.click("Travel to the hearth…");
        assertThat(player.server.orders).isEmpty();

        player.click("Send ann home");

        assertThat(player.server.orders).containsExactly("ann sends " + new Command.TravelToHearth());
    }

    @Test
    void aRowSaysWhyItsWalkStopped() {
        player.sessions.member("bob").walkBy(0, 20);
        player.settle();

        player.server.send("bob", new Event.Closed(Ending.LOST, "no answer"));
        player.pass(Duration.ofSeconds(10));

        assertThat(player.sees()).anyMatch(text -> text.startsWith("stopped: the connection"));
    }
}
