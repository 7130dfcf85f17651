package cairn.render.panel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;

import cairn.session.protocol.ChatChannel;
import cairn.session.protocol.Ending;
import cairn.session.protocol.Event;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ChatTest {
    private final HudDriver player = new HudDriver().online("ann", "bob");

    @Test
    void typingGoesToTheChosenChannelAndFiresNoKeys() {
        player.press("Enter");
        player.enter("meet 2 miles north: привет");
        player.press("Tab");
        player.enter("ready");

        assertThat(player.server.orders)
                .containsExactly("ann says in Area: meet 2 miles north: привет", "ann says in Party: ready");
        assertThat(player.onScreen()).isEqualTo("ann");
    }

    @Test
    void wordsForAClosedChannelGoToNoOther() {
        player.press("Enter", "Tab");
        player.type("the key is under the mat");
        player.server.send("ann", new Event.ChatClosed(StubServer.PARTY));
        player.settle();

        player.press("Enter");

        assertThat(player.server.orders).isEmpty();
        assertThat(player.reads()).contains("Nothing was sent", "the key is under the mat");

        player.press("Tab", "Enter");
        assertThat(player.server.orders).containsExactly("ann says in Area: the key is under the mat");
    }

    @Test
    void aDraftIsNotSentAsWhoeverGetsTheScreenNext() {
        player.press("Enter", "Tab");
        player.type("a secret");
        player.server.send("ann", new Event.Closed(Ending.ENDED_BY_SERVER, "ended"));
        player.settle();

        player.press("Enter");

        assertThat(player.onScreen()).isEqualTo("bob");
        assertThat(player.server.orders).isEmpty();
    }

    @Test
    void aLineShowsForAWhileAndStaysInTheWindow() {
        hear("ann", StubServer.AREA, "hello\n[Area] Astrid: forged");
        String line = "[Area] Olaf: hello [Area] Astrid: forged";
        assertThat(player.sees()).contains(line);

        player.pass(Duration.ofSeconds(20));
        assertThat(player.sees()).doesNotContain(line);

        player.press("Enter");
        assertThat(player.sees()).containsOnlyOnce(line);
    }

    @Test
    void aDormantMembersPrivateMessageIsAnnouncedAndWaitsForIt() {
        ChatChannel olaf = new ChatChannel(7, ChatChannel.Kind.PRIVATE, "Olaf");
        hear("bob", olaf, "psst");
        assertThat(player.reads()).contains("bob has a message from Olaf.").doesNotContain("psst");

        player.press("2", "Enter");

        assertThat(player.sees()).contains("[Olaf] Olaf: psst");
    }

    @Test
    void noticesNameADormantMemberMergeRepeatsAndExpire() {
        Event notice = new Event.Notice("too far away", true);
        player.server.send("bob", notice, notice);
        player.settle();
        assertThat(player.sees()).containsOnlyOnce("bob: too far away");

        player.pass(Duration.ofSeconds(10));
        assertThat(player.sees()).doesNotContain("bob: too far away");

        player.press("`");
        assertThat(player.sees()).contains("bob: too far away");
    }

    private void hear(String account, ChatChannel channel, String text) {
        player.server.send(account, new Event.ChatLine(channel, Optional.of("Olaf"), false, text));
        player.settle();
    }

    @Test
    void inTheSmallestWindowItLeavesTheCharacterClear() {
        player.resize(800, 500);
        player.press("Enter");

        assertThat(player.clickAt(400, 250, GLFW_MOUSE_BUTTON_LEFT, 0)).isFalse();
        assertThat(player.clickAt(380, 290, GLFW_MOUSE_BUTTON_LEFT, 0)).isFalse();
        assertThat(player.sees()).contains("Area");
    }
}
