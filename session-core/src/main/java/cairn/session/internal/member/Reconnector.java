package cairn.session.internal.member;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import cairn.mapfile.internal.parallel.Failures;
import cairn.session.SessionException;
import cairn.session.TokenStore;
import cairn.session.protocol.Command;
import cairn.session.protocol.Connection;
import cairn.session.protocol.Connector;
import cairn.session.protocol.Ending;
import cairn.session.protocol.Event;
import cairn.session.protocol.Login;
import cairn.session.protocol.LoginException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Logs one account in, and logs it in again, with a growing wait, whenever its connection is lost. */
final class Reconnector {
    private static final long FIRST_WAIT = SECONDS.toNanos(1);
    private static final long LONGEST_WAIT = SECONDS.toNanos(60);
    /** A connection must last this long to reset the backoff. */
    private static final long STEADY = SECONDS.toNanos(60);

    /** Told what happens to the connection. */
    interface Listener {
        /** The server has named the account. Throws {@link SessionException} if it may not go online. */
        void authenticated(Login login);

        void received(Event event);

        /** The connection is gone, and another will be tried. */
        void interrupted(String reason);

        /** Nothing more will happen. */
        void ended(String reason);
    }

    private final Connector connector;
    private final TokenStore tokens;
    private final Listener listener;

    private @Nullable Supplier<CompletableFuture<Login>> nextLogin;
    private long loginAt;
    private @Nullable CompletableFuture<Login> loggingIn;
    private @Nullable Connection connection;
    private Optional<String> acceptedAccount = Optional.empty();
    private String loggedInAs = "";
    private boolean online;
    private long onlineSince;
    private long wait = FIRST_WAIT;
    private boolean closing;
    private boolean skipNextWait;

    Reconnector(SessionServices services, Supplier<CompletableFuture<Login>> firstLogin, Listener listener) {
        this.connector = services.connector();
        this.tokens = services.tokens();
        this.listener = listener;
        this.nextLogin = firstLogin;
        this.loginAt = services.ticker().read();
    }

    Optional<Connection> connection() {
        return Optional.ofNullable(connection);
    }

    void tick(long now) {
        if (nextLogin != null && now - loginAt >= 0) {
            loggingIn = CompletableFuture.completedFuture(nextLogin).thenCompose(Supplier::get);
            nextLogin = null;
        }
        if (loggingIn != null && loggingIn.isDone()) {
            CompletableFuture<Login> done = loggingIn;
            loggingIn = null;
            connect(done, now);
        }
        if (connection != null) {
            connection.drain(event -> receive(event, now));
        }
    }

    /** Cuts the wait short, or gives up a connection so as to open another. False with no token to log in with. */
    boolean retryNow(long now) {
        if (acceptedAccount.flatMap(tokens::find).isEmpty()) {
            return false;
        }
        wait = FIRST_WAIT;
        loginAt = now;
        if (connection != null && online) {
            skipNextWait = true;
            connection.send(new Command.GiveUpLink());
        }
        return true;
    }

    /** Logs out. The listener hears {@code ended} now or, if there is a server to tell, once it has been told. */
    void close() {
        closing = true;
        nextLogin = null;
        loggingIn = null;
        if (connection == null) {
            listener.ended("logged out");
        } else {
            connection.close();
        }
    }

    private void connect(CompletableFuture<Login> done, long now) {
        if (done.isCompletedExceptionally()) {
            Throwable failure = Failures.of(done);
            boolean unreachable =
                    failure instanceof LoginException refusal && refusal.reason() == LoginException.Reason.UNREACHABLE;
            fail(Failures.describe(failure), unreachable, now);
            return;
        }
        try {
            Login login = done.join();
            listener.authenticated(login);
            loggedInAs = login.account();
            connection = connector.connect(login);
        } catch (RuntimeException e) {
            listener.ended(Failures.describe(e));
        }
    }

    private void receive(Event event, long now) {
        if (event instanceof Event.Closed closed) {
            connection = null;
            // After a lost connection the server goes on counting the account as online for a while.
            boolean lingering = closed.ending() == Ending.ALREADY_LOGGED_IN && !online;
            fail(closed.message(), closed.ending().isWorthRetrying() || lingering, now);
        } else if (!closing) {
            if (event instanceof Event.Connected && !online) {
                acceptedAccount = Optional.of(loggedInAs);
                online = true;
                onlineSince = now;
            }
            listener.received(event);
        }
    }

    /** Only an account that has been online is tried again: a first login that fails is the player's to repeat. */
    private void fail(String reason, boolean worthRetrying, long now) {
        if (online && now - onlineSince >= STEADY) {
            wait = FIRST_WAIT;
        }
        online = false;
        if (closing || !worthRetrying || acceptedAccount.flatMap(tokens::find).isEmpty()) {
            listener.ended(reason);
            return;
        }
        // Accounts that were cut off together retry at different moments within a second.
        loginAt = skipNextWait
                ? now
                : now + wait + MILLISECONDS.toNanos(Math.floorMod(loggedInAs.hashCode() * 617, 1000));
        skipNextWait = false;
        nextLogin = () -> connector.logIn(
                tokens.find(loggedInAs).orElseThrow(() -> new SessionException("its saved login was forgotten")));
        listener.interrupted(reason);
        wait = Math.min(2 * wait, LONGEST_WAIT);
    }
}
