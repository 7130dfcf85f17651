package cairn.testkit.server;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.testkit.server.play.GameScreen;
import cairn.testkit.server.rules.Avatar;
import cairn.testkit.server.rules.Entity;
import cairn.testkit.world.WorldGrid;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A test's control of the server: it reads the world's true state, and makes things happen to a session. For the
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
        return play(account).map(Operator::whereabouts);
    }

    /** Whether its character stands still, no hand-over is under way, and the client has acknowledged everything. */
    public boolean isSettled(String account) {
        return session(account).filter(ClientSession::isSettled).isPresent();
    }

    /** The ground as it is now, with any changes. */
    public Optional<WorldGrid> grid(SegmentGrid at) {
        return game.state().ground().grid(at);
    }

    /** Every grid that any client has been sent. */
    public Map<GridId, SegmentGrid> gridsSent() {
        return game.state().ground().sent();
    }

    /** Moves the account to a new session, in a new frame. Its character carries on where it is. */
    @CanIgnoreReturnValue
    public boolean handOver(String account) {
        return session(account).map(ClientSession::offerHandOver).orElse(false);
    }

    /** Takes the character at once through the nearest door, mine hole or ladder on its own or a neighbouring grid. */
    @CanIgnoreReturnValue
    public boolean useNearestEntrance(String account) {
        return play(account)
                .flatMap(play -> game.state()
                        .ground()
                        .beyondNearestEntrance(play.avatar().body().at()))
                .map(landing -> relocate(account, landing))
                .orElse(false);
    }

    /** Puts the character on any tile that has ground, which re-bases its session. */
    @CanIgnoreReturnValue
    public boolean relocate(String account, SegmentTile to) {
        return grid(to.grid()).isPresent()
                && act(play(account), play -> play.avatar().jumpTo(to));
    }

    /** Closes the session from the server's side. */
    @CanIgnoreReturnValue
    public boolean endSession(String account) {
        return act(session(account), ClientSession::close);
    }

    /** Forgets the session without a word, so that the client is left to find its connection lost. */
    @CanIgnoreReturnValue
    public boolean loseSession(String account) {
        return act(session(account), ClientSession::forget);
    }

    @CanIgnoreReturnValue
    public boolean notice(String account, String text, boolean error) {
        return act(session(account), session -> session.notice(text, error));
    }

    /** Changes one tile to a tileset such as {@code gfx/tiles/dirt}, and tells those nearby. */
    @CanIgnoreReturnValue
    public boolean paint(SegmentTile tile, String tileset) {
        return game.state().ground().paint(tile, tileset);
    }

    public void revokeTokens(String account) {
        game.registry().revokeTokens(game.account(account).name());
    }

    private Optional<ClientSession> session(String account) {
        return game.sessionOf(game.account(account));
    }

    private Optional<GameScreen> play(String account) {
        return session(account).flatMap(ClientSession::play);
    }

    private static Whereabouts whereabouts(GameScreen screen) {
        Avatar avatar = screen.avatar();
        Entity body = avatar.body();
        return new Whereabouts(
                avatar.name(),
                body.id(),
                body.at().tile(),
                body.walk().isPresent(),
                screen.frame().origin(),
                avatar.ordersTaken(),
                avatar.lastOrder());
    }

    private static <T> boolean act(Optional<T> target, Consumer<T> action) {
        target.ifPresent(action);
        return target.isPresent();
    }
}
