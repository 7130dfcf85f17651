package cairn.render.panel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_RIGHT;

import cairn.render.ui.Box;
import cairn.session.protocol.Ending;
import cairn.session.protocol.Event;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class SwitcherTest {
    private final HudDriver player = new HudDriver().online("ann", "bob", "cat");

    @Test
    void showsEachMembersState() {
        assertThat(player.sees()).contains("Astrid", "ann · on screen", "Борис", "bob · 10 tiles away");

        player.server.stand("bob", 80, 90);
        player.pass(Duration.ofSeconds(10));
        player.server.send("cat", new Event.Closed(Ending.LOST, "the server stopped answering"));
        player.settle();

        assertThat(player.sees()).contains("bob · 50 tiles away", "reconnecting");
    }

    @Test
    void aClickOrANumberMovesTheScreenAndTheSelection() {
        player.click("Борис");
        assertThat(player.onScreen()).isEqualTo("bob");

        player.press("3", "9");

        assertThat(player.onScreen()).isEqualTo("cat");
        assertThat(player.selected()).containsExactly("cat");
    }

    @Test
    void selectingLeavesTheScreenWhereItIs() {
        player.click("Cedric", GLFW_MOUSE_BUTTON_LEFT, GLFW_MOD_SHIFT);
        assertThat(player.selected()).containsExactly("ann", "cat");

        Box name = player.find("Astrid");
        player.clickAt(name.x() - 15, name.endY(), GLFW_MOUSE_BUTTON_LEFT, 0);
        assertThat(player.selected()).containsExactly("cat");

        player.press("Ctrl+A");
        assertThat(player.selected()).hasSize(3);
        assertThat(player.onScreen()).isEqualTo("ann");
    }

    @Test
    void theMenuChangesCharacterAndLogsOut() {
        player.click("Борис", GLFW_MOUSE_BUTTON_RIGHT, 0);
        player.click("Log out");
        assertThat(player.sees()).doesNotContain("Борис");

        player.click("Astrid", GLFW_MOUSE_BUTTON_RIGHT, 0);
        player.click("Change character");
        player.click("Agnes");
        player.click("Play");

        assertThat(player.sessions.member("ann").character()).contains("Agnes");
    }

    @Test
    void aChoiceForAMemberThatHasSinceGoneIsRefusedInWords() {
        player.click("Борис", GLFW_MOUSE_BUTTON_RIGHT, 0);
        player.sessions.drop("bob");

        player.click("Change character");

        assertThat(player.sees()).contains("no such session: bob");
    }

    @Test
    void aLongListScrollsToWhoeverTakesTheScreen() {
        player.online("dan", "eve", "fay", "gus", "hal", "ida", "jo", "kit", "lee")
                .resize(800, 500);
        assertThat(player.sees()).contains("Astrid").doesNotContain("leeson");

        player.sessions.take("lee");
        player.settle();

        assertThat(player.sees()).contains("leeson", "lee · on screen").doesNotContain("ann · 110 tiles away");
    }
}
