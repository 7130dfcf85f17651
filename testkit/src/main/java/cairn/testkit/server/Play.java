package cairn.testkit.server;

import cairn.mapfile.binary.ByteWriter;
import cairn.mapfile.binary.Tto;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.SessionGrid;
import cairn.session.protocol.Click;
import cairn.session.protocol.SessionPoint;
import com.google.common.hash.Hashing;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** One character in the world, as one session sees it: the game screen, its frame, and the ground and objects sent. */
final class Play {
    private static final Tto VIEW_SIZE = new Tto.Coord(800, 600);

    private final Persona persona;
    private final Cast cast;
    private final Screen screen;
    private final int gameWidget;
    private final int mapWidget;
    private final GroundFeed ground;
    private final ObjectFeed objects;
    private final Talk talk;
    private final Sky sky;
    private final Set<SegmentTile> landmarksOffered = new HashSet<>();

    private Frame frame;
    private SessionGrid lastGrid;

    Play(Persona persona, Cast cast, Screen screen, ObjectFeed objects, Consumer<ByteWriter> wire) {
        this.persona = persona;
        this.cast = cast;
        this.screen = screen;
        this.objects = objects;
        Thing body = persona.body();
        frame = cast.newFrame(body.at());
        lastGrid = frame.gridOf(body.at());
        gameWidget = screen.create(
                "gameui", Screen.ROOT, Screen.CORNER, Tto.of(persona.name()), body.wireId(), Tto.of(cast.genus()));
        mapWidget = screen.create("mapview", gameWidget, Tto.of("mapview"), VIEW_SIZE, centre(), body.wireId());
        ground = cast.groundFeed(screen, wire, frame);

        talk = new Talk(persona, cast, screen, gameWidget);
        sky = new Sky(cast.realm(), screen);
        screen.listen(mapWidget, "click", this::click);
        persona.afterEachJump(this::rebase);
        cast.realm().enter(body);
        cast.add(this);
    }

    int widget() {
        return gameWidget;
    }

    Persona persona() {
        return persona;
    }

    Frame frame() {
        return frame;
    }

    Talk talk() {
        return talk;
    }

    Whereabouts whereabouts() {
        return persona.whereabouts(frame);
    }

    boolean isSettled() {
        return persona.body().walk().isEmpty() && objects.isConfirmed(persona.body());
    }

    /** Leaves the character to the next session. */
    void stepAside() {
        cast.remove(this);
    }

    void leave() {
        stepAside();
        cast.realm().leave(persona.body());
        objects.hideAll();
        ground.trimAll();
        screen.destroy(gameWidget);
    }

    void requestGrid(SessionGrid grid) {
        ground.answer(grid, lastGrid);
    }

    void tick(Realm.News news) {
        Spot at = persona.body().at();
        SessionGrid grid = frame.gridOf(at);
        if (!grid.equals(lastGrid)) {
            lastGrid = grid;
            ground.trimAround(grid);
        }
        ground.tick(news.grids(), grid);
        objects.look(news.things(), at, frame);
        sky.tick();
    }

    private void click(Tto.Items arguments) {
        Tto.Coord point = arguments.get(1).as(Tto.Coord.class);
        Spot target = frame.toWorld(new SessionPoint(point.x(), point.y()));
        int button = arguments.get(2).asInt();
        Tto object = arguments.get(5);
        if (button == Click.LEFT.button()) {
            persona.walkTo(target);
        } else if (button == Click.RIGHT.button() && object.isNil()) {
            persona.pave(target);
        } else if (button == Click.RIGHT.button()) {
            objects.find(Integer.toUnsignedLong(object.asInt()))
                    .filter(thing -> thing.at().area().equals(target.area()))
                    .ifPresent(persona::use);
        }
    }

    /** The character keeps nearly its old coordinates, which is the hardest case for a client. */
    private void rebase() {
        Spot at = persona.body().at();
        frame = new Frame(cast.realm().near(at.grid().plus(-lastGrid.x(), -lastGrid.y()), 1));
        ground.rebase(frame, lastGrid);
        lastGrid = frame.gridOf(at);
        objects.lookAfresh();
        screen.tell(mapWidget, "move", centre());
        screen.tell(Screen.ROOT, "sfx", new Tto.ResourceId(screen.idOf("sfx/door")));
    }

    /** Only once the client has the object, since the offer names no position. */
    void offerMarker(Thing thing) {
        thing.scenery()
                .ifPresent(scenery -> scenery.landmark()
                        .filter(landmark -> landmarksOffered.add(scenery.at()))
                        .ifPresent(landmark -> screen.tell(
                                gameWidget,
                                "map-mark",
                                thing.wireId(),
                                new Tto.Uid(markerId(scenery.at())),
                                new Tto.ResourceId(screen.idOf(landmark.icon())),
                                Tto.of(landmark.name()))));
    }

    private static long markerId(SegmentTile at) {
        return Hashing.farmHashFingerprint64()
                .hashLong((long) at.x() << Integer.SIZE ^ at.y())
                .asLong();
    }

    private Tto centre() {
        SessionPoint at = frame.toSession(persona.body().at());
        return new Tto.Coord(at.x(), at.y());
    }
}
