package cairn.render.panel;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.render.settings.Layer;
import cairn.render.settings.Settings;
import cairn.render.ui.Box;
import cairn.render.ui.KeyChord;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HudTest {
    private final HudDriver player = new HudDriver().online("ann", "bob");

    @Test
    void anIdleWindowIsNotDrawnAgain() {
        player.press("M");
        player.pass(Duration.ofSeconds(10));
        int frames = player.framesDrawn;

        player.pointAt(30, 500);
        player.pass(Duration.ofSeconds(10));

        assertThat(player.framesDrawn).isEqualTo(frames);
        assertThat(player.hud.isSettled()).isTrue();
    }

    @Test
    void aBeginnerIsToldHowToWalkSwitchAndOpenTheMapUntilDismissingIt() {
        assertThat(player.reads()).contains("Click Walk", "2 Switch character", "M Map");

        player.click("✕");

        assertThat(player.reads()).doesNotContain("Click Walk").contains("M Map");
    }

    @Test
    void aKeyIsReboundByPressingItAndTakenFromWhatHadIt() {
        player.press("F10");
        player.click("Keys");
        player.click("M");
        player.press("N");
        assertThat(player.reads()).contains("“New marker” has lost the key N.");
        player.press("Esc", "M");
        assertThat(player.sees()).doesNotContain("Segments");

        player.press("N");

        assertThat(player.sees()).contains("Segments");
    }

    @Test
    void escapeGivesUpRebindingBeforeItClosesTheWindow() {
        player.press("F10");
        player.click("Keys");
        player.click("M");

        player.press("Esc");

        assertThat(player.sees()).contains("Restore the default keys").doesNotContain("Press a key…");
        assertThat(player.hud.keys().chord("map")).contains(KeyChord.of('M'));
    }

    @Test
    void settingsKeysAndWindowPlacesOutliveARestart(@TempDir Path home) {
        Path file = home.resolve("settings.json");
        HudDriver first = new HudDriver(Settings.load(file, Runnable::run));
        first.hud.keys().bind("settings", KeyChord.parse("F2").orElseThrow());
        first.press("F2");
        Box volume = first.find("Volume");
        first.drag(volume.x() + 200, volume.centreY(), -400, 0);
        first.click("Claims");
        Box title = first.find("Settings");
        first.drag(title.centreX(), title.centreY(), -100, 40);

        HudDriver second = new HudDriver(Settings.load(file, Runnable::run));
        second.press("F2");

        assertThat(second.find("Settings")).isEqualTo(title.moved(-100, 40));
        assertThat(second.settings.volume()).isZero();
        assertThat(second.settings.shows(Layer.CLAIMS)).isFalse();
    }

    @Test
    void aWindowLeftOnALargerScreenComesBackIntoSight() {
        player.settings.putPlace("Help", new Box(3000, 2000, 740, 460));

        player.press("F1");

        assertThat(player.sees()).contains("Mouse");
    }

    @Test
    void aDenseScreenHasTheSameLayoutInMorePixels() {
        Box before = player.find("Борис");
        player.contentScale = 2;
        player.resize(2 * HudDriver.WIDTH, 2 * HudDriver.HEIGHT);
        assertThat(player.canvas.scale()).isEqualTo(2);
        assertThat(player.find("Борис")).isEqualTo(before);

        player.click("Борис");

        assertThat(player.onScreen()).isEqualTo("bob");
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "40, 2000", "2000, 40", "320, 200"})
    void everyWindowSurvivesAnyScreen(int width, int height) {
        player.press("M", "F1", "F10", "N", "Esc", "`");
        player.hud.notifier().warn("long ".repeat(1000));

        player.resize(width, height);
        player.sessions.showLoginScreen();
        player.settle();
        player.resize(HudDriver.WIDTH, HudDriver.HEIGHT);

        assertThat(player.sees()).contains("Log in");
    }
}
