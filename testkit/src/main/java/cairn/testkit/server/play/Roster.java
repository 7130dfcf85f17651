package cairn.testkit.server.play;

import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.testkit.server.feed.ClientFrame;
import cairn.testkit.server.feed.GridEncoder;
import cairn.testkit.server.feed.GroundFeed;
import cairn.testkit.server.feed.RemoteUi;
import cairn.testkit.server.rules.Entity;
import cairn.testkit.server.rules.GameState;
import cairn.testkit.server.rules.PlayerCharacter;
import cairn.testkit.server.rules.WorldPoint;
import cairn.testkit.world.World;
import com.google.common.base.Suppliers;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The accounts' characters, and those of them who are being played. */
public final class Roster {
    /** A session's first grid is this far from its frame's origin at most. */
    private static final int FRAME_SPREAD = 40;

    private final World world;
    private final GameState state;
    private final List<String> accounts;
    private final Duration lateGrids;
    private final Supplier<List<SegmentTile>> starts;
    private final GridEncoder encoder = new GridEncoder();
    private final Map<String, PlayerCharacter> characters = new LinkedHashMap<>();
    private final Set<GameScreen> playing = new LinkedHashSet<>();

    public Roster(World world, GameState state, List<String> accounts, Duration lateGrids) {
        this.world = world;
        this.state = state;
        this.accounts = accounts;
        this.lateGrids = lateGrids;
        this.starts = Suppliers.memoize(() -> world.starts(accounts.size()));
    }

    public void prepare() {
        var unused = starts.get();
    }

    String genus() {
        return world.genus();
    }

    public GameState state() {
        return state;
    }

    public long now() {
        return state.now();
    }

    GroundFeed groundFeed(RemoteUi ui, Consumer<ByteWriter> wire, ClientFrame frame) {
        return new GroundFeed(state, encoder, ui, wire, lateGrids, frame);
    }

    /** A character stays where it was left for as long as the server runs. */
    public PlayerCharacter character(String account, String name) {
        return characters.computeIfAbsent(
                name,
                unused -> new PlayerCharacter(
                        name, characters.size() + 1, starts.get().get(accounts.indexOf(account)), state));
    }

    /** Everyone who has been played. The collection is live. */
    Collection<PlayerCharacter> characters() {
        return characters.values();
    }

    Optional<PlayerCharacter> characterOf(Entity body) {
        return body.kinId() == Entity.NO_KIN
                ? Optional.empty()
                : characters().stream()
                        .filter(character -> character.body() == body)
                        .findFirst();
    }

    Collection<GameScreen> playing() {
        return playing;
    }

    void add(GameScreen play) {
        playing.add(play);
    }

    void remove(GameScreen play) {
        playing.remove(play);
    }

    /** A frame that nobody else has. */
    ClientFrame newFrame(WorldPoint around) {
        ClientFrame frame;
        do {
            frame = new ClientFrame(state.near(around.grid(), FRAME_SPREAD));
        } while (isTaken(frame));
        return frame;
    }

    private boolean isTaken(ClientFrame frame) {
        return playing.stream().anyMatch(play -> play.frame().equals(frame));
    }
}
