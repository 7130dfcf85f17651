package cairn.app.loop;

import cairn.app.console.PlayControls;
import cairn.app.screen.Screen;
import cairn.render.window.InputEvent;
import cairn.session.SessionEvent;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** A map with no login. It shows what another process records or imports meanwhile. */
public final class ViewActivity implements Activity {
    private static final double SECONDS_BETWEEN_REFRESHES = 1;

    private final Screen screen;
    private final Executor background;
    private CompletableFuture<?> refresh = CompletableFuture.completedFuture(null);
    private double sinceRefresh;

    public ViewActivity(Screen screen, Executor background) {

        this.screen = screen;
        this.background = background;
    }

    @Override
    public void handle(InputEvent event) {
        screen.world().handle(event);
    }

    @Override
    public List<SessionEvent> tick(double seconds) {
        sinceRefresh += seconds;
        if (sinceRefresh >= SECONDS_BETWEEN_REFRESHES && refresh.isDone()) {
            sinceRefresh = 0;
            refresh = CompletableFuture.runAsync(
                    screen.hud().map().orElseThrow()::refresh, background); // If it fails, the last snapshot stays.
        }
        screen.update(List.of(), seconds);
        return List.of();
    }

    @Override
    public Optional<PlayControls> controls() {
        return Optional.empty();
    }
}
