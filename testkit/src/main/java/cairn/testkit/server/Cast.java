package cairn.testkit.server;

import cairn.mapfile.binary.ByteWriter;
import cairn.mapfile.coord.SegmentTile;
import cairn.session.protocol.GameObject;
import cairn.testkit.world.World;
import com.google.common.base.Suppliers;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The accounts' characters, and those of them who are being played. */
final class Cast {
    /** A session's first grid is this far from its frame's origin at most. */
    private static final int FRAME_SPREAD = 40;

    private final World world;
    private final Realm realm;
    private final List<Account> accounts;
    private final PracticeOptions options;
    private final Supplier<List<SegmentTile>> starts;
    private final GridEncoder encoder = new GridEncoder();
    private final Map<String, Persona> personas = new HashMap<>();
    private final Set<Play> playing = new LinkedHashSet<>();

    Cast(World world, Realm realm, List<Account> accounts, PracticeOptions options) {
        this.world = world;
        this.realm = realm;
        this.accounts = accounts;
        this.options = options;
        this.starts = Suppliers.memoize(() -> world.starts(accounts.size()));
    }

    void prepare() {
        var unused = starts.get();
    }

    String genus() {
        return world.genus();
    }

    Realm realm() {
        return realm;
    }

    long now() {
        return realm.now();
    }

    GroundFeed groundFeed(Screen screen, Consumer<ByteWriter> wire, Frame frame) {
        return new GroundFeed(realm, encoder, screen, wire, options.lateGrids(), frame);
    }

    /** A character stays where it was left for as long as the server runs. */
    Persona persona(Account account, String name) {
        return personas.computeIfAbsent(name, unused -> {
            Spot start = Spot.centreOf(starts.get().get(accounts.indexOf(account)));
            return new Persona(name, personas.size() + 1, realm.create(GameObject.PLAYER_BODY, start), realm);
        });
    }

    Collection<Play> playing() {
        return playing;
    }

    void add(Play play) {
        playing.add(play);
    }

    void remove(Play play) {
        playing.remove(play);
    }

    /** A frame that nobody else has. */
    Frame newFrame(Spot around) {
        Frame frame;
        do {
            frame = new Frame(realm.near(around.grid(), FRAME_SPREAD));
        } while (isTaken(frame));
        return frame;
    }

    private boolean isTaken(Frame frame) {
        return playing.stream().anyMatch(play -> play.frame().equals(frame));
    }
}
