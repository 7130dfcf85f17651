package cairn.render.panel;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.grid.Grid;
import cairn.session.protocol.ChatChannel;
import cairn.session.protocol.Click;
import cairn.session.protocol.Command;
import cairn.session.protocol.Connection;
import cairn.session.protocol.Connector;
import cairn.session.protocol.Credentials;
import cairn.session.protocol.Ending;
import cairn.session.protocol.Event;
import cairn.session.protocol.GameObject;
import cairn.session.protocol.Login;
import cairn.session.protocol.LoginException;
import cairn.session.protocol.Motion;
import cairn.session.protocol.Secret;
import cairn.session.protocol.SessionPoint;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;

/** A server that answers at once, notes what it is told, and says whatever a test wants it to. */
final class StubServer implements Connector {
    static final String PASSWORD = "пароль sesame";
    static final ChatChannel AREA = new ChatChannel(1, ChatChannel.Kind.GROUP, "Area");
    static final ChatChannel PARTY = new ChatChannel(2, ChatChannel.Kind.PARTY, "Party");

    private static final Map<String, List<String>> CHARACTERS =
            Map.of("ann", List.of("Astrid", "Agnes"), "bob", List.of("Борис"), "cat", List.of("Cedric"));

    final List<String> orders = new ArrayList<>();
    Function<SessionGrid, Grid> ground = at -> Grid.filled("gfx/tiles/grass", 0);
    private final Map<String, Session> sessions = new HashMap<>();

    void send(String account, Event... events) {
        sessions.get(account).events.addAll(List.of(events));
    }

    void stand(String account, int x, int y) {
        send(
                account,
                new Event.ObjectChanged(GameObject.of(
                        account.charAt(0),
                        GameObject.PLAYER_BODY,
                        SessionPoint.ofTiles(x + 0.5, y + 0.5),
                        Motion.STILL)));
    }

    @Override
    public CompletableFuture<Login> logIn(Credentials credentials) {
        Optional<Secret> token = Optional.empty();
        if (credentials instanceof Credentials.Password typed) {
            if (!typed.password().equals(Secret.of(PASSWORD))) {
                return CompletableFuture.failedFuture(
                        new LoginException(LoginException.Reason.REFUSED, "wrong password"));
            }
            token = typed.rememberOn().map(device -> Secret.of("token"));
        }
        return CompletableFuture.completedFuture(
                new Login(credentials.user(), token, Secret.of("cookie"), Optional.empty(), List.of()));
    }

    @Override
    public Connection connect(Login login) {
        Session session = new Session(login.account());
        sessions.put(login.account(), session);
        send(login.account(), new Event.Connected(true), new Event.CharactersOffered(charactersOf(login.account())));
        return session;
    }

    private static List<String> charactersOf(String account) {
        return CHARACTERS.getOrDefault(account, List.of(account + "son"));
    }

    /** All share one frame. Ann starts on tile 50, 50, and each later letter ten tiles further east. */
    private final class Session implements Connection {
        final String account;
        final Queue<Event> events = new ArrayDeque<>();

        Session(String account) {
            this.account = account;
        }

        @Override
        public void drain(Consumer<Event> consumer) {
            while (!events.isEmpty()) {
                consumer.accept(events.remove());
            }
        }

        @Override
        public void play(String character) {
            StubServer.this.send(
                    account,
                    new Event.EnteredWorld(character, "world"),
                    new Event.ViewChanged(OptionalLong.of(account.charAt(0)), SessionPoint.ofTiles(50, 50)),
                    new Event.ChatOpened(AREA),
                    new Event.ChatOpened(PARTY));
            stand(account, 50 + 10 * (account.charAt(0) - 'a'), 50);
        }

        @Override
        public void switchCharacter() {
            StubServer.this.send(account, new Event.LeftWorld(), new Event.CharactersOffered(charactersOf(account)));
        }

        @Override
        public void requestGrid(SessionGrid at) {
            StubServer.this.send(
                    account, new Event.GridArrived(at, new GridId(5050 + 100L * at.y() + at.x()), ground.apply(at)));
        }

        @Override
        public void clickGround(SessionPoint target, Click click) {
            orders.add(account + " walks to " + target.tile().x() + ", "
                    + target.tile().y());
        }

        @Override
        public void send(Command command) {
            orders.add(account + " sends " + command);
        }

        @Override
        public void clickDoor(long objectId, SessionPoint door, int mesh, Click click) {
            clickObject(objectId, door, click);
        }

        @Override
        public void clickObject(long objectId, SessionPoint ground, Click click) {
            orders.add(account + " clicks " + objectId);
        }

        @Override
        public void say(ChatChannel channel, String text) {
            orders.add(account + " says in " + channel.title() + ": " + text);
        }

        @Override
        public void close() {
            StubServer.this.send(account, new Event.Closed(Ending.LOGGED_OUT, "logged out"));
        }
    }
}
