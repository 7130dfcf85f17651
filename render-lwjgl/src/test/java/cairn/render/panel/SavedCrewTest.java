package cairn.render.panel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_RIGHT;

import cairn.render.settings.Settings;
import cairn.session.protocol.Ending;
import cairn.session.protocol.Event;
import cairn.session.protocol.Secret;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class SavedCrewTest {
    private final Settings settings = Settings.inMemory();
    private final HudDriver evening = new HudDriver(settings).online("ann", "bob", "cat");

    @Test
    void oneClickBringsEveryoneBackAsTheyWere() {
        evening.click("Astrid", GLFW_MOUSE_BUTTON_RIGHT, 0);
        evening.click("Change character");
        evening.click("Agnes");
        evening.click("Play");
        evening.press("2");

        HudDriver morning = restart();
        morning.click("Log in ann, bob and cat again");
        morning.pass(Duration.ofSeconds(2));

        assertThat(morning.sessions.members())
                .extracting(member -> member.character().orElseThrow())
                .containsExactly("Agnes", "Борис", "Cedric");
        assertThat(morning.onScreen()).isEqualTo("bob");
    }

    @Test
    void whoWasLoggedOutIsLeftOutButWhoWasThrownOutIsNot() {
        evening.sessions.drop("bob");
        evening.server.send("cat", new Event.Closed(Ending.REFUSED, "banned"));
        evening.settle();

        assertThat(restart().sees()).contains("Log in ann and cat again");
    }

    @Test
    void loggingEveryoneOutAtOnceForgetsNobody() {
        evening.sessions.dropAll();
        evening.settle();

        assertThat(restart().sees()).contains("Log in ann, bob and cat again");
    }

    @Test
    void aPasswordTypedAsTheAccountIsNotSaved() {
        evening.press("L");
        evening.enter(StubServer.PASSWORD);
        evening.enter("dan");

        assertThat(evening.reads()).contains("wrong password");
        assertThat(settings.list("crew.Test server.online")).containsExactly("ann", "bob", "cat");
    }

    @Test
    void aNumberStaysWithItsAccount() {
        evening.sessions.drop("bob");
        evening.press("3");
        assertThat(evening.onScreen()).isEqualTo("cat");

        HudDriver morning = restart().online("cat", "bob");
        morning.press("2");
        assertThat(morning.onScreen()).isEqualTo("bob");
        morning.press("1");
        assertThat(morning.sees()).contains("ann is not online.");
    }

    @Test
    void aNumberCanBeGivenToAnotherAccount() {
        evening.click("Cedric", GLFW_MOUSE_BUTTON_RIGHT, 0);
        evening.click("Number key…");
        evening.click("1 (swap with ann)");

        evening.press("1");
        assertThat(evening.onScreen()).isEqualTo("cat");
        evening.press("3");
        assertThat(evening.onScreen()).isEqualTo("ann");
    }

    @Test
    void aGroupOutlivesARestart() {
        evening.click("Cedric", GLFW_MOUSE_BUTTON_LEFT, GLFW_MOD_SHIFT);
        evening.press("Ctrl+4");

        HudDriver morning = restart().online("bob", "cat", "ann");
        morning.press("Alt+4");

        assertThat(morning.selected()).containsExactly("ann", "cat");
        assertThat(morning.onScreen()).isEqualTo("bob");
    }

    private HudDriver restart() {
        HudDriver next = new HudDriver(settings);
        evening.tokens.accounts().forEach(account -> next.tokens.save(account, Secret.of("token")));
        next.settle();
        return next;
    }
}
