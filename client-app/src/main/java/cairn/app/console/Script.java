package cairn.app.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.fault.MapException;
import cairn.tools.cli.Failure;
import com.google.common.base.CharMatcher;
import com.google.common.io.ByteStreams;
import com.google.common.io.CountingInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Console commands, one a line, in UTF-8. Blank lines and those that open with {@code #} are skipped. A file is read
 * whole before it runs, and a stream as its lines come.
 */
public final class Script {
    /** A command, and its place for a message to name. */
    record Line(String place, String text) {}

    private static final int MOST_BYTES = 16 << 20;

    private final String name;
    private final Queue<Line> lines = new ConcurrentLinkedQueue<>();
    private final CompletableFuture<Void> read = new CompletableFuture<>();

    private Script(String name) {
        this.name = name;
    }

    public static Script of(Path file) {
        Script script = new Script(file.toString());
        try (InputStream in = Files.newInputStream(file)) {
            script.readAll(in, () -> {});
            return script;
        } catch (IOException e) {
            throw MapException.io("read", file, e);
        }
    }

    /** Reads on a thread of its own, which calls {@code wake} for each line. */
    public static Script of(InputStream in, String name, Runnable wake) {
        Script script = new Script(name);
        Thread reader = new Thread(
                () -> {
                    try {
                        script.readAll(in, wake);
                    } catch (IOException | Failure e) {
                        script.read.completeExceptionally(e);
                    }
                    wake.run();
                },
                "cairn-script");
        reader.setDaemon(true);
        reader.start();
        return script;
    }

    /** Whether a line read so far looks at what is drawn. */
    public boolean needsDrawing() {
        return lines.stream().map(Line::text).anyMatch(Console::needsDrawing);
    }

    Optional<Line> next() {
        return Optional.ofNullable(lines.poll());
    }

    /** Throws if it ends because the rest cannot be read. */
    boolean isOver() {
        boolean over = read.isDone() && lines.isEmpty();
        if (over) {
            read.join();
        }
        return over;
    }

    private void readAll(InputStream in, Runnable wake) throws IOException {
        var counted = new CountingInputStream(ByteStreams.limit(in, MOST_BYTES + 1));
        var reader = new LineNumberReader(new InputStreamReader(counted, UTF_8));
        for (String line = reader.readLine(); line != null; line = reader.readLine()) {
            String place = name + ", line " + reader.getLineNumber();
            String text = CommandCall.SPACE.trimFrom(line);
            if (counted.getCount() > MOST_BYTES) {
                throw new Failure(name + " is larger than " + (MOST_BYTES >> 20) + " MB, which no script may be");
            }
            if (!text.isEmpty() && !text.startsWith("#")) {
                if (CharMatcher.anyOf("\0\ufffd").matchesAnyOf(text)) {
                    throw new Failure(place + " is not UTF-8 text: save the script as UTF-8");
                }
                lines.add(new Line(place, text));
                wake.run();
            }
        }
        read.complete(null);
    }
}
