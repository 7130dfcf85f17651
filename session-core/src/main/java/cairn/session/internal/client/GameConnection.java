package cairn.session.internal.client;

import cairn.mapfile.coord.SessionGrid;
import cairn.session.protocol.ChatChannel;
import cairn.session.protocol.Click;
import cairn.session.protocol.ClientOptions;
import cairn.session.protocol.Command;
import cairn.session.protocol.Connection;
import cairn.session.protocol.Event;
import cairn.session.protocol.Login;
import cairn.session.protocol.SessionPoint;
import cairn.session.wire.Network;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * Connects the tick thread to the socket thread: commands go over as tasks, and events come back in a queue.
 *
 * <p>The member is always a little behind. Both sides count the changes of frame that they have seen, and an order that
 * names a position is dropped if the counts differ, because its coordinates already mean other ground.
 */
public final class GameConnection implements Connection {
    private static final int MAX_CHAT_CODE_POINTS = 1000;

    private final Network network;
    private final HostDialler dialler;
    private final EventQueue events = new EventQueue();
    private final AtomicInteger framesDrained = new AtomicInteger();
    private int framesAnnounced;

    private GameConnection(
            Network network, Login login, ClientOptions options, Resolver resolver, RandomGenerator random) {
        this.network = network;
        this.dialler = new HostDialler(network, login, options, resolver, random, this::announce);
    }

    /** Starts the handshake. The random source salts the cipher, so it must be a secure one outside tests. */
    public static GameConnection open(
            Network network, Login login, ClientOptions options, Resolver resolver, RandomGenerator random) {
        var connection = new GameConnection(network, login, options, resolver, random);
        network.execute(connection.dialler::start);
        return connection;
    }

    @Override
    public void drain(Consumer<Event> consumer) {
        events.drain(event -> {
            if (changesFrame(event)) {
                framesDrained.incrementAndGet();
            }
            consumer.accept(event);
        });
    }

    @Override
    public void play(String character) {
        order(session -> session.commands().play(character));
    }

    @Override
    public void switchCharacter() {
        order(session -> session.commands().switchCharacter());
    }

    @Override
    public void requestGrid(SessionGrid grid) {
        orderInFrame(session -> session.requestGrid(grid));
    }

    @Override
    public void clickGround(SessionPoint target, Click click) {
        orderInFrame(session -> session.click(sender -> sender.clickGround(target, click)));
    }

    @Override
    public void clickObject(long objectId, SessionPoint ground, Click click) {
        orderInFrame(session -> session.click(sender -> sender.clickObject(objectId, ground, click)));
    }

    @Override
    public void clickDoor(long objectId, SessionPoint door, int mesh, Click click) {
        orderInFrame(session -> session.click(sender -> sender.clickDoor(objectId, door, mesh, click)));
    }

    @Override
    public void send(Command command) {
        order(session -> session.send(command));
    }

    /** Goes in parts if it is long, since a client cannot send fragments. */
    @Override
    public void say(ChatChannel channel, String text) {
        int[] codePoints = text.codePoints().filter(c -> c != 0).toArray();
        for (int start = 0; start < codePoints.length; start += MAX_CHAT_CODE_POINTS) {
            var part = new String(codePoints, start, Math.min(MAX_CHAT_CODE_POINTS, codePoints.length - start));
            order(session -> session.commands().say(channel, part));
        }
    }

    @Override
    public void close() {
        network.execute(dialler::hangUp);
    }

    private void order(Consumer<GameSession> order) {
        network.execute(() -> dialler.current().ifPresent(order));
    }

    private void orderInFrame(Consumer<GameSession> order) {
        int frame = framesDrained.get();
        order(session -> {
            if (frame == framesAnnounced) {
                order.accept(session);
            }
        });
    }

    private boolean announce(Event event) {
        if (changesFrame(event)) {
            framesAnnounced++;
        }
        return events.offer(event);
    }

    private static boolean changesFrame(Event event) {
        return event instanceof Event.Rebased || event instanceof Event.LeftWorld || event instanceof Event.HandedOver;
    }
}
