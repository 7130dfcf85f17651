package cairn.session.protocol;

import com.google.common.base.Ticker;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/**
 * The way to one server. Any thread may call it, and only {@link #pause} blocks.
 *
 * <p>Logging in and connecting are two steps because only the first tells an account's real name, and an account that
 * is already online must be refused before the second.
 */
public interface Connector {
    /** Proves who the player is. The future fails with a {@link LoginException}, and may complete on any thread. */
    CompletableFuture<Login> logIn(Credentials credentials);

    /** Opens a game session. A login is good for one session, and not for long. */
    Connection connect(Login login);

    /** The clock by which connections stamp their events. */
    default Ticker ticker() {
        return Ticker.systemTicker();
    }

    /** Lets time pass on that clock, and so blocks unless it is a simulated one. */
    default void pause(Duration time) {
        Uninterruptibles.sleepUninterruptibly(time);
    }
}
