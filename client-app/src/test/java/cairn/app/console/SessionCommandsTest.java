package cairn.app.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.session.SessionEvent;
import cairn.session.Sessions;
import cairn.testkit.link.LinkFaults;
import cairn.testkit.server.PracticeOptions;
import cairn.testkit.server.SimulatedServer;
import cairn.testkit.world.World;
import com.google.common.collect.Iterables;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class SessionCommandsTest {
    private final SimulatedServer server =
            new SimulatedServer(World.plain(), PracticeOptions.of(1), LinkFaults.NONE, 1);
    private final Map<String, SessionEvent.Left> departures = new HashMap<>();

    @AutoClose
    private final Sessions sessions = Sessions.open(server.connector(), server.tokens());

    @Test
    void aLoginThatIsCancelledInThePanelsSaysSo() {
        ConsoleCommand add = Iterables.find(
                new SessionCommands(sessions, departures, server.ticker()).all(),
                command -> command.name().contains("add"));
        CommandJob job = add.action().apply(new CommandCall(add.usage(), "alt1", answer -> {}));

        sessions.drop("alt1");
        assertThat(job.isDone()).isFalse();
        Iterables.filter(sessions.tick(), SessionEvent.Left.class)
                .forEach(left -> departures.put(left.account(), left));

        assertThatThrownBy(job::isDone).hasMessage("alt1 is not online: logged out");
    }
}
