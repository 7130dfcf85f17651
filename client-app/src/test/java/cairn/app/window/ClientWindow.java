package cairn.app.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import cairn.app.Main;
import cairn.render.settings.Settings;
import cairn.render.ui.Box;
import cairn.render.ui.Theme;
import cairn.tools.JavaCommand;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The real client in a process of its own. Every step waits until its result is on the screen, so that nothing depends on
 * how fast the machine is. The screen is read by the theme's accent, which marks main buttons, ticks and the character.
 */
final class ClientWindow implements AutoCloseable {
    static final int WIDTH = 900;
    static final int HEIGHT = 560;

    private static final int ACCENT = Theme.ACCENT & 0xFFFFFF;
    private static final int FLAG_RED = 0xF0483E;
    private static final int MINIMAP_X = WIDTH - 114;
    private static final int MINIMAP_Y = 114;
    private static final int TICK_X = 34;
    private static final int FIRST_ROW_Y = 40;
    private static final int ROW = 44;
    private static final int BELOW_CORNERS = 5;
    private static final int STEADY_LOOKS = 3;

    /** The main button of each form, told from the others by its width. */
    private enum Button {
        LOG_IN(320),
        PLAY(156),
        SAVE(97);

        final int width;

        Button(int width) {
            this.width = width;
        }
    }

    private final Desktop desktop;
    private final Path log;
    private final Process process;

    ClientWindow(Desktop desktop, Path home, String... options) throws IOException {
        this.desktop = desktop;
        this.log = home.resolve("client.log");
        try (Settings settings = Settings.load(home.resolve("settings.json"), Runnable::run)) {
            settings.putPlace("main", new Box(0, 0, WIDTH, HEIGHT));
        }
        List<String> command = JavaCommand.forTest(Main.class, "-Duser.home=" + home);
        command.addAll(List.of("play", "--home", home.toString()));
        command.addAll(List.of(options));
        ProcessBuilder builder = desktop.on(new ProcessBuilder(command));
        builder.environment().put("ALSOFT_DRIVERS", "null");
        process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    }

    void logIn(String account, String password) {
        startLogin(account);
        desktop.enter(password);
        play();
    }

    void logInBySavedToken(String account) {
        startLogin(account);
        play();
    }

    private void startLogin(String account) {
        awaitButton(Button.LOG_IN);
        desktop.focus("Cairn");
        desktop.enter(account);
    }

    /** By key, because the button moves while the list of characters is still arriving. */
    private void play() {
        awaitButton(Button.PLAY);
        desktop.press("Return");
        awaitSight("the character on the minimap", screen -> screen.applyAsInt(MINIMAP_X, MINIMAP_Y) == ACCENT);
    }

    /** The button under the switcher's only row. */
    void clickAddAccount() {
        desktop.click(130, FIRST_ROW_Y + ROW);
    }

    void clickTick(int row) {
        desktop.click(TICK_X, FIRST_ROW_Y + row * ROW);
    }

    void clickName(int row) {
        desktop.click(TICK_X + 80, FIRST_ROW_Y + row * ROW);
    }

    void awaitTicks(boolean... ticked) {
        awaitSight(
                "the ticks " + Arrays.toString(ticked),
                screen -> IntStream.range(0, ticked.length)
                        .allMatch(row ->
                                ticked[row] == (screen.applyAsInt(TICK_X - 3, FIRST_ROW_Y + row * ROW - 4) == ACCENT)));
    }

    void clickMinimap(int tilesEast, int tilesSouth) {
        desktop.click(MINIMAP_X + tilesEast, MINIMAP_Y + tilesSouth);
    }

    void markHere(String name) {
        desktop.press("n");
        awaitButton(Button.SAVE);
        desktop.enter(name);
    }

    boolean showsFlagOnCharacter() {
        return hasFlagOnCharacter(desktop.look());
    }

    void awaitFlagOnCharacter() {
        awaitSight("a flag where the character stands", ClientWindow::hasFlagOnCharacter);
    }

    private static boolean hasFlagOnCharacter(IntBinaryOperator screen) {
        return screen.applyAsInt(MINIMAP_X + 4, MINIMAP_Y - 12) == FLAG_RED;
    }

    void quit() throws InterruptedException {
        desktop.enter(":quit");
        assertThat(process.waitFor(Desktop.PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .as("the client quit")
                .isTrue();
        assertThat(process.exitValue()).as(output()).isZero();
    }

    private void awaitButton(Button button) {
        awaitSight("the button " + button, screen -> shows(button, screen));
    }

    /** Several times running, since a look can catch half of one frame and half of the next. */
    private void awaitSight(String what, Predicate<IntBinaryOperator> sight) {
        AtomicInteger running = new AtomicInteger();
        Desktop.awaitThat(what, () -> {
            running.set(sight.test(look()) ? running.get() + 1 : 0);
            return running.get() == STEADY_LOOKS;
        });
    }

    private IntBinaryOperator look() {
        assertThat(process.isAlive())
                .withFailMessage(() -> "the client died:\n" + output())
                .isTrue();
        return desktop.look();
    }

    private static boolean shows(Button button, IntBinaryOperator screen) {
        for (int y = BELOW_CORNERS + 1; y < HEIGHT; y++) {
            int run = 0;
            for (int x = 0; x < WIDTH; x++) {
                boolean lit = screen.applyAsInt(x, y) == ACCENT;
                if (!lit && Math.abs(run - button.width) <= 2 && isJustBelowTop(screen, x - run / 2, y)) {
                    return true;
                }
                run = lit ? run + 1 : 0;
            }
        }
        return false;
    }

    /** Only here does a row span a button: above it the corners are round, and below it the label cuts it up. */
    private static boolean isJustBelowTop(IntBinaryOperator screen, int x, int y) {
        return screen.applyAsInt(x, y - BELOW_CORNERS) == ACCENT
                && screen.applyAsInt(x, y - BELOW_CORNERS - 1) != ACCENT;
    }

    private String output() {
        return contentOf(log.toFile(), UTF_8);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
