package cairn.render.panel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;

import cairn.session.protocol.Command;
import cairn.session.protocol.Ending;
import cairn.session.protocol.Event;
import cairn.session.protocol.FlowerMenu;
import cairn.session.protocol.ServerWindow;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GameDialogsTest {
    private static final FlowerMenu MENU = new FlowerMenu(7, List.of("Pet", "Giddyup!"));
    private static final ServerWindow.Field NAME = new ServerWindow.Field(11, "");
    private static final ServerWindow.CheckBox SURE = new ServerWindow.CheckBox(12, "I am sure", false);
    private static final ServerWindow.Button YES = new ServerWindow.Button(13, "Yes", true);
    private static final ServerWindow OATH = new ServerWindow(
            10,
            "Oath",
            List.of(
                    new ServerWindow.Label("Join the village?"),
                    NAME,
                    SURE,
                    YES,
                    new ServerWindow.Button(14, "Never", false)));

    private final HudDriver player = new HudDriver().online("ann", "bob");

    @Test
    void aMenuOpensAtThePointerAndTakesAClick() {
        player.pointAt(700, 300);
        openMenu();
        assertThat(player.find("Pet").x()).isBetween(700f, 750f);
        assertThat(player.find("Pet").y()).isBetween(300f, 330f);

        player.click("Pet");

        assertSent("ann", new Command.Choose(MENU, 0, 0));
        assertThat(player.sees()).doesNotContain("Pet");
    }

    @Test
    void aNumberChoosesAndDoesNotSwitchCharacter() {
        openMenu();
        player.press("9", "2");

        assertSent("ann", new Command.Choose(MENU, 1, 0));
        assertThat(player.onScreen()).isEqualTo("ann");
    }

    @Test
    void escapeAnotherClickOrAChangeOfScreenCancels() {
        openMenu();
        player.press("Esc");
        openMenu();
        assertThat(player.clickAt(400, 600, GLFW_MOUSE_BUTTON_LEFT, 0))
                .as("taken from the world")
                .isFalse();
        openMenu();
        player.sessions.take("bob");
        player.settle();

        assertSent("ann", new Command.CancelMenu(), new Command.CancelMenu(), new Command.CancelMenu());
    }

    @Test
    void everyPartOfAWindowCanBeAnswered() {
        show("ann", OATH);
        assertThat(player.sees()).contains("Oath", "Join the village?");

        player.click("Type, then press Enter");
        player.enter("Åsa 2");
        player.click("I am sure");
        player.click("Never");
        player.click("Yes");
        player.press("Esc");

        assertSent(
                "ann",
                new Command.Submit(NAME, "Åsa 2"),
                new Command.SetChecked(SURE, true),
                new Command.Press(YES),
                new Command.CloseWindow(OATH));
        assertThat(player.sees()).contains("Oath");
        show("ann");
        assertThat(player.sees()).doesNotContain("Oath");
    }

    @Test
    void questionsAtTheCharacterListCanBeAnsweredToo() {
        player.sessions.member("ann").switchCharacter();
        show("ann", OATH);
        player.click("Yes");
        openMenu();
        player.sessions.take("bob");
        player.settle();

        assertSent("ann", new Command.Press(YES), new Command.CancelMenu());
    }

    @Test
    void aWindowAtTheCharacterListGoesWithItsConnection() {
        player.sessions.member("ann").switchCharacter();
        show("ann", OATH);
        player.server.send("ann", new Event.Closed(Ending.LOST, "gone"));
        player.settle();

        assertThat(player.sees()).doesNotContain("Oath");
    }

    @Test
    void aDormantMembersWindowRaisesANoticeAndWaits() {
        show("bob", OATH);
        assertThat(player.reads())
                .contains("bob: a window is waiting for an answer: Oath", "waits for an answer")
                .doesNotContain("Join the village?");

        player.press("2");
        player.click("Yes");
        player.press("1");

        assertSent("bob", new Command.Press(YES));
        assertThat(player.sees()).doesNotContain("Join the village?");
    }

    private void openMenu() {
        player.server.send("ann", new Event.MenuChanged(Optional.of(MENU)));
        player.settle();
    }

    private void show(String account, ServerWindow... windows) {
        player.server.send(account, new Event.WindowsChanged(List.of(windows)));
        player.settle();
    }

    private void assertSent(String account, Command... commands) {
        assertThat(player.server.orders)
                .isEqualTo(Stream.of(commands)
                        .map(command -> account + " sends " + command)
                        .toList());
    }
}
