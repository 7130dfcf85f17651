package cairn.testkit.sessions;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.resource.Resources;
import cairn.session.Control;
import cairn.session.MapLibrary;
import cairn.session.Member;
import cairn.session.SessionEvent;
import cairn.session.Sessions;
import cairn.session.protocol.Click;
import cairn.session.scene.Position;
import cairn.session.scene.SceneObject;
import cairn.testkit.link.LinkFaults;
import cairn.testkit.server.Operator;
import cairn.testkit.server.PracticeOptions;
import cairn.testkit.server.SimulatedServer;
import cairn.testkit.world.World;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Whole sessions against the practice server, on its simulated clock. */
final class CrewRig implements AutoCloseable {
    private static final Duration LIMIT = Duration.ofMinutes(20);

    final SimulatedServer server;
    final Operator operator;
    final Sessions sessions;
    final Control control;
    final List<SessionEvent> events = new ArrayList<>();

    CrewRig(World world, PracticeOptions options, LinkFaults faults) {
        server = new SimulatedServer(world, options, faults, 1);
        operator = server.operator();
        MapLibrary maps =
                MapLibrary.inMemory().withResources(Resources.from(List.of(World.resources()), Runnable::run));
        sessions = new Sessions(server.connector(), server.ticker(), server.tokens(), maps, Runnable::run);
        control = sessions.control();
        sessions.users().forEach(sessions::add);
        settle();
    }

    static CrewRig inTheVillage(int accounts) {
        var rig = new CrewRig(World.generated(1), PracticeOptions.of(accounts).withSpeed(4), LinkFaults.NONE);
        rig.sessions.users().forEach(account -> rig.put(account, 26, 30));
        return rig;
    }

    Member member(String account) {
        return sessions.member(account);
    }

    /** Moves a character to a tile of the surface, by the server's hand. */
    void put(String account, int x, int y) {
        assertThat(operator.relocate(account, new SegmentTile(World.SURFACE, x, y)))
                .isTrue();
        run(1);
        settle();
    }

    /** Where the server has a character. */
    SegmentTile truly(String account) {
        return operator.whereabouts(account).orElseThrow().tile();
    }

    /** The client's name for a tile in the area where a character is, given by the server's coordinates. */
    SegmentTile onMap(String account, int x, int y) {
        return member(account)
                .location()
                .orElseThrow()
                .plus(x - truly(account).x(), y - truly(account).y());
    }

    void walk(String account, int x, int y) {
        member(account).walkTo(onMap(account, x, y));
        settle();
    }

    /** Right-clicks, as the character on screen, the nearest object whose resource ends so. */
    void use(String ending) {
        Position here = sessions.scene().onScreen().orElseThrow().at();
        SceneObject object = sessions.scene().objects().stream()
                .filter(seen -> seen.resource().endsWith(ending))
                .min(Comparator.comparingDouble(seen -> seen.at().distanceTo(here)))
                .orElseThrow();
        control.clickObject(object.id(), object.at(), Click.RIGHT.button(), 0);
        run(2);
        settle();
    }

    void settle() {
        events.addAll(sessions.tickUntilIdle(LIMIT));
    }

    void run(double seconds) {
        for (int tick = 0; tick < seconds * 20; tick++) {
            server.advance(Duration.ofMillis(50));
            events.addAll(sessions.tick());
        }
    }

    <T extends SessionEvent> Stream<T> events(Class<T> kind) {
        return events.stream().filter(kind::isInstance).map(kind::cast);
    }

    @Override
    public void close() {
        sessions.close();
    }
}
