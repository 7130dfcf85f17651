package cairn.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.session.Order;
import cairn.session.Sessions;
import cairn.testkit.link.LinkFaults;
import cairn.testkit.server.PracticeOptions;
import cairn.testkit.server.SimulatedServer;
import cairn.testkit.world.World;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OrderCommandsTest {
    private final SimulatedServer server =
            new SimulatedServer(World.plain(), PracticeOptions.of(3), LinkFaults.NONE, 1);

    @AutoClose
    private final Sessions sessions = Sessions.open(server.connector(), server.tokens());

    @BeforeEach
    void logIn() {
        sessions.users().forEach(sessions::add);
        sessions.tickUntilIdle(Duration.ofMinutes(1));
        sessions.control().selectAll();
    }

    @Test
    void aWalkDoesNotCountAMemberWhoseLinkHasJustDied() {
        server.operator().loseSession("alt2");

        assertThat(walk()).containsExactly("ordered 2 of 3 (alt2: the server is not answering)");
        assertThat(sessions.member("alt2").order().state()).isEqualTo(Order.State.NONE);
    }

    private List<String> walk() {
        List<String> answers = new ArrayList<>();
        ConsoleCommand walk = new OrderCommands(sessions, Runnable::run, server.ticker())
                .all()
                .get(0);
        CommandJob job = walk.action().apply(new CommandCall(walk.usage(), "10 0", answers::add));
        for (int tick = 0; tick < 100 && !job.isDone(); tick++) {
            server.advance(Duration.ofMillis(50));
            sessions.tick();
        }
        return answers;
    }
}
