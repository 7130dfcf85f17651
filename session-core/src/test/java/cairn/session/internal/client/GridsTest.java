package cairn.session.internal.client;

import static cairn.session.internal.client.Payloads.level;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.session.internal.wire.Datagram;
import cairn.session.internal.wire.Message;
import cairn.session.protocol.Event;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Bytes;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.BeforeTry;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GridsTest {
    private static final SessionGrid HERE = new SessionGrid(-3, 2);
    private static final SessionGrid EAST = HERE.plus(1, 0);

    private ScriptedNetwork stage;
    private ScriptedServer server;

    @BeforeEach
    @BeforeTry
    void connect() {
        stage = ScriptedNetwork.connected(false);
        server = stage.peer();
        server.define(Payloads.TILESET, "gfx/tiles/grass");
    }

    @Test
    void asksFourTimesAndThenTakesNoAnswer() {
        request(HERE);
        request(HERE);
        stage.passMillis(6_000);
        assertThat(requests()).containsExactly(HERE, HERE, HERE, HERE);

        server.grid(level(HERE, 1, 0));
        assertThat(stage.events()).isEmpty();
    }

    @Property(seed = "6", tries = 30)
    void partsMayComeInAnyOrderTwiceOrOverlapping(@ForAll long seed) {
        var random = new Random(seed);
        byte[] payload = level(HERE, 1, 2);
        var starts = new ArrayList<Integer>();
        for (int start = 0; start < payload.length; start += 100) {
            starts.addAll(Collections.nCopies(1 + random.nextInt(2), start));
        }
        Collections.shuffle(starts, random);
        request(HERE);
        starts.forEach(start -> server.gridPart(
                (int) seed, payload, start, Math.min(payload.length, start + 100 + random.nextInt(50))));

        assertThat(stage.events()).containsExactly(arrival(HERE, 1, 22));
    }

    @Test
    void aTransferIsForgottenAfterTenSeconds() {
        byte[] payload = level(HERE, 1, 0);
        server.gridPart(1, payload, 0, 100);
        stage.passMillis(10_000);
        request(HERE);
        server.gridPart(1, payload, 100, payload.length);
        assertThat(stage.events()).isEmpty();
    }

    @Test
    void waitsAsLongAsItTakesForItsTilesetsName() {
        ScriptedNetwork fresh = ScriptedNetwork.connected(false);
        fresh.connection.requestGrid(HERE);
        fresh.tick();
        fresh.peer().grid(level(HERE, 1, 0));
        fresh.passMillis(12_000);
        assertThat(fresh.events()).isEmpty();

        fresh.peer().define(Payloads.TILESET, "gfx/tiles/grass");
        assertThat(fresh.events()).containsExactly(arrival(HERE, 1, 0));
    }

    @Test
    void theSameGroundTwiceIsHeldOnce() {
        assertThat(load(HERE, 1).grid()).isSameAs(load(HERE, 1).grid());
    }

    @Test
    void aChangedGridIsAskedForAgainIfItIsHeld() {
        load(HERE, 1);
        stage.passMillis(6_000);
        server.forget();
        changed(HERE);
        changed(EAST);
        assertThat(requests()).containsExactly(HERE);

        server.grid(level(HERE, 1, 1));
        assertThat(stage.events()).containsExactly(arrival(HERE, 1, 11));
    }

    @Test
    void anAnswerFromBeforeAChangeIsNotTheLastWord() {
        request(HERE);
        changed(HERE);
        server.grid(level(HERE, 1, 0));
        stage.passMillis(5_000);
        server.grid(level(HERE, 1, 1));
        assertThat(stage.events()).containsExactly(arrival(HERE, 1, 0), arrival(HERE, 1, 11));
    }

    @Test
    void aTrimForgetsGridsAndRequestsOutsideIt() {
        request(HERE);
        request(EAST);
        server.message(
                Message.MAP_CHANGE,
                new ByteWriter().u8(Message.TRIM).i32(-5).i32(0).i32(-3).i32(2));
        server.grid(level(HERE, 1, 0));
        server.grid(level(EAST, 2, 0));
        assertThat(stage.events())
                .containsExactly(new Event.GridsTrimmed(new GridBounds(-5, 0, -3, 2)), arrival(HERE, 1, 0));
    }

    @Test
    void aRebaseForgetsRequestsAndHalfCollectedGrids() {
        byte[] payload = level(HERE, 1, 0);
        request(HERE);
        request(EAST);
        server.gridPart(1, payload, 0, 100);
        server.message(Message.MAP_CHANGE, new ByteWriter().u8(Message.TRIM_ALL));
        assertThat(stage.events()).containsExactly(new Event.Rebased());

        request(HERE);
        server.gridPart(1, payload, 100, payload.length);
        server.grid(level(EAST, 2, 0));
        assertThat(stage.events()).isEmpty();
    }

    @Test
    void anotherIdWhereAGridIsHeldIsARebase() {
        load(HERE, 1);
        request(HERE);
        server.grid(level(HERE, 2, 0));
        assertThat(stage.events()).containsExactly(new Event.Rebased(), arrival(HERE, 2, 0));
    }

    @Test
    void aServerThatNeverTrimsIsTrimmedFor() {
        for (int x = 0; x < 50; x++) {
            request(new SessionGrid(x, 0));
            server.grid(level(new SessionGrid(x, 0), 1 + x, 0));
        }
        assertThat(stage.events(Event.GridsTrimmed.class))
                .containsExactly(new Event.GridsTrimmed(new GridBounds(46, -3, 52, 3)));
    }

    @Test
    void aGridThatIsTooLargeOrTooDeepCostsOnlyItself() {
        byte[] layers = Payloads.levelLayers(1, 0);
        byte[] deep = Stream.iterate(layers, Payloads::compressed)
                .skip(20)
                .findFirst()
                .orElseThrow();
        byte[] large = Payloads.compressed(Bytes.concat(
                layers, Payloads.layer("x", new ByteWriter().bytes(new byte[1 << 20]))));
        byte[] fits = Payloads.compressed(Bytes.concat(
                layers, Payloads.layer("x", new ByteWriter().bytes(new byte[1 << 19]))));
        request(HERE);
        server.grid(Payloads.of(HERE, deep));
        server.grid(Payloads.of(HERE, large));
        server.grid(level(HERE, 0, 0));
        server.grid(level(HERE, 1, Float.NaN));
        assertThat(stage.events()).isEmpty();

        server.grid(Payloads.of(HERE, fits));
        assertThat(stage.events()).containsExactly(arrival(HERE, 1, 0));
    }

    private void request(SessionGrid grid) {
        stage.connection.requestGrid(grid);
        stage.tick();
    }

    @CanIgnoreReturnValue
    private Event.GridArrived load(SessionGrid at, long id) {
        request(at);
        server.grid(level(at, id, 0));
        return Iterables.getOnlyElement(stage.events(Event.GridArrived.class));
    }

    private void changed(SessionGrid grid) {
        server.message(
                Message.MAP_CHANGE,
                new ByteWriter().u8(Message.GRID_CHANGED).i32(grid.x()).i32(grid.y()));
    }

    private List<SessionGrid> requests() {
        return server.datagrams(Datagram.MAP_REQUEST).stream()
                .map(in -> new SessionGrid(in.i32(), in.i32()))
                .toList();
    }

    private static Event arrival(SessionGrid at, long id, float height) {
        return new Event.GridArrived(at, new GridId(id), Grid.filled("gfx/tiles/grass", height));
    }
}
