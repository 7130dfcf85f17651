package cairn.tools.web;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Splitter;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** A headless browser with one page and its cache on. It can resolve no host name. */
abstract class Browser implements AutoCloseable {
    static final int PATIENCE_SECONDS = 90;

    /** Uncaught exceptions and, where the browser reports them, failed loads and refusals by the page's policy. */
    final List<String> errors = new CopyOnWriteArrayList<>();

    private final Process process;

    /** Skips the test if none of the programs is on the path. */
    Browser(List<String> programs, List<String> arguments, Path profile) throws IOException {
        Optional<Path> program = Splitter.on(File.pathSeparator)
                .splitToStream(System.getenv("PATH"))
                .flatMap(folder -> programs.stream().map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(program.isPresent(), programs.get(0) + " is not on the PATH");
        List<String> command = new ArrayList<>(List.of(program.orElseThrow().toString()));
        command.addAll(arguments);
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        // A killed browser leaves its temporary files behind.
        Stream.of("TMPDIR", "HOME").forEach(name -> builder.environment().put(name, profile.toString()));
        process = builder.start();
    }

    abstract void connect() throws Exception;

    abstract void resize(int width, int height, boolean phone) throws Exception;

    abstract void navigate(String url) throws Exception;

    /** The value of a script that gives a string. */
    abstract String run(String script) throws Exception;

    abstract void clickAt(int x, int y, int times) throws Exception;

    abstract void wheelAt(int x, int y, int delta) throws Exception;

    abstract void type(String text) throws Exception;

    abstract void pressDown() throws Exception;

    abstract String screenshotInBase64() throws Exception;

    /** Loads a page afresh, as by following a link from elsewhere. */
    final void open(String url, int width, int height, boolean phone) throws Exception {
        navigate("about:blank");
        waitFor("location.href === 'about:blank'");
        errors.clear();
        resize(width, height, phone);
        navigate(url);
    }

    @CanIgnoreReturnValue
    final JsonElement evaluate(String expression) throws Exception {
        return JsonParser.parseString(run("JSON.stringify((" + expression + ") ?? null)"));
    }

    final void waitFor(String condition) throws Exception {
        await(condition, () -> evaluate("Boolean(" + condition + ")").getAsBoolean());
    }

    /** The text of each element that matches. */
    final List<String> texts(String selector) throws Exception {
        return evaluate("[...document.querySelectorAll('" + selector + "')].map(each => each.textContent)")
                .getAsJsonArray()
                .asList()
                .stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    /** Presses the mouse on the middle of an element, so that it fails if something covers it. */
    final void click(String selector, int times) throws Exception {
        evaluate("document.querySelector('" + selector + "').scrollIntoView({block: 'nearest'})");
        JsonArray middle = evaluate("(box => [box.x + box.width / 2, box.y + box.height / 2])"
                        + "(document.querySelector('" + selector + "').getBoundingClientRect())")
                .getAsJsonArray();
        clickAt(middle.get(0).getAsInt(), middle.get(1).getAsInt(), times);
    }

    final void click(String selector) throws Exception {
        click(selector, 1);
    }

    final BufferedImage screenshot() throws Exception {
        return ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(screenshotInBase64())));
    }

    final void await(String what, Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + SECONDS.toNanos(PATIENCE_SECONDS);
        while (!condition.call()) {
            if (System.nanoTime() > deadline || !process.isAlive() || !errors.isEmpty()) {
                throw new AssertionError("gave up waiting for " + what + "; errors: " + errors);
            }
            Thread.sleep(25);
        }
    }

    @Override
    public final void close() {
        List<ProcessHandle> helpers = process.descendants().toList();
        process.destroyForcibly().onExit().join();
        helpers.forEach(ProcessHandle::destroyForcibly);
    }
}
