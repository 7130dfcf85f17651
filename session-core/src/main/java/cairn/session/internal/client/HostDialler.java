package cairn.session.internal.client;

import cairn.mapfile.internal.binary.Tto;
import cairn.mapfile.internal.text.Truncation;
import cairn.session.internal.wire.Handshake;
import cairn.session.internal.wire.ProtocolLimits;
import cairn.session.protocol.ClientOptions;
import cairn.session.protocol.Ending;
import cairn.session.protocol.Event;
import cairn.session.protocol.Login;
import cairn.session.wire.Network;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Opens an account's session: tries hosts and handshakes until one is accepted, and follows hand-overs. */
final class HostDialler implements Network.Machine, GameSession.Owner {
    static final String CLIENT_NAME = "Cairn";

    private final Network network;
    private final Login login;
    private final ClientOptions options;
    private final Resolver resolver;
    private final RandomGenerator random;
    private final Predicate<Event> events;

    /** Every session whose socket is open, including those that are closing. */
    private final List<GameSession> sessions = new ArrayList<>();

    private final List<HandshakeAttempt> untried = new ArrayList<>();
    private @Nullable GameSession current;
    private @Nullable HandOver handOver;
    private @Nullable GameSession successor;
    private boolean finished;

    HostDialler(
            Network network,
            Login login,
            ClientOptions options,
            Resolver resolver,
            RandomGenerator random,
            Predicate<Event> events) {
        this.network = network;
        this.login = login;
        this.options = options;
        this.resolver = resolver;
        this.random = random;
        this.events = events;
    }

    void start() {
        Handshake handshake = handshake(List.of());
        login.alias()
                .ifPresent(alias -> login.hosts()
                        .forEach(host -> untried.add(
                                HandshakeAttempt.encrypted(host, handshake, alias, login.cookie(), random))));
        if (options.plainAllowed()) {
            login.hosts()
                    .forEach(host ->
                            untried.add(HandshakeAttempt.plain(host, handshake, login.account(), login.cookie())));
        }
        if (login.hosts().isEmpty()) {
            finish(Ending.NO_ANSWER, "the login names no game server");
        } else if (untried.isEmpty()) {
            finish(Ending.ENCRYPTION_REFUSED, "the server offers no encryption, and plain sessions are not allowed");
        } else {
            current = dialNext();
            network.drive(this);
        }
    }

    Optional<GameSession> current() {
        return Optional.ofNullable(current).filter(GameSession::isOpen);
    }

    void hangUp() {
        abandonHandOver();
        if (current != null) {
            current.close();
        }
    }

    @Override
    public boolean tick() {
        // By index: a session's tick may dial another.
        for (int i = 0; i < sessions.size(); i++) {
            sessions.get(i).tick();
        }
        sessions.removeIf(GameSession::isClosed);
        return !finished || !sessions.isEmpty();
    }

    @Override
    public void accepted(GameSession session) {
        if (session == current) {
            untried.clear();
            announce(new Event.Connected(session.isEncrypted()));
            session.reportTo(events);
        } else if (session == successor && handOver != null) {
            handOver.report(Handshake.ACCEPTED);
        }
    }

    @Override
    public void refused(GameSession session, int code, String reason) {
        if (code != Handshake.NO_ANSWER) {
            // A server that does not know the encrypted handshake could answer it with any error but these.
            boolean tryPlain =
                    session.isEncrypted() && code != Handshake.ALREADY_LOGGED_IN && code != Handshake.COOKIE_EXPIRED;
            untried.removeIf(attempt -> attempt.isEncrypted() || !tryPlain);
        }
        if (session == successor && handOver != null) {
            successor = untried.isEmpty() ? null : dialNext();
            if (successor == null) {
                handOver.report(code);
            }
        } else if (session == current && !untried.isEmpty()) {
            current = dialNext();
        } else if (session == current) {
            explain(code, reason, session.isEncrypted());
        }
    }

    @Override
    public void ended(GameSession session, Ending ending, String message) {
        if (session == successor) {
            successor = null;
        } else if (session == current) {
            // The server may close the old session before its order to switch has got through.
            boolean switching = ending == Ending.ENDED_BY_SERVER && successor != null && successor.isOpen();
            if (switching) {
                completeHandOver();
            } else {
                finish(ending, message);
            }
        }
    }

    @Override
    public void handOverOffered(GameSession session, HandOver offer) {
        if (session != current) {
            return;
        }
        abandonHandOver();
        handOver = offer;
        var unused = resolver.resolve(offer.host())
                .exceptionally(failure -> List.of())
                .thenAcceptAsync(addresses -> dialSuccessor(offer, addresses, session.isEncrypted()), network);
    }

    @Override
    public void handOverOrdered(HandOver offer) {
        if (offer != handOver) {
            return;
        }
        if (successor != null && successor.isOpen()) {
            completeHandOver();
        } else if (current != null) {
            current.close(Ending.LOST, "the server handed the session to another that is not answering");
        }
    }

    @Override
    public void handOverWithdrawn(HandOver offer) {
        if (offer == handOver) {
            abandonHandOver();
        }
    }

    private void dialSuccessor(HandOver offer, List<InetAddress> addresses, boolean encrypted) {
        if (offer != handOver) {
            return;
        }
        Handshake handshake = handshake(offer.extra());
        for (InetAddress address : addresses) {
            var host = new InetSocketAddress(address, offer.port());
            untried.add(
                    encrypted
                            ? HandshakeAttempt.encrypted(host, handshake, login.account(), offer.cookie(), random)
                            : HandshakeAttempt.plain(host, handshake, login.account(), offer.cookie()));
        }
        if (untried.isEmpty()) {
            announce(new Event.Notice("cannot follow the server to " + offer.host(), true));
            offer.report(Handshake.NO_ANSWER);
        } else {
            successor = dialNext();
        }
    }

    private void completeHandOver() {
        GameSession old = current;
        current = successor;
        successor = null;
        handOver = null;
        untried.clear();
        if (old != null && current != null) {
            old.reportTo(event -> true);
            old.close();
            announce(new Event.HandedOver());
            current.reportTo(events);
            current.resumeHandOver();
        }
    }

    private void abandonHandOver() {
        GameSession abandoned = successor;
        successor = null;
        handOver = null;
        untried.clear();
        if (abandoned != null) {
            abandoned.close();
        }
    }

    /** The handshake is sent on the next tick, so that no callback runs before the caller has stored the session. */
    private GameSession dialNext() {
        var session = new GameSession(network, untried.remove(0), this);
        sessions.add(session);
        return session;
    }

    private Handshake handshake(List<Tto> extra) {
        return new Handshake(Handshake.GAME + "/" + CLIENT_NAME, options.protocolVersion(), extra);
    }

    private void explain(int code, String reason, boolean encrypted) {
        String hint = encrypted ? " (or else it takes only plain sessions, which are not allowed)" : "";
        switch (code) {
            case Handshake.NO_ANSWER -> finish(Ending.NO_ANSWER, "the game server does not answer" + hint);
            case Handshake.ALREADY_LOGGED_IN -> finish(Ending.ALREADY_LOGGED_IN, "the account is already logged in");
            case Handshake.TOO_OLD ->
                finish(
                        Ending.CLIENT_TOO_OLD,
                        "client too old: the server refuses protocol " + options.protocolVersion()
                                + ", so update Cairn or set a newer protocol number" + hint);
            case Handshake.BAD_COOKIE -> finish(Ending.REFUSED, "the game server does not know this login" + hint);
            case Handshake.COOKIE_EXPIRED -> finish(Ending.REFUSED, "the login expired before it was used");
            case Handshake.REFUSED ->
                finish(
                        Ending.REFUSED,
                        "the game server refused: " + Truncation.cut(reason, ProtocolLimits.TEXT_CHARS) + hint);
            default -> finish(Ending.REFUSED, "the game server refused with the unknown code " + code + hint);
        }
    }

    private void announce(Event event) {
        if (!events.test(event) && current != null) {
            current.close(Ending.LOST, EventQueue.OVERFLOWED);
        }
    }

    private void finish(Ending ending, String message) {
        abandonHandOver();
        current = null;
        finished = true;
        announce(new Event.Closed(ending, message));
    }
}
