package cairn.app.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import cairn.mapfile.palette.Palette;
import cairn.mapfile.resource.Resources;
import cairn.render.panel.Hud;
import cairn.render.panel.login.ServerInfo;
import cairn.session.MapLibrary;
import cairn.session.Sessions;
import cairn.session.TokenStore;
import cairn.testkit.link.LinkFaults;
import cairn.testkit.server.PracticeOptions;
import cairn.testkit.server.SimulatedServer;
import cairn.testkit.world.World;
import com.google.common.collect.Iterables;
import java.util.ArrayDeque;
import java.util.Queue;
import org.junit.jupiter.api.Test;

class ScreenTest {
    @Test
    void theLoginScreenNeedsNoFramesWhileNothingHappens() {
        var server = new SimulatedServer(World.generated(1), PracticeOptions.of(1), LinkFaults.NONE, 1);
        Queue<Runnable> background = new ArrayDeque<>();
        try (Display display = Display.headless();
                Sessions sessions = new Sessions(
                        server.connector(),
                        server.ticker(),
                        TokenStore.inMemory(),
                        MapLibrary.inMemory(),
                        Runnable::run);
                Screen screen = new Screen(
                        display,
                        Resources.none(),
                        Palette.builtIn(),
                        background::add,
                        setup -> Hud.playing(setup, sessions, new ServerInfo("test", "", false, allowed -> {})))) {
            assumeTrue(display.tryOpenGl(), "there is no OpenGL 3.3");
            for (int turn = 0; turn < 5; turn++) {
                screen.update(sessions.tick(), 1);
                screen.showFrame();
                Iterables.consumingIterable(background).forEach(Runnable::run);
            }

            screen.update(sessions.tick(), 1);

            assertThat(screen.isComplete()).isTrue();
            assertThat(screen.needsFrame()).isFalse();
        }
    }
}
