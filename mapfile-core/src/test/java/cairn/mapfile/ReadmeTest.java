package cairn.mapfile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ReadmeTest {
    private static final Pattern EXAMPLE = Pattern.compile("```java\\n(.*?)```\\s+This prints `(.*?)`", Pattern.DOTALL);
    private static final String PROGRAM = """
            import cairn.mapfile.*;
            import cairn.mapfile.coord.*;
            import cairn.mapfile.grid.*;
            import cairn.mapfile.marker.*;
            import java.util.List;

            class Example {
                public static void main(String[] arguments) {
                    EXAMPLE
                }
            }
            """;

    @Test
    void theExampleCompilesAndPrintsWhatItSays(@TempDir Path folder) throws IOException {
        Matcher example = EXAMPLE.matcher(Files.readString(Path.of("../README.md")));
        assertThat(example.find()).isTrue();
        Path source = Files.writeString(folder.resolve("Example.java"), PROGRAM.replace("EXAMPLE", example.group(1)));

        Process run = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();

        assertThat(run.inputReader(UTF_8).lines()).containsExactly(example.group(2));
    }
}
