package cairn.tools;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.client.Sources;
import cairn.tools.home.Home;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs command lines in this process, with Cairn's home in a test's folder. */
public final class Cli {
    public static final Path FIXTURES = Path.of("../testkit/src/test/resources/maps");

    /** What a command line came to. */
    public record Result(int status, String out, String err) {
        public JsonObject json() {
            return JsonParser.parseString(succeeded().out).getAsJsonObject();
        }

        @CanIgnoreReturnValue
        public Result succeeded() {
            assertThat(status).as(err).isZero();
            return this;
        }

        /** Asserts the status, a message with these parts, and no result. */
        public void failed(int expectedStatus, String... parts) {
            assertThat(err).contains(parts).doesNotContain("internal error", "\tat ");
            assertThat(status).as(err).isEqualTo(expectedStatus);
            assertThat(out).isEmpty();
        }
    }

    /** Runs a command line, and returns its exit status. */
    public interface Program {
        int run(PrintWriter out, PrintWriter err, String... args);
    }

    private final Path folder;
    private final Program program;

    public Cli(Path folder, Program program) {
        this.folder = folder;
        this.program = program;
    }

    /** For the map commands. */
    public static Cli in(Path folder) {
        return new Cli(folder, MapMain::run);
    }

    /** Copies one of the shared exports into a folder. */
    public static Path fixture(Path folder, String name) {
        try {
            return Files.copy(
                    FIXTURES.resolve(name), Files.createDirectories(folder).resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The digest that the game's own map code gives for these fixtures. */
    public static List<String> listing(String name) throws IOException {
        return Files.readAllLines(FIXTURES.resolve(name + ".digest"));
    }

    public static MapSnapshot read(Path export) {
        MapFile map = MapFile.inMemory();
        assertThat(map.importFrom(Sources.at(export), ImportOptions.DEFAULT).leftOutCount())
                .isZero();
        return map.snapshot();
    }

    /** The map that commands use when they name none. */
    public Path defaultMap() {
        return new Home(folder.resolve("home")).mainMap();
    }

    @CanIgnoreReturnValue
    public Result run(Object... words) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] args = Stream.concat(Stream.of(words), Stream.of("--home", folder.resolve("home")))
                .map(String::valueOf)
                .toArray(String[]::new);
        int status = program.run(new PrintWriter(out), new PrintWriter(err), args);
        return new Result(status, out.toString(), err.toString());
    }
}
