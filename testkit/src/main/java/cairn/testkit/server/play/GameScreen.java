package cairn.testkit.server.play;

import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.protocol.Click;
import cairn.session.protocol.SessionPoint;
import cairn.testkit.server.feed.ClientFrame;
import cairn.testkit.server.feed.GroundFeed;
import cairn.testkit.server.feed.ObjectFeed;
import cairn.testkit.server.feed.RemoteUi;
import cairn.testkit.server.feed.TimeFeed;
import cairn.testkit.server.rules.Avatar;
import cairn.testkit.server.rules.Entity;
import cairn.testkit.server.rules.GameState;
import cairn.testkit.server.rules.WorldPoint;
import com.google.common.hash.Hashing;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** One character in the world, as one session sees it: the game ui, its frame, and the ground and objects sent. */
public final class GameScreen {
    private static final Tto VIEW_SIZE = new Tto.Coord(800, 600);

    private final Avatar avatar;
    private final Roster roster;
    private final RemoteUi ui;
    private final int gameWidget;
    private final int mapWidget;
    private final GroundFeed ground;
    private final ObjectFeed objects;
    private final ChatWidgets chat;
    private final TimeFeed time;
    private final Set<SegmentTile> landmarksOffered = new HashSet<>();

    private ClientFrame frame;
    private SessionGrid lastGrid;

    public GameScreen(Avatar avatar, Roster roster, RemoteUi ui, ObjectFeed objects, Consumer<ByteWriter> wire) {
        this.avatar = avatar;
        this.roster = roster;
        this.ui = ui;
        this.objects = objects;
        Entity body = avatar.body();
        frame = roster.newFrame(body.at());
        lastGrid = frame.gridOf(body.at());
        gameWidget = ui.create(
                "gameui", RemoteUi.ROOT, RemoteUi.CORNER, Tto.of(avatar.name()), body.wireId(), Tto.of(roster.genus()));
        mapWidget = ui.create("mapview", gameWidget, Tto.of("mapview"), VIEW_SIZE, centre(), body.wireId());
        ground = roster.groundFeed(ui, wire, frame);

        chat = new ChatWidgets(avatar, roster, ui, gameWidget);
        time = new TimeFeed(roster.state(), ui);
        ui.listen(mapWidget, "click", this::click);
        avatar.afterEachJump(this::rebase);
        roster.state().enter(body);
        roster.add(this);
    }

    public int widget() {
        return gameWidget;
    }

    public Avatar avatar() {
        return avatar;
    }

    public ClientFrame frame() {
        return frame;
    }

    public ChatWidgets chat() {
        return chat;
    }

    public boolean isSettled() {
        return avatar.body().walk().isEmpty() && objects.isConfirmed(avatar.body());
    }

    /** Leaves the character to the next session. */
    public void stepAside() {
        roster.remove(this);
    }

    public void leave() {
        stepAside();
        roster.state().leave(avatar.body());
        objects.hideAll();
        ground.trimAll();
        ui.destroy(gameWidget);
    }

    public void requestGrid(SessionGrid grid) {
        ground.answer(grid, lastGrid);
    }

    public void tick(GameState.Changes changes) {
        WorldPoint at = avatar.body().at();
        SessionGrid grid = frame.gridOf(at);
        if (!grid.equals(lastGrid)) {
            lastGrid = grid;
            ground.trimAround(grid);
        }
        ground.tick(changes.grids(), grid);
        objects.look(changes.entities(), at, frame);
        time.tick();
    }

    private void click(Tto.Items arguments) {
        Tto.Coord point = arguments.get(1).as(Tto.Coord.class);
        WorldPoint target = frame.toWorld(new SessionPoint(point.x(), point.y()));
        int button = arguments.get(2).asInt();
        Tto object = arguments.get(5);
        if (button == Click.LEFT.button()) {
            avatar.walkTo(target);
        } else if (button == Click.RIGHT.button() && object.isNil()) {
            avatar.pave(target);
        } else if (button == Click.RIGHT.button()) {
            objects.find(Integer.toUnsignedLong(object.asInt()))
                    .filter(entity -> entity.at().area().equals(target.area()))
                    .ifPresent(avatar::use);
        }
    }

    /** The character keeps nearly its old coordinates, which is the hardest case for a client. */
    private void rebase() {
        WorldPoint at = avatar.body().at();
        frame = new ClientFrame(roster.state().near(at.grid().plus(-lastGrid.x(), -lastGrid.y()), 1));
        ground.rebase(frame, lastGrid);
        lastGrid = frame.gridOf(at);
        objects.resendAll();
        ui.tell(mapWidget, "move", centre());
        ui.tell(RemoteUi.ROOT, "sfx", new Tto.ResourceId(ui.idOf("sfx/door")));
    }

    /** Only once the client has the object, since the offer names no position. */
    public void offerMarker(Entity entity) {
        entity.scenery()
                .ifPresent(scenery -> scenery.landmark()
                        .filter(landmark -> landmarksOffered.add(scenery.at()))
                        .ifPresent(landmark -> ui.tell(
                                gameWidget,
                                "map-mark",
                                entity.wireId(),
                                new Tto.Uid(markerId(scenery.at())),
                                new Tto.ResourceId(ui.idOf(landmark.icon())),
                                Tto.of(landmark.name()))));
    }

    private static long markerId(SegmentTile at) {
        return Hashing.farmHashFingerprint64()
                .hashLong((long) at.x() << Integer.SIZE ^ at.y())
                .asLong();
    }

    private Tto centre() {
        SessionPoint at = frame.toSession(avatar.body().at());
        return new Tto.Coord(at.x(), at.y());
    }
}
