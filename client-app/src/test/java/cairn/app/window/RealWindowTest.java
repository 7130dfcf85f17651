package cairn.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.testkit.server.Account;
import cairn.testkit.server.PracticeOptions;
import cairn.testkit.server.PracticeServer;
import cairn.testkit.server.Whereabouts;
import cairn.testkit.world.World;
import com.google.common.base.Stopwatch;
import com.google.common.collect.Iterators;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One evening's play in a real window, with real clicks and keys. The server says what truly happened. */
class RealWindowTest {
    @TempDir
    Path home;

    @Test
    void twoCharactersWalkTogetherAndAMarkerOutlivesARestart() throws Exception {
        try (Desktop desktop = Desktop.startOrSkip(home, ClientWindow.WIDTH, ClientWindow.HEIGHT);
                PracticeServer server = PracticeServer.start(
                        World.generated(1), PracticeOptions.of(2).withSpeed(20))) {
            try (ClientWindow client = start(desktop, server)) {
                client.logIn("alt1", Account.PASSWORD);
                client.clickAddAccount();
                client.logIn("alt2", Account.PASSWORD);
                client.awaitTicks(false, true);

                client.clickTick(0);
                client.awaitTicks(true, true);
                orderBothByClickingTheGround(desktop, server);

                client.clickName(0);
                client.awaitTicks(true, false);
                walkAlt1Alone(client, server);

                // A frame that shows a later click was drawn from a tick that knew where the walk ended.
                client.clickTick(1);
                client.awaitTicks(true, true);
                assertThat(client.showsFlagOnCharacter()).isFalse();
                client.markHere("Clay pit");
                client.awaitFlagOnCharacter();
                client.quit();
            }
            Desktop.awaitThat("the logout", () -> !server.ask(operator -> operator.isOnline("alt1")));

            try (ClientWindow client = start(desktop, server)) {
                client.logInBySavedToken("alt1");
                client.awaitFlagOnCharacter();
                SegmentTile standing = whereabouts(server, "alt1").tile();
                client.quit();
                assertOnlyMarker("Clay pit", server, standing);
            }
        }
    }

    /** A click that lands on a tree, or before the ground is drawn, orders no walk together; so it tries along a row. */
    private static void orderBothByClickingTheGround(Desktop desktop, PracticeServer server) {
        Iterator<Integer> columns = Iterators.cycle(520, 380, 580, 320, 640);
        Desktop.awaitThat("one order that reaches both characters", () -> {
            desktop.click(columns.next(), 330);
            return whereabouts(server, "alt1").ordersTaken() > 0
                    && whereabouts(server, "alt2").ordersTaken() > 0;
        });
    }

    private static void walkAlt1Alone(ClientWindow client, PracticeServer server) {
        awaitRest(server);
        int ordersOfAlt1 = whereabouts(server, "alt1").ordersTaken();
        int ordersOfAlt2 = whereabouts(server, "alt2").ordersTaken();

        client.clickMinimap(-30, -20);

        Desktop.awaitThat("alt1's walk", () -> whereabouts(server, "alt1").ordersTaken() > ordersOfAlt1);
        awaitRest(server);
        assertThat(whereabouts(server, "alt2").ordersTaken()).isEqualTo(ordersOfAlt2);
    }

    /** A route is several straight walks, so a character that stands for a moment may only be between two. */
    private static void awaitRest(PracticeServer server) {
        Stopwatch still = Stopwatch.createStarted();
        AtomicInteger clicks = new AtomicInteger();
        Desktop.awaitThat("the walks to end", () -> {
            int sum = whereabouts(server, "alt1").ordersTaken()
                    + whereabouts(server, "alt2").ordersTaken();
            if (clicks.getAndSet(sum) != sum || !isStanding(server, "alt1") || !isStanding(server, "alt2")) {
                still.reset().start();
            }
            return still.elapsed().toSeconds() >= 2;
        });
    }

    private void assertOnlyMarker(String name, PracticeServer server, SegmentTile tile) {
        try (MapFile map = MapFile.openReadOnly(mapFile())) {
            List<Marker> flags = map.snapshot().markers().stream()
                    .map(LocatedMarker::marker)
                    .filter(marker -> marker.style() instanceof MarkerStyle.Flag)
                    .toList();
            assertThat(flags).extracting(Marker::name).containsExactly(name);
            Place place = flags.get(0).place();
            SegmentGrid grid = server.ask(operator -> operator.gridsSent().get(place.grid()));
            assertThat(grid.corner().plus(place.dx(), place.dy())).isEqualTo(tile);
        }
    }

    private ClientWindow start(Desktop desktop, PracticeServer server) throws IOException {
        Path certificate = Files.writeString(home.resolve("server.pem"), server.certificatePem());
        String address = server.settings().host() + ":" + server.settings().authPort();
        return new ClientWindow(
                desktop,
                home,
                "--server",
                address,
                "--certificate",
                certificate.toString(),
                "--map",
                mapFile().toString());
    }

    private Path mapFile() {
        return home.resolve("evening.cairn");
    }

    private static boolean isStanding(PracticeServer server, String account) {
        return server.ask(operator -> operator.isSettled(account));
    }

    private static Whereabouts whereabouts(PracticeServer server, String account) {
        return server.ask(operator -> operator.whereabouts(account)).orElseThrow();
    }
}
