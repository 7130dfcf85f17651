package cairn.app.addon;

import static org.lwjgl.glfw.GLFW.GLFW_MOD_ALT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SHIFT;

import cairn.app.addon.Sandbox.ApiFunction;
import cairn.app.screen.Screen;
import cairn.render.ui.Canvas;
import cairn.render.ui.Notifier;
import cairn.render.ui.UiTasks;
import cairn.render.view.Pick;
import cairn.render.window.InputEvent;
import cairn.session.ChatLine;
import cairn.session.SessionEvent;
import cairn.session.Sessions;
import cairn.session.scene.SceneCharacter;
import cairn.session.scene.SceneObject;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All the addons of the client. They are called on the loop's thread, and so never inside a map's writer. */
public final class Addons implements AutoCloseable {
    private static final List<String> BUTTONS = List.of("left", "right", "middle");

    /** An addon that claimed a press gets the pointer's events until that button is let go. */
    private record Grab(Addon addon, InputEvent.ButtonPressed press) {}

    private final List<Addon> addons = new ArrayList<>();
    private final Sessions sessions;
    private final Screen screen;
    private final MarkerApi markers;
    private final SightApi sight;
    private final DrawingApi drawing;
    private final Map<String, ApiFunction> api;
    private final Path folder;
    private final Notifier notifier;
    private final Consumer<String> speaker;
    private final UiTasks tasks;
    private @Nullable Grab grab;

    /** Loads the bundled addon and those in a folder. The speaker plays a sound by its name. */
    public Addons(
            Path folder,
            Sessions sessions,
            Screen screen,
            Notifier notifier,
            Consumer<String> speaker,
            Executor background) {
        this.folder = folder;
        this.sessions = sessions;
        this.screen = screen;
        this.notifier = notifier;
        this.speaker = speaker;
        tasks = new UiTasks(background, screen.display()::wake);
        markers = new MarkerApi(sessions, background, screen.display()::wake, notifier);
        sight = new SightApi(sessions);
        drawing = new DrawingApi(screen);
        api = ImmutableMap.<String, ApiFunction>builder()
                .putAll(new SessionApi(sessions, screen.world().camera()).functions())
                .putAll(markers.functions())
                .putAll(sight.functions())
                .putAll(drawing.functions())
                .put(
                        "cursor",
                        arguments -> pointAt(
                                screen.hud().pointerX() * screen.scale(),
                                screen.hud().pointerY() * screen.scale()))
                .buildOrThrow();
        replaceAll(AddonFile.findAll(folder, notifier::warn));
    }

    /** Reads the files in the background, and starts every addon afresh in a later tick. Its answer lists them. */
    public CompletableFuture<String> reload() {
        var answer = new CompletableFuture<String>();
        List<String> problems = new ArrayList<>();
        tasks.run(
                () -> AddonFile.findAll(folder, problems::add),
                files -> {
                    problems.forEach(notifier::warn);
                    replaceAll(files);
                    answer.complete("loaded " + String.join(", ", Lists.transform(addons, Addon::describe)));
                },
                answer::completeExceptionally);
        return answer;
    }

    public void tick(List<SessionEvent> events, double seconds) {
        tasks.deliver();
        for (SessionEvent event : events) {
            if (event instanceof SessionEvent.AnchorChanged change) {
                change.account().ifPresent(account -> tellAll("screen", account));
            } else if (event instanceof SessionEvent.Joined joined) {
                tellAll("joined", joined.account());
            } else if (event instanceof SessionEvent.Left left) {
                tellAll("left", left.account());
            } else if (event instanceof SessionEvent.AlertRaised raised) {
                tellAll("alert", raised.account(), SessionApi.describe(raised.alert()));
            } else if (event instanceof SessionEvent.Chat chat) {
                ChatLine line = chat.line();
                tellAll(
                        "chat",
                        chat.account(),
                        Map.of("channel", line.channel().title(), "speaker", line.speaker(), "text", line.text()));
            }
        }
        if (markers.catchUp()) {
            tellAll("markers");
            screen.invalidate();
        }
        if (addons.stream().anyMatch(addon -> addon.handles("appeared") || addon.handles("vanished"))) {
            sight.reportChanges(seconds, this::tellAll);
        }
        tellAll("tick", seconds);
    }

    /** Offers input that no panel took, and returns whether an addon claimed it. */
    public boolean handle(InputEvent event) {
        if (grab == null) {
            return event instanceof InputEvent.ButtonPressed press && offer(press);
        }
        if (event instanceof InputEvent.PointerMoved move) {
            grab.addon().tell("drag", click(grab.press(), move.x(), move.y()));
            screen.invalidate();
        } else if (event instanceof InputEvent.ButtonReleased release
                && release.button() == grab.press().button()) {
            grab.addon().tell("release", click(grab.press(), release.x(), release.y()));
            grab = null;
        }
        return event instanceof InputEvent.ButtonPressed;
    }

    public void draw(Canvas canvas) {
        drawing.lend(canvas, () -> tellAll("draw"));
    }

    @Override
    public void close() {
        addons.forEach(Addon::close);
        markers.close();
    }

    private boolean offer(InputEvent.ButtonPressed press) {
        if (press.button() >= BUTTONS.size()) {
            return false;
        }
        Map<String, Object> click = click(press, press.x(), press.y());
        for (Addon addon : addons) {
            if (addon.tell("press", click)) {
                grab = new Grab(addon, press);
                return true;
            }
        }
        return false;
    }

    private void replaceAll(List<AddonFile> files) {
        addons.forEach(Addon::close);
        addons.clear();
        grab = null;
        markers.forgetAnnounced();
        sight.forget();
        for (AddonFile file : files) {
            var addon = new Addon(file, new OwnApi(file.name(), screen, notifier, speaker), notifier);
            addons.add(addon);
            addon.start(api);
        }
    }

    private Map<String, Object> click(InputEvent.ButtonPressed press, double x, double y) {
        Map<String, Object> click = new HashMap<>(pointAt(x, y));
        click.put("button", BUTTONS.get(press.button()));
        click.put("shift", (press.modifiers() & GLFW_MOD_SHIFT) != 0);
        click.put("ctrl", (press.modifiers() & GLFW_MOD_CONTROL) != 0);
        click.put("alt", (press.modifiers() & GLFW_MOD_ALT) != 0);
        return click;
    }

    /** What lies under a pixel. */
    private Map<String, Object> pointAt(double x, double y) {
        Optional<Pick> pick = screen.world().pick(x, y);
        Optional<SceneObject> object = pick.flatMap(Pick::object);
        return Map.of(
                "x",
                x / screen.scale(),
                "y",
                y / screen.scale(),
                "ground",
                pick.map(hit -> Map.of("x", hit.ground().x(), "y", hit.ground().y())),
                "object",
                object.map(SceneObject::resource),
                "account",
                object.flatMap(this::accountOf));
    }

    private Optional<String> accountOf(SceneObject body) {
        return sessions.scene().characters().stream()
                .filter(character -> character.objectId() == body.id())
                .map(SceneCharacter::account)
                .findFirst();
    }

    private void tellAll(String event, Object... arguments) {
        addons.forEach(addon -> addon.tell(event, arguments));
    }
}
