package cairn.app.loop;

import cairn.app.console.Console;
import cairn.app.console.Script;
import cairn.app.console.ScriptRun;
import cairn.app.console.TypedCommands;
import cairn.app.screen.Display;
import cairn.app.screen.Screen;
import cairn.render.window.InputEvent;
import cairn.session.SessionEvent;
import cairn.session.SessionException;
import cairn.tools.cli.Failure;
import com.google.common.base.Ticker;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The one UI loop, the same for a window and for a headless script. A turn takes input, starts commands, ticks the
 * sessions and draws if the picture has changed. Nothing in a turn waits for the disk or the network.
 */
public final class Loop {
    private final Ticker clock = Ticker.systemTicker();
    private final FramePacer pacer = new FramePacer(clock);
    private final Activity activity;
    private final Screen screen;
    private final Display display;
    private final Terminal terminal;
    private final Console console;
    private final TypedCommands typed;
    private final @Nullable ScriptRun script;
    private long lastTick = clock.read();
    private boolean animating = true;
    private boolean hasDrawn;

    public Loop(Activity activity, Screen screen, Optional<Script> script, Terminal terminal, Executor background) {
        this.activity = activity;
        this.screen = screen;
        this.display = screen.display();
        this.terminal = terminal;
        console = new Console(activity.controls(), screen, background, clock);
        typed = new TypedCommands(console, screen.hud());
        this.script = script.map(lines -> new ScriptRun(lines, console, terminal::answer, display::wake))
                .orElse(null);
    }

    /** Turns until the script ends, the window is closed or {@code interrupted} says so. Throws if the script fails. */
    public void run(BooleanSupplier interrupted) {
        while (!console.isQuitting()) {
            if (display.shouldClose() || interrupted.getAsBoolean()) {
                if (script != null) {
                    throw new Failure(script.place() + ": stopped before the script's end");
                }
                return;
            }
            display.events(pacer.rest(animating)).forEach(this::handle);
            typed.advance();
            if (script != null && script.advance()) {
                return;
            }
            tick();
            draw();
        }
    }

    private void handle(InputEvent event) {
        pacer.noteActivity();
        if (!(event instanceof InputEvent.PointerMoved)) {
            screen.invalidate();
        }
        try {
            if (!screen.hud().handle(event)) {
                activity.handle(event);
            }
        } catch (SessionException refusal) {
            screen.hud().notifier().failed(refusal);
        }
    }

    private void tick() {
        long now = clock.read();
        List<SessionEvent> events = activity.tick((now - lastTick) / 1e9);
        lastTick = now;
        console.observe(events);
        if (script != null) {
            events.forEach(terminal::report);
        }
        if (!display.isMinimised()
                && (screen.isAnyoneWalking()
                        || (!display.isHeadless() && screen.hud().isUrgent())
                        || !screen.isComplete())) {
            pacer.noteActivity();
        }
    }

    private void draw() {
        boolean watched = display.isHeadless() ? isWorthLoading() : !display.isMinimised();
        animating = watched && screen.needsFrame();
        if (animating) {
            pacer.drawIfDue(this::showFrame);
        }
    }

    /** With nobody watching, frames are drawn only to load the view, and not for each step of a moving camera. */
    private boolean isWorthLoading() {
        return !screen.isComplete() && (!hasDrawn || screen.world().camera().isResting());
    }

    private void showFrame() {
        screen.showFrame();
        if (Boolean.getBoolean("cairn.trace") && (!hasDrawn || !screen.isComplete())) {
            terminal.notice("frame of " + screen.world().stats().cellsDrawn() + " cells");
        }
        hasDrawn = true;
    }
}
