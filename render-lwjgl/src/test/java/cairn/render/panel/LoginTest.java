package cairn.render.panel;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.session.protocol.Secret;
import org.junit.jupiter.api.Test;

class LoginTest {
    private final HudDriver player = new HudDriver();

    @Test
    void aPasswordLeadsThroughTheCharacterListIntoTheWorld() {
        logIn("ann", StubServer.PASSWORD);
        assertThat(player.sees()).contains("Who will ann play?", "Astrid", "Agnes");

        player.press("Down", "Enter");

        assertThat(player.sessions.member("ann").character()).contains("Agnes");
        assertThat(player.sees()).contains("Agnes", "ann · on screen", "Map");
        assertThat(player.tokens.accounts()).containsExactly("ann");
    }

    @Test
    void aLoginThatIsNotToBeRememberedLeavesNoToken() {
        player.click("Remember this login");
        logIn("ann", StubServer.PASSWORD);

        assertThat(player.onScreen()).isEqualTo("ann");
        assertThat(player.tokens.accounts()).isEmpty();
    }

    @Test
    void aWrongPasswordIsExplainedOnceAndCanBeTypedAgain() {
        logIn("ann", "guess");
        assertThat(player.reads()).containsOnlyOnce("wrong password");

        player.enter(StubServer.PASSWORD);

        assertThat(player.onScreen()).isEqualTo("ann");
    }

    @Test
    void aPasswordIsNeitherShownNorCopiedNorLeftInTheForm() {
        player.online("ann").press("L", "Tab");
        player.type("secret");
        player.press("Ctrl+A", "Ctrl+C");
        assertThat(player.sees()).contains("••••••").doesNotContain("secret");
        assertThat(player.clipboard()).isEmpty();

        player.press("Esc", "L");

        assertThat(player.sees()).contains("Password");
    }

    @Test
    void aSavedLoginIsOneClickAndTakesTwoToForget() {
        player.tokens.save("bob", Secret.of("token"));
        player.settle();
        player.click("bob");
        assertThat(player.sees()).contains("Борис");
        player.click("Log out");

        player.click("✕");
        assertThat(player.tokens.accounts()).containsExactly("bob");
        player.click("Forget bob");

        assertThat(player.tokens.accounts()).isEmpty();
        assertThat(player.sees()).doesNotContain("bob");
    }

    @Test
    void aPlainSessionNeedsThePlayersSaySo() {
        assertThat(player.plainChoices).isEmpty();

        player.click("Allow an unencrypted session");
        player.click("Allow an unencrypted session");

        assertThat(player.plainChoices).containsExactly(true, false);
    }

    @Test
    void everyoneStaysOnlineBehindTheLoginScreenAndEscapeGoesBack() {
        player.online("ann", "bob").press("2");
        player.click("Add account");
        assertThat(player.onScreen()).isEqualTo("nobody");
        assertThat(player.sees()).contains("ann · online", "bob · online", "Log in");

        player.press("Esc");

        assertThat(player.onScreen()).isEqualTo("bob");
    }

    @Test
    void anAccountThatIsOnlineIsRefusedOnTheForm() {
        player.online("ann").press("L");

        logIn("ann", StubServer.PASSWORD);

        assertThat(player.reads()).containsOnlyOnce("ann is already online");
    }

    @Test
    void theLoginScreenKeepsClicksFromTheWorld() {
        assertThat(player.clickAt(100, 500, 0, 0)).isTrue();

        assertThat(player.online("ann").clickAt(100, 500, 0, 0)).isFalse();
    }

    private void logIn(String account, String password) {
        player.enter(account);
        player.enter(password);
    }
}
