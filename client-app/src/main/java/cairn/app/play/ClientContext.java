package cairn.app.play;

import cairn.app.console.Script;
import cairn.app.loop.Activity;
import cairn.app.loop.Loop;
import cairn.app.loop.Terminal;
import cairn.app.screen.Display;
import cairn.app.screen.Screen;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.resource.Resources;
import cairn.render.panel.Hud;
import cairn.render.ui.Notifier;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Function;

/** The parts of a run that playing and viewing have in common. */
record ClientContext(
        Display display,
        Optional<Script> script,
        Resources resources,
        Palette palette,
        Terminal terminal,
        Executor background,
        RunScope scope) {

    Screen screen(Function<Hud.Setup, Hud> panels) {
        return scope.own(new Screen(display, resources, palette, background, panels));
    }

    /** Tells the player on the screen and, under a script, on standard error too. */
    Notifier notifier(Screen screen) {
        return script.isPresent()
                ? terminal.and(screen.hud().notifier())
                : screen.hud().notifier();
    }

    void run(Activity activity, Screen screen) {
        new Loop(activity, screen, script, terminal, background).run(scope::isInterrupted);
    }
}
