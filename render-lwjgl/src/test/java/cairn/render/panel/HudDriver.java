package cairn.render.panel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UNKNOWN;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.resource.Resources;
import cairn.mapfile.store.InMemoryResCache;
import cairn.mapfile.store.ResCache;
import cairn.render.camera.Viewpoint;
import cairn.render.panel.login.ServerInfo;
import cairn.render.settings.Settings;
import cairn.render.ui.Box;
import cairn.render.ui.Clipboard;
import cairn.render.ui.KeyChord;
import cairn.render.window.InputEvent;
import cairn.session.MapLibrary;
import cairn.session.Member;
import cairn.session.SessionEvent;
import cairn.session.Sessions;
import cairn.session.TokenStore;
import cairn.session.protocol.Secret;
import cairn.session.scene.Position;
import com.google.common.base.Ticker;
import com.google.common.collect.Maps;
import com.google.common.reflect.Reflection;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.function.BooleanSupplier;

/**
 * Works the panels as a person would: by what they say, with clicks and keys. The clock is turned by hand, background
 * work runs between turns, and the map's store fails the test if the panels touch it themselves.
 */
final class HudDriver extends Ticker implements Viewpoint, Clipboard {
    static final int WIDTH = 1280;
    static final int HEIGHT = 800;

    private static final Duration TURN = Duration.ofMillis(50);

    final StubServer server = new StubServer();
    final TokenStore tokens = TokenStore.inMemory();
    final List<Boolean> plainChoices = new ArrayList<>();
    final TextCanvas canvas = new TextCanvas();
    final Map<Path, MapFile> savedMaps = new LinkedHashMap<>();
    final Settings settings;
    final MapFile map;
    final Sessions sessions;
    Hud hud;
    Position lookingAt = Position.ZERO;
    float contentScale = 1;
    int width = WIDTH;
    int height = HEIGHT;
    boolean diskIsStuck;
    int framesDrawn;

    private final Queue<Runnable> background = new ArrayDeque<>();
    private boolean inPanels;
    private long nanos;
    private String clipboard = "";

    HudDriver() {
        this(Settings.inMemory());
    }

    HudDriver(Settings settings) {
        this.settings = settings;
        map = MapFile.open(guarded(new InMemoryResCache()), Clock.systemUTC(), Runnable::run);
        sessions = new Sessions(
                server,
                this,
                tokens,
                new MapLibrary((genus, chrmap) -> chrmap.isEmpty()
                        ? map
                        : MapFile.open(new InMemoryResCache(), Clock.systemUTC(), Runnable::run)),
                background::add);
        hud = Hud.playing(setup(), sessions, new ServerInfo("Test server", "", false, plainChoices::add));
        settle();
    }

    /** Logs the accounts in by token. The first is on screen. */
    @CanIgnoreReturnValue
    HudDriver online(String... accounts) {
        for (String account : accounts) {
            tokens.save(account, Secret.of("token"));
            sessions.add(account);
        }
        pass(Duration.ofSeconds(2));
        return this;
    }

    void view(SegmentId segment) {
        hud = Hud.viewing(setup(), map, segment, () -> Maps.transformValues(savedMaps, saved -> () -> saved));
        settle();
    }

    /** Everything that the last frame says. */
    List<String> sees() {
        return canvas.labels.stream().map(TextCanvas.Label::text).toList();
    }

    /** The same as one string, so that a sentence is found however it was wrapped. */
    String reads() {
        return String.join(" ", sees());
    }

    /** Where the frontmost label with this text is. */
    Box find(String text) {
        assertThat(sees()).contains(text);
        return canvas.labels.get(sees().lastIndexOf(text)).box();
    }

    void click(String text) {
        click(text, GLFW_MOUSE_BUTTON_LEFT, 0);
    }

    void click(String text, int button, int modifiers) {
        Box label = find(text);
        clickAt(label.centreX(), label.centreY(), button, modifiers);
    }

    /** Returns whether the panels took the press. */
    @CanIgnoreReturnValue
    boolean clickAt(float x, float y, int button, int modifiers) {
        pointAt(x, y);
        boolean taken = send(new InputEvent.ButtonPressed(pixels(x), pixels(y), button, modifiers));
        send(new InputEvent.ButtonReleased(pixels(x), pixels(y), button, modifiers));
        pointAt(-1, -1);
        return taken;
    }

    void pointAt(float x, float y) {
        send(new InputEvent.PointerMoved(pixels(x), pixels(y)));
        settle();
    }

    void drag(float x, float y, float dx, float dy) {
        send(new InputEvent.ButtonPressed(pixels(x), pixels(y), GLFW_MOUSE_BUTTON_LEFT, 0));
        pointAt(x + dx, y + dy);
        send(new InputEvent.ButtonReleased(pixels(x + dx), pixels(y + dy), GLFW_MOUSE_BUTTON_LEFT, 0));
        pointAt(-1, -1);
    }

    void press(String... chords) {
        for (String name : chords) {
            KeyChord chord = name.equals("Esc")
                    ? KeyChord.of(GLFW_KEY_ESCAPE)
                    : KeyChord.parse(name).orElseThrow();
            stroke(chord, name.length() == 1 ? name.toLowerCase(Locale.ROOT) : "");
            settle();
        }
    }

    /** Types with no frame in between, each character after the key that a US keyboard has it on. */
    void type(String text) {
        text.codePoints()
                .mapToObj(Character::toString)
                .forEach(character ->
                        stroke(KeyChord.parse(character).orElse(KeyChord.of(GLFW_KEY_UNKNOWN)), character));
        settle();
    }

    void enter(String text) {
        type(text);
        press("Enter");
    }

    @CanIgnoreReturnValue
    boolean send(InputEvent event) {
        return inPanels(() -> hud.handle(event));
    }

    void settle() {
        pass(TURN.multipliedBy(12));
    }

    void pass(Duration time) {
        for (long turn = 0; turn < time.dividedBy(TURN); turn++) {
            nanos += TURN.toNanos();
            List<SessionEvent> events = sessions.tick();
            if (inPanels(() -> hud.update(events))) {
                inPanels(this::draw);
            }
            while (!diskIsStuck && !background.isEmpty()) {
                background.remove().run();
            }
        }
    }

    void resize(int pixelsWide, int pixelsHigh) {
        width = pixelsWide;
        height = pixelsHigh;
        send(new InputEvent.Exposed());
        settle();
    }

    String onScreen() {
        return sessions.anchor().map(Member::account).orElse("nobody");
    }

    List<String> selected() {
        return sessions.control().selection().stream().map(Member::account).toList();
    }

    private boolean draw() {
        canvas.begin(width, height, hud.scale(width, height, contentScale));
        hud.draw(canvas);
        framesDrawn++;
        return true;
    }

    private void stroke(KeyChord chord, String characters) {
        send(new InputEvent.KeyPressed(chord.key(), chord.modifiers(), false));
        characters.codePoints().forEach(codePoint -> send(new InputEvent.Typed(codePoint)));
        send(new InputEvent.KeyReleased(chord.key(), chord.modifiers()));
    }

    private double pixels(float points) {
        return points * canvas.scale();
    }

    private Hud.Setup setup() {
        return new Hud.Setup(
                settings, this, Palette.builtIn(), Resources.none(), background::add, () -> {}, this, this);
    }

    @CanIgnoreReturnValue
    private boolean inPanels(BooleanSupplier call) {
        inPanels = true;
        try {
            return call.getAsBoolean();
        } finally {
            inPanels = false;
        }
    }

    private ResCache guarded(ResCache store) {
        return Reflection.newProxy(ResCache.class, (proxy, method, arguments) -> {
            assertThat(inPanels)
                    .as("the UI thread called %s on the store", method.getName())
                    .isFalse();
            return method.invoke(store, arguments);
        });
    }

    @Override
    public long read() {
        return nanos;
    }

    @Override
    public Position centre() {
        return lookingAt;
    }

    @Override
    public double bearing() {
        return 0;
    }

    @Override
    public void lookAt(Position point) {
        lookingAt = point;
    }

    @Override
    public String clipboard() {
        return clipboard;
    }

    @Override
    public void setClipboard(String text) {
        clipboard = text;
    }
}
