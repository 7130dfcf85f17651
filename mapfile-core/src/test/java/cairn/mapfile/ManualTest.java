package cairn.mapfile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles the Java that the README and the manual show. */
final class ManualTest {
    private static final String JAVA = "```java\\n(.*?)```";
    private static final String IMPORTS = Stream.of(
                    "",
                    "client.",
                    "coord.",
                    "edit.",
                    "grid.",
                    "hmap.",
                    "marker.",
                    "palette.",
                    "picture.",
                    "query.",
                    "resource.",
                    "route.",
                    "share.")
            .map(name -> "import cairn.mapfile." + name + "*;")
            .collect(Collectors.joining(
                    "", "import java.nio.file.*; import java.util.*; import java.util.concurrent.*;", ""));

    @TempDir
    private Path folder;

    @Test
    void theReadmesExamplePrintsWhatItSays() throws IOException {
        Matcher example = Pattern.compile(JAVA + "\\s+This prints `(.*?)`", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("../README.md")));
        assertThat(example.find()).isTrue();

        assertThat(run("public static void main(String[] arguments) {" + example.group(1) + "}"))
                .containsExactly(example.group(2));
    }

    @Test
    void theEmbeddingPagesFragmentsCompile() throws IOException {
        List<String> fragments = Pattern.compile(JAVA, Pattern.DOTALL)
                .matcher(Files.readString(Path.of("../docs/embedding.md")))
                .results()
                .map(fragment -> "{" + fragment.group(1) + "}")
                .toList();

        assertThat(fragments).isNotEmpty();
        assertThat(run("""
                void fragments(MapFile map, MapSnapshot snapshot, Path path, Place place, CellKey key,
                        Executor executor, java.time.Instant lastWeek, Path annasExport, long revisionThatMyCacheHas) { %s }
                public static void main(String[] arguments) { System.out.println("compiled"); }
                """.formatted(String.join("\n", fragments)))).containsExactly("compiled");
    }

    private List<String> run(String members) throws IOException {
        Path source = Files.writeString(folder.resolve("Example.java"), IMPORTS + "class Example {" + members + "}");
        Process run = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        return run.inputReader(UTF_8).lines().toList();
    }
}
