package cairn.testkit.server;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.coord.SessionTile;
import cairn.session.internal.wire.Handshake;
import cairn.session.protocol.ClientOptions;
import cairn.session.protocol.Event;
import cairn.session.protocol.GameObject;
import cairn.session.protocol.Login;
import cairn.session.protocol.SessionPoint;
import cairn.testkit.link.LinkFaults;
import cairn.testkit.world.World;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A simulated server with players on it. */
final class PracticeRig {
    static final World WORLD = World.generated(1);

    private static final Duration STEP = Duration.ofMillis(20);
    private static final int MOST_STEPS = 6000;

    final SimulatedServer server;
    final Operator operator;
    private final List<TestClient> players = new ArrayList<>();

    PracticeRig(int accounts) {
        this(WORLD, PracticeOptions.of(accounts), LinkFaults.NONE, 1);
    }

    PracticeRig(World world, PracticeOptions options, LinkFaults faults, long seed) {
        server = new SimulatedServer(world, options, faults, seed);
        operator = server.operator();
    }

    Login logIn(int number) {
        var login = server.connector().logIn(server.accounts().get(number - 1).byToken());
        until(login::isDone);
        return login.join();
    }

    TestClient connect(int number) {
        var player =
                new TestClient(server.connector(new ClientOptions(Handshake.CURRENT_VERSION, true)), logIn(number));
        players.add(player);
        return player;
    }

    TestClient enter(int number) {
        return play(connect(number), "Alt" + number);
    }

    @CanIgnoreReturnValue
    TestClient play(TestClient player, String character) {
        until(() -> player.isOffered(character));
        player.connection.play(character);
        until(() -> player.hasBody() && operator.whereabouts(player.account).isPresent());
        settle(player);
        return player;
    }

    Whereabouts truth(TestClient player) {
        return operator.whereabouts(player.account).orElseThrow();
    }

    /** Where the client's word and the server's frame put an object. */
    SegmentTile tileOf(GameObject object, TestClient seenBy) {
        SessionTile tile = object.position().tile();
        return truth(seenBy).origin().corner().plus(tile.x(), tile.y());
    }

    void walk(TestClient player, int dx, int dy) {
        int orders = truth(player).ordersTaken();
        player.connection.walkTo(
                SessionPoint.centreOf(player.body().position().tile().plus(dx, dy)));
        until(() -> truth(player).ordersTaken() > orders);
    }

    Event.GridArrived fetch(TestClient player, SessionGrid grid) {
        until(() -> {
            if (!player.grids.containsKey(grid)) {
                player.connection.requestGrid(grid);
            }
            return player.grids.containsKey(grid);
        });
        return player.grids.get(grid);
    }

    void settle(TestClient player) {
        until(() -> operator.isSettled(player.account));
    }

    void pass(double seconds) {
        for (int i = 0; i < seconds * 1000 / STEP.toMillis(); i++) {
            step();
        }
    }

    void until(BooleanSupplier condition) {
        for (int i = 0; !condition.getAsBoolean(); i++) {
            assertThat(i).as("steps waited").isLessThan(MOST_STEPS);
            step();
        }
    }

    private void step() {
        server.advance(STEP);
        players.forEach(TestClient::drain);
    }
}
