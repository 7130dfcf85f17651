package cairn.render.panel;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_F1;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F10;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_GRAVE_ACCENT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_M;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_N;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.resource.Resources;
import cairn.render.camera.Viewpoint;
import cairn.render.mapview.MapViews;
import cairn.render.mapview.SavedMaps;
import cairn.render.mapview.edit.MarkerSpreadsheets;
import cairn.render.panel.crew.Switcher;
import cairn.render.panel.login.ServerInfo;
import cairn.render.settings.KeyBindings;
import cairn.render.settings.Layer;
import cairn.render.settings.Settings;
import cairn.render.ui.Box;
import cairn.render.ui.Canvas;
import cairn.render.ui.Clipboard;
import cairn.render.ui.Font;
import cairn.render.ui.InputRouter;
import cairn.render.ui.Menu;
import cairn.render.ui.Notifier;
import cairn.render.ui.Pane;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.ui.UiTasks;
import cairn.render.ui.WindowStack;
import cairn.render.ui.Workspace;
import cairn.render.ui.symbol.MarkerSymbols;
import cairn.render.ui.text.LogView;
import cairn.render.window.InputEvent;
import cairn.session.SessionEvent;
import cairn.session.SessionException;
import cairn.session.Sessions;
import cairn.session.scene.Scene;
import com.google.common.base.Ticker;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/**
 * The entry point to all the panels. Each turn of the loop offers it the input, calls {@link #update}, and calls
 * {@link #draw} if it draws a frame.
 *
 * <p>For the UI thread only. Nothing but {@link #close} waits for the disk, and nothing but {@link #draw} needs a canvas.
 */
public final class Hud implements AutoCloseable {
    /**
     * The panels' dependencies.
     *
     * @param background runs all work on the disk; an import keeps one of its threads until it ends
     * @param wake makes the loop turn, from any thread
     */
    public record Setup(
            Settings settings,
            Viewpoint viewpoint,
            Palette palette,
            Resources resources,
            Executor background,
            Runnable wake,
            Clipboard clipboard,
            Ticker ticker) {}

    private static final float LEAST_WIDTH = 800;
    private static final float LEAST_HEIGHT = 500;
    private static final float LEAST_SCALE = 0.5f;
    private static final float MINIMAP = 204;

    private final Settings settings;
    private final KeyBindings keys;
    private final LogView log = new LogView(Font.MONO);
    private final Notices notices;
    private final TextPanels textPanels = new TextPanels();
    private final Workspace workspace;
    private final MarkerSymbols symbols;
    private final HudMode mode;
    private final MapViews maps;
    private final ConsolePane console;
    private final Toolbar toolbar;
    private final InputDispatcher input;
    private final List<Shortcut> worldTools = new ArrayList<>();
    private final List<Shortcut> otherTools = new ArrayList<>();
    private boolean stale = true;

    private Hud(Setup setup, BiFunction<Workspace, KeyBindings, HudMode> modes) {
        settings = setup.settings();
        keys = new KeyBindings(settings);
        notices = new Notices(setup.ticker(), log);
        UiTasks tasks = new UiTasks(setup.background(), setup.wake());
        workspace = new Workspace(
                new InputRouter(), new WindowStack(settings), new Menu(), tasks, setup.clipboard(), notices);
        symbols = new MarkerSymbols(setup.resources(), tasks);
        mode = modes.apply(workspace, keys);
        maps = new MapViews(workspace, settings, mode.mapHost(), setup.palette(), setup.resources(), symbols);
        console = new ConsolePane(workspace, keys, log);
        toolbar = new Toolbar(keys, settings);
        input = new InputDispatcher(workspace, keys, mode, console::begin);
        bindTools();
    }

    public static Hud playing(Setup setup, Sessions sessions, ServerInfo server) {
        return new Hud(setup, (workspace, keys) -> new PlayMode(workspace, keys, setup, sessions, server));
    }

    /** Panels that only read the map, starting in one of its segments. */
    public static Hud viewing(Setup setup, MapFile map, SegmentId segment, SavedMaps others) {
        return new Hud(setup, (workspace, keys) -> new ViewMode(workspace, setup.viewpoint(), map, segment, others));
    }

    private void bindTools() {
        Pane options = new SettingsPane(workspace, settings, keys);
        Pane help = new HelpPane(mode, keys);
        WindowStack windows = workspace.windows();
        worldTools.add(Shortcut.bind(keys, "map", "Map", GLFW_KEY_M, maps::toggleWindow));
        if (!mode.mapHost().isOnlyViewing()) {
            worldTools.add(Shortcut.bind(keys, "mark", "New marker", GLFW_KEY_N, maps::markHere));
        }
        otherTools.add(Shortcut.bind(keys, ConsolePane.ACTION, "Console", GLFW_KEY_GRAVE_ACCENT, console::toggle));
        otherTools.add(Shortcut.bind(keys, "settings", "Settings", GLFW_KEY_F10, () -> windows.toggle(options)));
        otherTools.add(Shortcut.bind(keys, "help", "Help", GLFW_KEY_F1, () -> windows.toggle(help)));
        worldTools.addAll(mode.tools());
        worldTools.addAll(otherTools);
    }

    /** Sets the commands that the console completes, and the handler of typed lines. A line comes with its leading colon. */
    public void useConsole(List<CommandHelp> commands, Consumer<String> typedLine) {
        console.use(commands, typedLine);
    }

    /** Lets the map window take markers to a spreadsheet and back. */
    public void useSpreadsheets(MarkerSpreadsheets format) {
        maps.useSpreadsheets(format);
    }

    /** Writes in the console. An error also shows as a notice if the console has been closed since. */
    public void print(String text, boolean error) {
        if (error && !workspace.windows().isOpen(console)) {
            notices.warn(text);
        } else {
            log.add(text, error ? Theme.BAD : Theme.TEXT);
        }
        stale |= workspace.windows().isOpen(console);
    }

    public KeyBindings keys() {
        return keys;
    }

    public TextPanels textPanels() {
        return textPanels;
    }

    /** The pointer's place, in points. */
    public float pointerX() {
        return workspace.router().x();
    }

    public float pointerY() {
        return workspace.router().y();
    }

    public Notifier notifier() {
        return notices;
    }

    public MarkerSymbols markerSymbols() {
        return symbols;
    }

    /** The map that is on screen. */
    public Optional<MapFile> map() {
        return mode.mapHost().map();
    }

    public boolean isUnderPointer() {
        return workspace.router().isOverPanel();
    }

    /** What the world behind the panels should show. */
    public Scene scene() {
        return mode.scene();
    }

    /** Returns whether the event was the panels', and so is not the world's. Bound keys fire in here. */
    public boolean handle(InputEvent event) {
        if (event instanceof InputEvent.FilesDropped dropped) {
            maps.importFiles(dropped.files());
            stale = true;
            return true;
        }
        try {
            return input.handle(event);
        } catch (SessionException refusal) {
            notices.failed(refusal);
            return true;
        }
    }

    /** Processes a tick's events and finished background work. Returns whether the panels need drawing again. */
    public boolean update(List<SessionEvent> events) {
        settings.nextProblem().ifPresent(notices::warn);
        stale |= workspace.tasks().deliver();
        stale |= mode.update(events);
        stale |= maps.catchUp();
        stale |= notices.update();
        stale |= textPanels.update();
        stale |= input.takeChanged();
        return stale;
    }

    /** Whether the last frame shows everything, with no background work to come. */
    public boolean isSettled() {
        return !stale && workspace.tasks().isIdle();
    }

    /** Whether a notice, a question or an alert is waiting to be seen. */
    public boolean isUrgent() {
        return notices.isUndrawn() || mode.isUrgent();
    }

    /** Pixels to a point: the screen's own scale times the player's, but never so large that the panels do not fit. */
    public float scale(int pixelsWide, int pixelsHigh, float contentScale) {
        float fits = Math.min(pixelsWide / LEAST_WIDTH, pixelsHigh / LEAST_HEIGHT);
        return Math.max(LEAST_SCALE, Math.min(fits, contentScale * (float) settings.scale()));
    }

    /** Draws on a canvas that has been begun at {@link #scale}. */
    public void draw(Canvas canvas) {
        input.setScale(canvas.scale());
        input.settleFocus();
        Ui ui = new Ui(canvas, workspace.router());
        Box room = ui.screen().inset(Theme.MARGIN);
        Box middle = room.withoutLeft(Switcher.WIDTH + Theme.GAP).withoutRight(MINIMAP + Theme.GAP);
        mode.draw(ui);
        if (mode.showsWorld()) {
            if (settings.shows(Layer.MINIMAP)) {
                maps.drawMinimap(ui, room.right(MINIMAP).top(MINIMAP + 20));
            }
            float top = settings.shows(Layer.MINIMAP) ? MINIMAP + 20 + Theme.GAP : 0;
            textPanels.draw(ui, room.right(MINIMAP).withoutTop(top).withoutBottom(2 * (Theme.BAR + Theme.GAP)));
            toolbar.drawTips(ui, room.withoutBottom(Theme.BAR + Theme.GAP), mode.tips());
        }
        toolbar.drawButtons(ui, room, mode.showsWorld() ? worldTools : otherTools, mode.showsWorld());
        maps.drawProgress(ui, Box.around(room.centreX(), room.endY() - 120, 420, 44));
        workspace.windows().draw(ui);
        notices.draw(ui, mode.drawOnTop(ui, middle));
        workspace.menu().draw(ui);
        stale = ui.finish();
        if (stale) {
            workspace.tasks().wake();
        }
    }

    /** Cancels an import or export, and waits for the markers that are being saved. */
    @Override
    public void close() {
        maps.close();
    }
}
