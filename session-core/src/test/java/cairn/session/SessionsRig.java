package cairn.session;

import cairn.mapfile.MapFile;
import cairn.mapfile.store.InMemoryResCache;
import cairn.session.FakeSession.Frame;
import cairn.session.protocol.Connection;
import cairn.session.protocol.Connector;
import cairn.session.protocol.Credentials;
import cairn.session.protocol.Event;
import cairn.session.protocol.Login;
import cairn.session.protocol.LoginException;
import cairn.session.protocol.Secret;
import com.google.common.base.Ticker;
import java.time.Clock;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Sessions over a fake server and a hand-turned clock. Background work runs between ticks, unless it is held up. */
final class SessionsRig extends Ticker implements Connector {
    static final List<String> CHARACTERS = List.of("Astrid", "Björn the Bold");
    static final String PASSWORD = "sesame";

    private static final long STEP_NANOS = 50_000_000;

    final TokenStore tokens = TokenStore.inMemory();
    final List<SessionEvent> events = new ArrayList<>();
    final List<Double> loginSeconds = new ArrayList<>();
    final Map<String, String> aliases = new HashMap<>();
    final Sessions sessions;

    Optional<LoginException> loginFailure = Optional.empty();
    Consumer<FakeSession> greeting =
            session -> session.send(new Event.Connected(true), new Event.CharactersOffered(CHARACTERS));
    boolean diskIsStuck;
    boolean isInBackground;

    private final Map<String, FakeSession> servers = new HashMap<>();
    private final Map<String, Frame> frames = new HashMap<>();
    private final Queue<Runnable> background = new ArrayDeque<>();
    private final long start = Long.MAX_VALUE - 40 * STEP_NANOS; // A ticker may wrap round.
    private long nanos = start;

    SessionsRig() {
        this(new MapLibrary((genus, chrmap) -> newMap()));
    }

    SessionsRig(MapLibrary maps) {
        sessions = new Sessions(this, this, tokens, maps, background::add);
        for (String account : List.of("ann", "bob", "cat")) {
            tokens.save(account, Secret.of("token of " + account));
        }
    }

    static MapFile newMap() {
        return MapFile.open(new InMemoryResCache(), Clock.systemUTC(), Runnable::run);
    }

    /** Logs an account in on a grid of the world's surface, and lets it settle. */
    Member online(String account, int gridX, int gridY) {
        frames.put(account, new Frame(0, gridX, gridY));
        Member member = sessions.add(account);
        run(1);
        server(account).orders.clear();
        return member;
    }

    FakeSession server(String account) {
        return servers.get(account);
    }

    void run(double seconds) {
        for (long step = 0; step < Math.round(seconds * 1e9 / STEP_NANOS); step++) {
            tick();
        }
    }

    void tick() {
        nanos += STEP_NANOS;
        events.addAll(sessions.tick());
        isInBackground = true;
        while (!diskIsStuck && !background.isEmpty()) {
            background.remove().run();
        }
        isInBackground = false;
    }

    <T extends SessionEvent> List<T> eventsOf(Class<T> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    List<String> notices() {
        List<String> notices = new ArrayList<>();
        for (SessionEvent event : events) {
            if (event instanceof SessionEvent.Notice notice) {
                notices.add(notice.account() + ": " + notice.text());
            } else if (event instanceof SessionEvent.CrewNotice notice) {
                notices.add(notice.text());
            }
        }
        return notices;
    }

    @Override
    public long read() {
        return nanos;
    }

    @Override
    public Ticker ticker() {
        return this;
    }

    @Override
    public CompletableFuture<Login> logIn(Credentials credentials) {
        loginSeconds.add((nanos - start) / 1e9);
        Optional<Secret> token = Optional.empty();
        if (credentials instanceof Credentials.Password typed) {
            if (!typed.password().equals(Secret.of(PASSWORD))) {
                return CompletableFuture.failedFuture(
                        new LoginException(LoginException.Reason.REFUSED, "wrong password"));
            }
            token = typed.rememberOn().map(device -> Secret.of("new token"));
        }
        String account =
                aliases.getOrDefault(credentials.user(), credentials.user().toLowerCase(Locale.ROOT));
        return loginFailure.isPresent()
                ? CompletableFuture.failedFuture(loginFailure.get())
                : CompletableFuture.completedFuture(
                        new Login(account, token, Secret.of("cookie"), Optional.empty(), List.of()));
    }

    @Override
    public Connection connect(Login login) {
        var session =
                new FakeSession(login.account().charAt(0), frames.getOrDefault(login.account(), new Frame(0, 0, 0)));
        servers.put(login.account(), session);
        greeting.accept(session);
        return session;
    }
}
