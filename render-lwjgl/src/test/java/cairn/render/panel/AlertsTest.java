package cairn.render.panel;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.session.Member;
import cairn.session.MemberState;
import cairn.session.protocol.Ending;
import cairn.session.protocol.Event;
import cairn.session.protocol.GameObject;
import cairn.session.protocol.Meter;
import cairn.session.protocol.Motion;
import cairn.session.protocol.SessionPoint;
import java.time.Duration;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AlertsTest {
    private final HudDriver player = new HudDriver().online("ann", "bob", "cat");

    @Test
    void anAttackOnADormantMemberShowsAndOneKeyGoesThere() {
        player.server.send("bob", new Event.LinkChanged(true));
        player.server.send("cat", new Event.FightChanged(Set.of(900L)));
        player.settle();
        assertThat(player.sees()).contains("cat: Attacked");

        player.press("G");

        assertThat(player.onScreen()).isEqualTo("cat");
        assertThat(player.sees()).doesNotContain("cat: Attacked").contains("Attacked · on screen");
    }

    @Test
    void aRowFlashesForAWhileAndThenCostsNoFrames() {
        player.server.send("cat", new Event.FightChanged(Set.of(900L)));
        assertThat(framesIn(Duration.ofSeconds(4))).isGreaterThan(8);
        player.pass(Duration.ofSeconds(30));
        assertThat(framesIn(Duration.ofSeconds(4))).isZero();
    }

    @Test
    void harmThatIsOverStaysInViewUntilThePlayerHasLooked() {
        player.server.send("bob", new Event.MeterChanged(Meter.HEALTH, 1), new Event.MeterChanged(Meter.HEALTH, 0.4));
        player.pass(Duration.ofMinutes(1));
        assertThat(player.sessions.member("bob").alerts()).isEmpty();
        assertThat(player.sees()).contains("bob: Health fell to 40% earlier");

        player.press("2");

        assertThat(player.reads()).doesNotContain("Health fell");
    }

    @Test
    void aBearThatTheWholeCrewSeesTakesOneKeyPress() {
        var bear = new Event.ObjectChanged(
                GameObject.of(900, "gfx/kritter/bear/bear", SessionPoint.ofTiles(55, 55), Motion.STILL));
        Stream.of("ann", "bob", "cat").forEach(account -> player.server.send(account, bear));
        player.settle();
        assertThat(player.sees()).contains("ann, bob and cat: Bear in sight");

        player.press("G");

        assertThat(player.reads()).doesNotContain(": Bear in sight");
    }

    @Test
    void aMemberThatWasThrownOutIsNamedUntilThePlayerHasReadIt() {
        player.server.send("bob", new Event.Closed(Ending.REFUSED, "banned"));
        player.pass(Duration.ofMinutes(1));

        player.click("bob: banned");

        assertThat(player.sees()).doesNotContain("bob: banned");
    }

    @Test
    void aKindCanBeSwitchedOff() {
        player.press("F10");
        player.click("Alerts");
        player.click("An attack");

        player.server.send("cat", new Event.FightChanged(Set.of(900L)));
        player.settle();

        assertThat(player.reads()).doesNotContain("Attacked");
        assertThat(player.sessions.member("cat").alerts()).isEmpty();
    }

    @Test
    void pointingAtTheBarsGivesTheFigures() {
        player.server.send(
                "bob",
                new Event.MeterChanged(Meter.HEALTH, 0.86),
                new Event.MeterChanged(Meter.STAMINA, 1),
                new Event.MeterChanged(Meter.ENERGY, 0.5));
        player.settle();

        player.pointAt(205, player.find("Борис").centreY());

        assertThat(player.sees()).contains("health 86% · stamina 100% · energy 50%");
    }

    @Test
    void anOutageKeepsTheWorldAndTheSelectionAndOffersARetry() {
        player.press("2", "Ctrl+A");
        Stream.of("ann", "bob", "cat")
                .forEach(account -> player.server.send(account, new Event.Closed(Ending.LOST, "no answer")));
        player.pass(Duration.ofMillis(100));
        assertThat(player.sees()).contains("Retry now", "Map");

        player.click("Retry now");

        assertThat(player.sessions.members()).extracting(Member::state).containsOnly(MemberState.PLAYING);
        assertThat(player.onScreen()).isEqualTo("bob");
        assertThat(player.selected()).hasSize(3);
    }

    private int framesIn(Duration time) {
        int before = player.framesDrawn;
        player.pass(time);
        return player.framesDrawn - before;
    }
}
