package cairn.app.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.app.Main;
import cairn.tools.JavaCommand;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Cairn in a process of its own, with no display, for what a test cannot do to its own: signals and environments. */
final class Child implements AutoCloseable {
    private final Process process;
    private final BufferedReader output;
    private final StringBuilder transcript = new StringBuilder();

    Child(Path folder, Map<String, String> environment, Object... words) throws IOException {
        List<String> command = JavaCommand.forTest(Main.class);
        Stream.of(words).map(String::valueOf).forEach(command::add);
        command.addAll(List.of("--home", folder.resolve("home").toString()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"));
        builder.environment().putAll(environment);
        process = builder.start();
        output = process.inputReader(UTF_8);
    }

    void type(String lines) throws IOException {
        process.getOutputStream().write(lines.getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    /** Reads on to the first line that holds this text. */
    @CanIgnoreReturnValue
    String await(String text) throws IOException {
        for (String line = output.readLine(); line != null; line = output.readLine()) {
            transcript.append(line).append('\n');
            if (line.contains(text)) {
                return line;
            }
        }
        throw new AssertionError("it ended without saying " + text + ":\n" + transcript);
    }

    /** Asks it to end, as {@code kill} does, and returns its status. */
    @CanIgnoreReturnValue
    int terminate() throws InterruptedException {
        process.toHandle().destroy();
        return status();
    }

    int status() throws InterruptedException {
        return process.waitFor();
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }
}
