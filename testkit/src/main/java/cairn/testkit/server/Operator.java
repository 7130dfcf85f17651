package cairn.testkit.server;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.session.protocol.GameObject;
import cairn.testkit.server.play.GameScreen;
import cairn.testkit.server.rules.Encounters;
import cairn.testkit.server.rules.Entity;
import cairn.testkit.server.rules.PlayerCharacter;
import cairn.testkit.server.rules.PlayerListener;
import cairn.testkit.server.rules.SightRange;
import cairn.testkit.server.rules.WorldPoint;
import cairn.testkit.world.TileAccess;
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
                        .beyondNearestEntrance(play.character().body().at()))
                .map(landing -> relocate(account, landing))
                .orElse(false);
    }

    /** Puts the character on any tile that has ground, which re-bases its session. */
    @CanIgnoreReturnValue
    public boolean relocate(String account, SegmentTile to) {
        return grid(to.grid()).isPresent()
                && act(play(account), play -> play.character().jumpTo(to));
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

    public TileAccess accessAt(SegmentTile tile) {
        return game.state().ground().accessAt(tile);
    }

    /** Whether a character on foot could stand in the middle of a tile, as ground and objects are now. */
    public boolean isOpenGround(SegmentTile tile) {
        return game.state().isOpenGround(tile);
    }

    /** Opens or shuts the gate on a tile. */
    @CanIgnoreReturnValue
    public boolean setGateOpen(SegmentTile tile, boolean open) {
        Optional<Entity> gate = game.state().entitiesIn(SightRange.from(WorldPoint.centreOf(tile))).stream()
                .filter(entity ->
                        entity.resource().endsWith("gate") && entity.at().tile().equals(tile))
                .findFirst();
        return act(gate, found -> game.state().setOpen(found, open));
    }

    /** A bear attacks the character for half a minute of real time, or until it gets away. */
    @CanIgnoreReturnValue
    public boolean attack(String account) {
        return act(character(account), new Encounters(game.state())::attack);
    }

    /** Takes health with no fight, in hundredths of the whole. A tenth always remains. */
    @CanIgnoreReturnValue
    public boolean hurt(String account, int points) {
        return act(character(account), character -> character.vitals().hurt(points));
    }

    /** A player who is nobody's kin stands near the character for a minute of real time. */
    @CanIgnoreReturnValue
    public boolean sendStranger(String account) {
        return sendCreature(account, GameObject.PLAYER_BODY);
    }

    /** As {@link #sendStranger}, for a resource such as {@code gfx/kritter/bear/bear}. It does not attack. */
    @CanIgnoreReturnValue
    public boolean sendCreature(String account, String resource) {
        return act(character(account), character -> new Encounters(game.state()).visit(character, resource));
    }

    /** Changes the name by which the character's kin know it. They hear within a second. */
    @CanIgnoreReturnValue
    public boolean rename(String account, String name) {
        return act(character(account), character -> character.rename(name));
    }

    @CanIgnoreReturnValue
    public boolean setSwimming(String account, boolean on) {
        return act(character(account), character -> character.setSwimming(on));
    }

    /** Opens a window with Yes and No. The player's answer is sent back as the notice {@code You said yes.} or {@code no.} */
    @CanIgnoreReturnValue
    public boolean confirm(String account, String title, String text) {
        return act(
                character(account),
                character -> character
                        .listener()
                        .ask(PlayerListener.Question.plain(
                                title,
                                text,
                                answer -> character
                                        .listener()
                                        .notice(answer.yes() ? "You said yes." : "You said no.", false))));
    }

    /** While it is paused, the game server's clock stands and it neither hears nor sends a datagram. */
    public void setPaused(boolean paused) {
        game.setPaused(paused);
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

    private Optional<PlayerCharacter> character(String account) {
        return play(account).map(GameScreen::character);
    }

    private static Whereabouts whereabouts(GameScreen screen) {
        PlayerCharacter character = screen.character();
        Entity body = character.body();
        return new Whereabouts(
                character.name(),
                body.id(),
                body.at().tile(),
                character.isWalking(),
                screen.frame().origin(),
                character.ordersTaken(),
                character.lastOrder(),
                body.mount().map(Entity::resource),
                character.vitals().speed(),
                character.isSwimming());
    }

    private static <T> boolean act(Optional<T> target, Consumer<T> action) {
        target.ifPresent(action);
        return target.isPresent();
    }
}
