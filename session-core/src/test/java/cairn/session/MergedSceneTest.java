package cairn.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import cairn.mapfile.grid.ResourceRef;
import cairn.session.protocol.ChatChannel;
import cairn.session.protocol.Ending;
import cairn.session.protocol.Event;
import cairn.session.scene.ObjectKind;
import cairn.session.scene.Position;
import cairn.session.scene.Scene;
import cairn.session.scene.SceneCharacter;
import cairn.session.scene.SceneGrid;
import cairn.session.scene.SceneObject;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What the player sees and hears of several sessions. */
class MergedSceneTest {
    private static final String OAK = "gfx/terobjs/trees/oak";
    private static final ResourceRef CHOP = new ResourceRef("sfx/chop", 1);

    private final SessionsRig rig = new SessionsRig();
    private final Sessions sessions = rig.sessions;
    private final Member ann = rig.online("ann", 0, 0);
    private final Member bob = rig.online("bob", 2, 0);

    @Test
    void holdsOneCopyOfEachGridAndNamesEveryCharacter() {
        Scene scene = sessions.scene();

        assertThat(scene.grids()).extracting(SceneGrid::id).hasSize(15).doesNotHaveDuplicates();
        assertThat(scene.characters())
                .extracting(
                        SceneCharacter::account, SceneCharacter::at, SceneCharacter::onScreen, SceneCharacter::selected)
                .containsExactly(
                        tuple("ann", Position.centreOf(50, 50), true, true),
                        tuple("bob", Position.centreOf(250, 50), false, false));
    }

    @Test
    void groundIsLaidOnTheMapOnlyOnceItIsConfirmed() {
        rig.server("bob").sendGrid(new FakeSession.Frame(1, 0, 0), 2, 0);
        rig.tick();

        assertThat(bob.gridCount()).isEqualTo(10);
        assertThat(sessions.scene().grids()).hasSize(15);
    }

    @Test
    void anObjectShowsOnceInEveryTickAsItPassesBetweenSessions() {
        List<Runnable> steps = List.of(
                () -> rig.server("bob").show(7, OAK, -50, 10),
                () -> rig.server("ann").show(7, OAK, 150, 10),
                () -> sessions.take("bob"),
                () -> rig.server("bob").send(new Event.ObjectRemoved(7)));

        for (Runnable step : steps) {
            step.run();
            rig.tick();
            assertThat(trees()).containsExactly(new Position(150, 10));
        }
    }

    @Test
    void aSessionsObjectsLeaveWithItOrWithItsOffset() {
        rig.online("cat", 1, 0);
        rig.server("bob").show(7, OAK, 0, 0);
        rig.server("cat").show(8, OAK, 0, 0);
        rig.tick();
        assertThat(trees()).containsExactly(new Position(200, 0), new Position(100, 0));

        rig.server("bob").end(Ending.ENDED_BY_SERVER);
        rig.server("cat").rebase(new FakeSession.Frame(1, 0, 0));
        rig.tick();

        assertThat(trees()).isEmpty();
        assertThat(sessions.scene().grids()).hasSize(9);
    }

    @Test
    void aCharacterWithNoOffsetIsNamedOnlyWhereAnotherSeesItsBody() {
        rig.server("bob").rebase(new FakeSession.Frame(1, 0, 0));
        rig.tick();
        assertThat(sessions.scene().characters())
                .extracting(SceneCharacter::account)
                .containsExactly("ann");

        rig.server("ann").show(rig.server("bob").bodyId, "gfx/borka/body", 60, 50);
        rig.tick();

        assertThat(sessions.scene().characters())
                .extracting(SceneCharacter::account, SceneCharacter::at)
                .containsExactly(tuple("ann", Position.centreOf(50, 50)), tuple("bob", new Position(60, 50)));
    }

    @Test
    void anAnchorWithNoProvedBaseIsDrawnAloneAndTheCameraKeepsItsPlace() {
        sessions.take("bob");
        rig.server("bob").rebase(new FakeSession.Frame(0, 2, 0));
        rig.run(0.2);
        Scene unproved = sessions.scene();
        assertThat(unproved.map()).isEmpty();
        assertThat(unproved.characters()).extracting(SceneCharacter::at).containsExactly(Position.centreOf(50, 50));

        rig.run(2);

        assertThat(sessions.scene().shiftFrom(unproved)).contains(new Position(200, 0));
    }

    @Test
    void theViewCarriesOverAChangeOfAnchorOnlyWhereThereIsAnOffset() {
        rig.online("cat", 40, 40);
        Scene before = sessions.scene();

        sessions.take("bob");
        rig.tick();
        assertThat(sessions.scene().shiftFrom(before)).contains(Position.ZERO);

        sessions.take("cat");
        rig.tick();
        assertThat(sessions.scene().shiftFrom(before)).isEmpty();
    }

    @Test
    void onlyTheAnchorIsHeardAndASwitchFindsNoBacklog() {
        for (String account : List.of("ann", "bob")) {
            FakeSession server = rig.server(account);
            server.send(
                    new Event.Sound(CHOP, 0.5, 1),
                    new Event.EffectStarted(server.bodyId, CHOP),
                    new Event.EffectStarted(server.bodyId, new ResourceRef("gfx/fx/smoke", 1)));
        }
        rig.tick();
        sessions.take("bob");
        rig.run(1);

        assertThat(rig.eventsOf(SessionEvent.Sound.class))
                .containsExactly(
                        new SessionEvent.Sound(CHOP, 0.5, 1, Optional.empty()),
                        new SessionEvent.Sound(CHOP, 1, 1, Optional.of(Position.centreOf(50, 50))));
    }

    @Test
    void aNewMemberIsSilentFromItsFirstSound() {
        rig.greeting = server -> server.send(new Event.Connected(true), new Event.Sound(CHOP, 1, 1));

        sessions.add("cat");
        rig.run(1);

        assertThat(rig.eventsOf(SessionEvent.Sound.class)).isEmpty();
    }

    @Test
    void aDormantMemberChatsAndPassesOnNotices() {
        var area = new ChatChannel(5, ChatChannel.Kind.GROUP, "Area");
        rig.server("bob").send(new Event.ChatOpened(area), new Event.Notice("Too far.", true));
        for (int i = 0; i < 300; i++) {
            rig.server("bob").send(new Event.ChatLine(area, Optional.empty(), i == 299, "line " + i));
        }
        rig.tick();

        bob.say(area, "hello");

        assertThat(bob.chat())
                .hasSize(200)
                .endsWith(new ChatLine(area, "???", "line 298"), new ChatLine(area, "Astrid", "line 299"));
        assertThat(ann.chat()).isEmpty();
        assertThat(rig.notices()).containsExactly("bob: Too far.");
        assertThat(rig.server("bob").orders).containsExactly("say Area hello");
    }

    private List<Position> trees() {
        return sessions.scene().objects().stream()
                .filter(object -> object.kind() == ObjectKind.TREE)
                .map(SceneObject::at)
                .toList();
    }
}
