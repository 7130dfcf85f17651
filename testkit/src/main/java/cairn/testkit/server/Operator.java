package cairn.testkit.server;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.testkit.world.WorldGrid;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A test's hand on the server: it tells the truth about the world, and makes things happen to a session. For the
 * server's thread only. An action returns false, and does nothing, when the account is in no state for it.
 */
public final class Operator {
    private final GameServer game;

    Operator(GameServer game) {
        this.game = game;
    }

    public boolean isOnline(String account) {
        return session(account).isPresent();
    }

    /** Empty unless one of the account's characters is in the world. */
    public Optional<Whereabouts> whereabouts(String account) {
        return play(account).map(Play::whereabouts);
    }

    /** Whether its character stands still, no hand-over is under way, and the client has acknowledged everything. */
    public boolean isSettled(String account) {
        return session(account).filter(Peer::isSettled).isPresent();
    }

    /** The ground as it is now, with any changes. */
    public Optional<WorldGrid> grid(SegmentGrid at) {
        return game.realm().land().grid(at);
    }

    /** Every grid that any client has been sent. */
    public Map<GridId, SegmentGrid> gridsSent() {
        return game.realm().land().surveyed();
    }

    /** Moves the account to a new session, in a new frame. Its character carries on where it is. */
    @CanIgnoreReturnValue
    public boolean handOver(String account) {
        return session(account).map(Peer::offerHandOver).orElse(false);
    }

    /** Takes the character at once through the nearest door, mine hole or ladder on its own or a neighbouring grid. */
    @CanIgnoreReturnValue
    public boolean useNearestEntrance(String account) {
        return play(account)
                .flatMap(play -> game.realm()
                        .land()
                        .beyondNearestEntrance(play.persona().body().at()))
                .map(landing -> relocate(account, landing))
                .orElse(false);
    }

    /** Puts the character on any tile that has ground, which re-bases its session. */
    @CanIgnoreReturnValue
    public boolean relocate(String account, SegmentTile to) {
        return grid(to.grid()).isPresent()
                && act(play(account), play -> play.persona().jumpTo(to));
    }

    /** Closes the session from the server's side. */
    @CanIgnoreReturnValue
    public boolean endSession(String account) {
        return act(session(account), Peer::close);
    }

    /** Forgets the session without a word, so that the client is left to find its connection lost. */
    @CanIgnoreReturnValue
    public boolean loseSession(String account) {
        return act(session(account), Peer::forget);
    }

    @CanIgnoreReturnValue
    public boolean notice(String account, String text, boolean error) {
        return act(session(account), peer -> peer.notice(text, error));
    }

    /** Changes one tile to a tileset such as {@code gfx/tiles/dirt}, and tells those nearby. */
    @CanIgnoreReturnValue
    public boolean paint(SegmentTile tile, String tileset) {
        return game.realm().land().paint(tile, tileset);
    }

    public void revokeTokens(String account) {
        game.registry().revokeTokens(named(account));
    }

    private Optional<Peer> session(String account) {
        return game.sessionOf(named(account));
    }

    private Optional<Play> play(String account) {
        return session(account).flatMap(Peer::play);
    }

    private Account named(String account) {
        return game.registry().find(account).orElseThrow(() -> new IllegalArgumentException("no account " + account));
    }

    private static <T> boolean act(Optional<T> target, Consumer<T> action) {
        target.ifPresent(action);
        return target.isPresent();
    }
}
