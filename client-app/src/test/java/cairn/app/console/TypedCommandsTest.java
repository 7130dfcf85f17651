package cairn.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.app.screen.Display;
import cairn.app.screen.Screen;
import cairn.mapfile.MapFile;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.resource.Resources;
import cairn.render.panel.Hud;
import com.google.common.base.Ticker;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TypedCommandsTest extends Ticker {
    private long nanos;

    @Override
    public long read() {
        return nanos;
    }

    @Test
    void aWaitHoldsBackTheLinesAfterItAndAFailureDoesNot() {
        try (MapFile map = MapFile.inMemory();
                Screen screen = new Screen(
                        Display.headless(),
                        Resources.none(),
                        Palette.builtIn(),
                        Runnable::run,
                        setup -> Hud.viewing(setup, map, new SegmentId(1), Map::of))) {
            Console console = new Console(Optional.empty(), screen, Runnable::run, this);
            TypedCommands typed = new TypedCommands(console, screen.hud());
            List.of(":wait never", ":wait 2", ":quit").forEach(typed::type);

            IntStream.range(0, 5).forEach(turn -> typed.advance());
            assertThat(console.isQuitting()).isFalse();
            nanos += Duration.ofSeconds(2).toNanos();
            IntStream.range(0, 2).forEach(turn -> typed.advance());
            assertThat(console.isQuitting()).isTrue();
        }
    }
}
