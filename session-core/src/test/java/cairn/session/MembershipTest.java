package cairn.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.session.SessionEvent.AnchorChanged;
import cairn.session.SessionEvent.Left;
import cairn.session.protocol.Ending;
import cairn.session.protocol.Event;
import cairn.session.protocol.LoginException;
import cairn.session.scene.Scene;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class MembershipTest {
    private final SessionsRig rig = new SessionsRig();
    private final Sessions sessions = rig.sessions;

    @Test
    void aSessionIsListedThroughEachOfItsStates() {
        rig.greeting = server -> server.answersRequests = false;
        Member ann = sessions.logIn("ann");
        rig.tick();
        assertThat(ann.describe()).isEqualTo("ann: connecting");

        rig.server("ann").send(new Event.Connected(true), new Event.CharactersOffered(SessionsRig.CHARACTERS));
        rig.tick();
        assertThat(ann.describe()).isEqualTo("ann: character list (on screen)");

        ann.play("astrid");
        rig.tick();
        assertThat(ann.describe()).isEqualTo("ann: loading (on screen)");

        rig.server("ann").answersRequests = true;
        rig.run(2);
        assertThat(ann.describe()).isEqualTo("ann: Astrid, 9 grids (on screen)");

        rig.server("ann").answersClose = false;
        sessions.drop("ann");
        rig.tick();
        assertThat(sessions.members()).extracting(Member::describe).containsExactly("ann: dead");

        rig.server("ann").end(Ending.LOGGED_OUT);
        rig.tick();
        assertThat(sessions.members()).isEmpty();
        assertThat(rig.eventsOf(Left.class)).containsExactly(new Left("ann", "logged out", false));
    }

    @Test
    void addPlaysTheFirstCharacterOrTheOneNamedEvenIfItIsOfferedLate() {
        rig.greeting = server -> server.send(new Event.Connected(true), new Event.CharactersOffered(List.of("Astrid")));
        sessions.add("ann");
        sessions.add("BOB", " björn the bold ");
        rig.run(1);
        rig.server("bob").send(new Event.CharactersOffered(SessionsRig.CHARACTERS));
        rig.run(1);

        assertThat(rig.server("ann").orders).containsExactly("play Astrid");
        assertThat(rig.server("bob").orders).containsExactly("play Björn the Bold");
    }

    @Test
    void aCharacterThatIsNeverOfferedEndsTheSessionAndNamesTheOthers() {
        sessions.add("ann", "Nobody");
        rig.run(6);

        assertThat(rig.eventsOf(Left.class))
                .containsExactly(
                        new Left("ann", "no character called Nobody (the account has: Astrid, Björn the Bold)", true));
    }

    @Test
    void aCharacterThatTheServerTurnsDownLeavesThePlayerAtTheList() {
        rig.greeting = rig.greeting.andThen(server -> server.admitsCharacters = false);
        Member ann = sessions.add("ann");
        rig.run(10);

        assertThat(ann.state()).isEqualTo(MemberState.CHARACTER_LIST);
        assertThat(rig.server("ann").orders).containsExactly("play Astrid");
    }

    @Test
    void noCharacterIsOnOfferBetweenLeavingTheWorldAndTheNextList() {
        Member ann = rig.online("ann", 0, 0);

        rig.server("ann").send(new Event.LeftWorld());
        rig.tick();

        assertThat(ann.characters()).isEmpty();
    }

    @Test
    void aFaultInOneSessionEndsThatSessionAlone() {
        Member ann = rig.online("ann", 0, 0);
        rig.online("bob", 1, 0);

        rig.server("bob").send(new Event.ObjectChanged(null));
        rig.run(1);

        assertThat(sessions.members()).containsExactly(ann);
        assertThat(rig.eventsOf(Left.class))
                .singleElement()
                .matches(left -> left.failed() && left.reason().contains("broke"));
    }

    @Test
    void addReachesOnlyAccountsWithAToken() {
        assertThat(sessions.users()).containsExactly("ann", "bob", "cat");
        assertThatThrownBy(() -> sessions.add("dan")).hasMessageStartingWith("no saved login for dan");
    }

    @Test
    void anAccountIsClaimedOnBothDoorsFromBeforeItsLoginStarts() {
        sessions.add("ann");

        assertThatThrownBy(() -> sessions.add("Ann")).hasMessage("ann is already online");
        assertThatThrownBy(() -> sessions.logIn("ANN", SessionsRig.PASSWORD.toCharArray(), false))
                .isInstanceOf(SessionException.class);
        assertThat(sessions.denial()).contains("ann is already online");
    }

    @Test
    void aSecondNameForALiveAccountIsRefusedBeforeItConnects() {
        rig.online("ann", 0, 0);
        FakeSession first = rig.server("ann");
        rig.aliases.put("ann@example.org", "ann");

        sessions.logIn("ann@example.org", SessionsRig.PASSWORD.toCharArray(), false);
        rig.run(1);

        assertThat(sessions.denial()).contains("ann is already online");
        assertThat(sessions.members()).extracting(Member::state).containsExactly(MemberState.PLAYING);
        assertThat(rig.server("ann")).isSameAs(first);
    }

    @Test
    void everyFailedAddKeepsTheTokenAndReleasesTheAccount() {
        List<Runnable> failures = List.of(
                () -> rig.loginFailure = Optional.of(new LoginException(LoginException.Reason.REFUSED, "no")),
                () -> rig.loginFailure = Optional.of(new LoginException(LoginException.Reason.UNREACHABLE, "down")),
                () -> rig.greeting = server -> server.end(Ending.NO_ANSWER),
                () -> rig.greeting = server -> {
                    throw new IllegalStateException("out of sockets");
                });
        for (Runnable failure : failures) {
            rig.loginFailure = Optional.empty();
            failure.run();
            sessions.add("ann");
            rig.run(0.2);
            assertThat(sessions.members()).isEmpty();
        }

        assertThat(rig.eventsOf(Left.class))
                .extracting(Left::reason)
                .containsExactly("no", "down", "ended: NO_ANSWER", "out of sockets");
        assertThat(sessions.users()).contains("ann");
    }

    @Test
    void anAccountAddedWhileItLogsOutWaitsItsTurn() {
        rig.online("ann", 0, 0);
        FakeSession old = rig.server("ann");
        old.answersClose = false;

        sessions.drop("ann");
        Member again = sessions.add("ann");
        rig.run(1);
        assertThat(rig.loginSeconds).hasSize(1);

        old.end(Ending.LOGGED_OUT);
        rig.run(1);
        assertThat(sessions.members()).containsExactly(again);
        assertThat(again.describe()).isEqualTo("ann: Astrid, 9 grids (on screen)");
    }

    @Test
    void aPasswordLoginSavesATokenOnlyWhenAsked() {
        sessions.logIn("Dan", SessionsRig.PASSWORD.toCharArray(), true);
        sessions.logIn("eve", SessionsRig.PASSWORD.toCharArray(), false);
        sessions.logIn("fay", "guess".toCharArray(), true);
        rig.run(1);

        assertThat(sessions.users()).containsExactly("ann", "bob", "cat", "dan");
        assertThat(sessions.members()).extracting(Member::account).containsExactly("dan", "eve");
        assertThat(sessions.denial()).contains("wrong password");
    }

    @Test
    void theLoginScreenIsAPlaceThatNobodyTakesBackUnasked() {
        Member ann = rig.online("ann", 0, 0);

        sessions.showLoginScreen();
        rig.online("bob", 1, 0);
        rig.server("ann").standAt(150, 50);
        rig.run(1);

        assertThat(sessions.anchor()).isEmpty();
        assertThat(sessions.scene()).isEqualTo(Scene.EMPTY);
        assertThat(ann.gridCount()).isEqualTo(12);

        Member dan = sessions.logIn("dan", SessionsRig.PASSWORD.toCharArray(), false);
        rig.run(1);
        assertThat(sessions.anchor()).contains(dan);
    }

    @Test
    void requestsForTheScreenAreCoalescedAndMoveTheSelection() {
        Member ann = rig.online("ann", 0, 0);
        Member bob = rig.online("bob", 1, 0);
        rig.online("cat", 2, 0);
        rig.events.clear();

        sessions.take("bob");
        sessions.take("ann");
        rig.tick();
        assertThat(rig.eventsOf(AnchorChanged.class)).isEmpty();

        sessions.take("cat");
        sessions.take("bob");
        assertThat(sessions.anchor()).contains(ann);
        rig.tick();
        assertThat(rig.eventsOf(AnchorChanged.class)).containsExactly(new AnchorChanged(Optional.of("bob")));
        assertThat(sessions.control().selection()).containsExactly(bob);
        assertThat(sessions.members()).extracting(Member::isDormant).containsExactly(true, false, true);
    }

    @Test
    void mainIsRefusedByItsOwnName() {
        assertThatThrownBy(() -> sessions.take("main")).hasMessageStartingWith("no session is called main");
        assertThatThrownBy(() -> sessions.take("dan")).hasMessage("no such session: dan");
    }

    @Test
    void theScreenPassesOnInTheTickThatItsHolderDiesAndAtLastToTheLoginScreen() {
        rig.online("ann", 0, 0);
        Member bob = rig.online("bob", 1, 0);

        rig.server("ann").end(Ending.ENDED_BY_SERVER);
        rig.tick();
        assertThat(sessions.anchor()).contains(bob);
        assertThat(sessions.control().selection()).containsExactly(bob);

        sessions.dropAll();
        rig.tick();
        assertThat(sessions.anchor()).isEmpty();
        assertThat(sessions.members()).isEmpty();
    }

    @Test
    void aHandOverCarriesOnAsTheSameCharacterInANewFrame() {
        Member ann = sessions.add("ann", "Björn the Bold");
        rig.run(1);
        rig.server("ann").show(7, "gfx/terobjs/trees/oak", 1, 1);
        rig.server("ann").frame = new FakeSession.Frame(0, 1, 0);

        rig.server("ann")
                .send(
                        new Event.HandedOver(),
                        new Event.Connected(true),
                        new Event.CharactersOffered(SessionsRig.CHARACTERS));
        rig.run(1);

        assertThat(ann.character()).contains("Björn the Bold");
        assertThat(ann.location().orElseThrow().x()).isEqualTo(150);
        assertThat(sessions.scene().objects()).hasSize(1);
        assertThat(rig.eventsOf(SessionEvent.Joined.class)).hasSize(1);
    }

    @Test
    void switchingCharacterWaitsForThePlayersChoice() {
        Member ann = rig.online("ann", 0, 0);

        ann.switchCharacter();
        rig.run(10);

        assertThat(ann.state()).isEqualTo(MemberState.CHARACTER_LIST);
        assertThat(ann.characters()).isEqualTo(SessionsRig.CHARACTERS);
        assertThatThrownBy(() -> ann.play("Nobody")).hasMessageStartingWith("no character called Nobody");
    }
}
