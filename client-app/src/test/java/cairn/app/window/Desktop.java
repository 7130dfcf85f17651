package cairn.app.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Splitter;
import com.google.common.base.Stopwatch;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.IntBinaryOperator;

/** An X display of its own, with a hand on its mouse and keyboard and an eye on its pixels. */
final class Desktop implements AutoCloseable {
    /** Only a failing test waits this long. */
    static final Duration PATIENCE = Duration.ofMinutes(2);

    private static final Duration GLANCE = Duration.ofMillis(100);

    // Offsets into the header of the XWD file in which Xvfb keeps the screen.
    private static final int HEADER_SIZE = 0;
    private static final int BYTES_PER_LINE = 48;
    private static final int COLOR_COUNT = 76;
    private static final int BYTES_PER_COLOR = 12;

    private final Process server;
    private final String display;
    private final Path screenFile;

    private Desktop(Process server, String display, Path screenFile) {
        this.server = server;
        this.display = display;
        this.screenFile = screenFile;
    }

    /** Skips the test where the tools are missing. */
    static Desktop startOrSkip(Path folder, int width, int height) throws IOException {
        for (String tool : List.of("Xvfb", "xdotool")) {
            assumeTrue(isInstalled(tool), tool + " is not installed, so no real window can be driven");
        }
        // Key repeat is off: on a loaded machine a key can stay down for a long time.
        Process server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-screen",
                        "0",
                        width + "x" + height + "x24",
                        "-fbdir",
                        folder.toString(),
                        "-nolisten",
                        "tcp",
                        "-noreset",
                        "-r")
                .redirectError(folder.resolve("xvfb.log").toFile())
                .start();
        String number = server.inputReader(UTF_8).readLine();
        assertThat(number)
                .as("Xvfb's display; it said: %s", Files.readString(folder.resolve("xvfb.log")))
                .isNotNull();
        return new Desktop(server, ":" + number, folder.resolve("Xvfb_screen0"));
    }

    private static boolean isInstalled(String tool) {
        return Splitter.on(File.pathSeparatorChar)
                .splitToStream(Strings.nullToEmpty(System.getenv("PATH")))
                .anyMatch(folder -> new File(folder, tool).canExecute());
    }

    /** Makes the process use this display, and no other. */
    ProcessBuilder on(ProcessBuilder process) {
        process.environment().put("DISPLAY", display);
        process.environment().remove("WAYLAND_DISPLAY");
        process.environment().remove("XDG_SESSION_TYPE");
        return process;
    }

    /** With no window manager, nothing else would give the window the keyboard. */
    void focus(String title) {
        xdotool("search", "--sync", "--onlyvisible", "--name", title, "windowfocus", "--sync");
    }

    /** Clicks, and takes the pointer away so that nothing stays lit. */
    void click(int x, int y) {
        xdotool("mousemove", String.valueOf(x), String.valueOf(y), "click", "1", "mousemove", "1", "1");
    }

    void press(String key) {
        xdotool("key", key);
    }

    void enter(String text) {
        xdotool("type", text);
        press("Return");
    }

    /** The screen as it is now: {@code 0xRRGGBB} by x and y. */
    IntBinaryOperator look() {
        try {
            ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(screenFile));
            int start = file.getInt(HEADER_SIZE) + file.getInt(COLOR_COUNT) * BYTES_PER_COLOR;
            int stride = file.getInt(BYTES_PER_LINE);
            file.order(ByteOrder.nativeOrder());
            return (x, y) -> file.getInt(start + y * stride + 4 * x) & 0xFFFFFF;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void awaitThat(String what, BooleanSupplier condition) {
        Stopwatch waited = Stopwatch.createStarted();
        while (!condition.getAsBoolean()) {
            assertThat(waited.elapsed()).as("the wait for " + what).isLessThan(PATIENCE);
            Uninterruptibles.sleepUninterruptibly(GLANCE);
        }
    }

    private void xdotool(String... arguments) {
        try {
            Process tool = on(new ProcessBuilder(Lists.asList("xdotool", arguments)))
                    .redirectErrorStream(true)
                    .start();
            if (!tool.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
                tool.destroyForcibly();
                throw new AssertionError("xdotool hung on " + arguments[0]);
            }
            assertThat(tool.exitValue())
                    .as(new String(tool.getInputStream().readAllBytes(), UTF_8))
                    .isZero();
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    @Override
    public void close() {
        server.destroy();
        server.onExit().join();
    }
}
