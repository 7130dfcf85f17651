package cairn.testkit.sessions;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.coord.SegmentTile;
import cairn.session.Alert;
import cairn.session.Member;
import cairn.session.SessionEvent;
import cairn.session.protocol.Kin;
import cairn.session.protocol.Meter;
import cairn.session.protocol.Speed;
import cairn.session.scene.SceneObject;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Vitals, kin and alerts, of a member that is not on screen. */
class WatchTest {
    @AutoClose
    private final CrewRig rig = CrewRig.inTheVillage(2);

    private final Member alt2 = rig.member("alt2");

    @Test
    void aCrewThatStandsTogetherHasItsMetersAndNoAlert() {
        rig.run(15);

        assertThat(Meter.values()).allMatch(meter -> alt2.meter(meter).orElse(0) > 0);
        assertThat(rig.events(SessionEvent.AlertRaised.class)).isEmpty();
    }

    @Test
    void anAttackRaisesEachOfItsAlertsOnceAndTheyEndAfterIt() {
        rig.operator.attack("alt2");
        rig.run(10);
        assertThat(alt2.alerts())
                .map(Alert::kind)
                .containsExactly(Alert.Kind.ATTACK, Alert.Kind.HEALTH, Alert.Kind.ANIMAL);
        assertThat(alt2.alerts().get(0).text()).isEqualTo("Attacked by Bear");
        assertThat(alt2.meter(Meter.HEALTH).orElseThrow()).isLessThan(1);

        rig.run(120);
        assertThat(alt2.alerts()).isEmpty();
        assertThat(rig.events(SessionEvent.AlertRaised.class))
                .filteredOn(raised -> raised.account().equals("alt2"))
                .hasSize(3);
    }

    @Test
    void aKindThatIsSwitchedOffIsNeitherRaisedNorListed() {
        rig.sessions.setAlertEnabled(Alert.Kind.ANIMAL, false);
        rig.operator.sendCreature("alt2", "gfx/kritter/wolf/wolf");
        rig.operator.sendStranger("alt2");
        rig.run(3);

        assertThat(alt2.alerts()).containsExactly(new Alert(Alert.Kind.STRANGER, "Stranger in sight"));
        assertThat(rig.events(SessionEvent.AlertRaised.class))
                .allMatch(raised -> raised.alert().kind() == Alert.Kind.STRANGER);
    }

    @Test
    void aPausedServerRaisesAnAlertWithinSecondsThatEndsWhenItAnswers() {
        rig.operator.setPaused(true);
        rig.run(7.5);
        assertThat(alt2.alerts()).map(Alert::kind).containsExactly(Alert.Kind.LINK);

        rig.operator.setPaused(false);
        rig.run(3);
        assertThat(alt2.alerts()).isEmpty();
    }

    @Test
    void aCheckSaysWithinThreeSecondsWhetherTheLinkLives() {
        alt2.checkLink();
        assertThat(alt2.isCheckingLink()).isTrue();
        rig.run(0.3);
        assertThat(alt2.isCheckingLink() || alt2.isLinkQuiet()).isFalse();

        rig.operator.setPaused(true);
        rig.run(0.3);
        alt2.checkLink();
        rig.run(2.5);
        assertThat(alt2.isCheckingLink()).isTrue();
        rig.run(0.7);
        assertThat(alt2.isCheckingLink()).isFalse();
        assertThat(alt2.isLinkQuiet()).isTrue();
    }

    @Test
    void kinAreNamedAndFollowARenaming() {
        rig.operator.rename("alt2", "Ragnhild");
        rig.operator.sendStranger("alt1");
        rig.run(3);

        assertThat(rig.member("alt1").kin()).map(Kin::name).contains("Ragnhild");
        assertThat(rig.sessions.scene().objects()).map(SceneObject::name).contains("Ragnhild", "Stranger");
    }

    @Test
    void aCrewIsNotIdleUntilTravelToTheHearthHasEndedOrBeenRefused() {
        rig.operator.attack("alt1");
        rig.run(1);
        SegmentTile before = rig.truly("alt1");
        rig.control.selectAll();
        rig.control.travelToHearth();
        rig.settle();

        assertThat(rig.truly("alt1")).as("in a fight").isEqualTo(before);
        assertThat(rig.truly("alt2")).isNotEqualTo(before);
        assertThat(alt2.location()).isPresent();
    }

    @Test
    void speedAndSwimmingChangeWhenThePlayerAsks() {
        alt2.setSpeed(Speed.CRAWL);
        alt2.setSwimming(true);
        rig.run(1);
        assertThat(alt2.speed()).contains(Speed.CRAWL);
        assertThat(alt2.isSwimming()).isTrue();

        alt2.setSwimming(false);
        rig.run(1);
        assertThat(alt2.isSwimming()).isFalse();
    }

    @Test
    void theLastWordOnSwimmingHoldsThoughTheServerHasNotAnsweredTheOneBefore() {
        alt2.setSwimming(true);
        alt2.setSwimming(false);
        rig.run(1);
        assertThat(alt2.isSwimming()).isFalse();

        alt2.setSwimming(true);
        alt2.setSwimming(true);
        rig.run(1);
        assertThat(alt2.isSwimming()).isTrue();
    }
}
