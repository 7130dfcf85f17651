package cairn.render.panel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ConsoleTest {
    private final HudDriver player = new HudDriver().online("ann");
    private final List<String> run = new ArrayList<>();

    @BeforeEach
    void nameTheCommands() {
        player.hud.useConsole(
                List.of(
                        new CommandHelp(":session add USER [CHAR]", "logs in"),
                        new CommandHelp(":session anchor USER", "switches"),
                        new CommandHelp(":walk DX DY", "walks")),
                run::add);
    }

    @Test
    void aColonOpensItAndTheAnswerShows() {
        player.enter(":walk 1 2");
        player.hud.print("ordered 1 of 1", false);
        player.settle();

        assertThat(run).containsExactly(":walk 1 2");
        assertThat(player.sees()).contains("ordered 1 of 1");
    }

    @Test
    void itsKeyOpensAndClosesItWithoutBeingTyped() {
        player.press("`");
        player.enter("walk 0 0");
        player.press("`");
        assertThat(player.sees()).doesNotContain(":walk 0 0");

        player.press("`");
        player.enter("walk 0 1");

        assertThat(run).containsExactly(":walk 0 0", ":walk 0 1");
    }

    @Test
    void historyGoesBackAndReturnsToTheDraft() {
        player.enter(":one");
        player.enter(":two");
        player.type(":dra");
        player.press("Up", "Up", "Up", "Down", "Down");
        player.enter("ft");
        player.press("Up", "Up", "Enter");

        assertThat(run).containsExactly(":one", ":two", ":draft", ":two");
    }

    @Test
    void helpNarrowsAsOneTypesAndTabCompletes() {
        player.type(":s");
        assertThat(player.sees()).contains("logs in", "switches").doesNotContain("walks");

        player.press("Tab");
        player.type("n");
        player.press("Tab");
        player.type("bob");
        assertThat(player.sees()).contains("switches").doesNotContain("logs in");
        player.press("Tab", "Enter");

        assertThat(run).containsExactly(":session anchor bob");
    }

    @Test
    void editsByWordAndPastesAsOneLine() {
        player.setClipboard("a\tb\r\n");
        player.type(":say wrong 🙂");
        player.press("Backspace", "Ctrl+Backspace", "Ctrl+V", "Home", "Right", "Shift+Right", "Delete", "Enter");

        assertThat(run).containsExactly(":ay a b");
    }
}
