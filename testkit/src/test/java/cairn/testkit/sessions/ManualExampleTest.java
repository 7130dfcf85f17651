package cairn.testkit.sessions;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.session.Member;
import cairn.session.Sessions;
import cairn.testkit.link.LinkFaults;
import cairn.testkit.server.PracticeOptions;
import cairn.testkit.server.SimulatedServer;
import cairn.testkit.world.World;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs the example in the manual's page on sessions, which must be the same lines as the method here. */
class ManualExampleTest {
    private static final Path MANUAL = Path.of("../docs/sessions.md");
    private static final Path SOURCE = Path.of("src/test/java/cairn/testkit/sessions/ManualExampleTest.java");

    private static void example(PrintStream out) {
        var server = new SimulatedServer(World.generated(1), PracticeOptions.of(2), LinkFaults.NONE, 1);
        try (Sessions sessions = Sessions.open(server.connector(), server.tokens())) {
            Member scout = sessions.add("alt1");
            Member porter = sessions.add("alt2");
            sessions.tickUntilIdle(Duration.ofMinutes(1));
            scout.walkBy(40, 25);
            porter.follow(scout);
            sessions.tickUntilIdle(Duration.ofMinutes(5));
            out.println(scout.order() + ", " + porter.order()); // arrived, following alt1
        }
    }

    @Test
    void printsWhatItSaysThatItDoes() {
        var printed = new ByteArrayOutputStream();

        example(new PrintStream(printed, true, StandardCharsets.UTF_8));

        assertThat(printed.toString(StandardCharsets.UTF_8).strip()).isEqualTo("arrived, following alt1");
    }

    @Test
    void isTheOneInTheManual() throws IOException {
        List<String> shown = Files.readAllLines(MANUAL).stream()
                .dropWhile(line -> !line.equals("```java"))
                .skip(1)
                .takeWhile(line -> !line.equals("```"))
                .map(line -> line.strip().replace("System.out", "out"))
                .toList();

        assertThat(shown).hasSize(10);
        assertThat(Files.readAllLines(SOURCE)).map(String::strip).containsSequence(shown);
    }
}
