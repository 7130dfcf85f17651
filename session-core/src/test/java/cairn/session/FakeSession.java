package cairn.session;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.grid.Grid;
import cairn.session.protocol.ChatChannel;
import cairn.session.protocol.Click;
import cairn.session.protocol.Command;
import cairn.session.protocol.Connection;
import cairn.session.protocol.Ending;
import cairn.session.protocol.Event;
import cairn.session.protocol.GameObject;
import cairn.session.protocol.Motion;
import cairn.session.protocol.SessionPoint;
import cairn.session.scene.Position;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A server's side of one session, on a flat world, that a test can make say anything at any time. */
final class FakeSession implements Connection {
    static final Grid MEADOW = Grid.filled("gfx/tiles/grass", 0);

    /** The session's grid (0, 0) is grid (x, y) of an area of the world. */
    record Frame(int area, int x, int y) {
        GridId idAt(SessionGrid at) {
            return idOf(area, x + at.x(), y + at.y());
        }
    }

    final List<String> orders = new ArrayList<>();
    final List<SessionGrid> requests = new ArrayList<>();
    final List<Command> commands = new ArrayList<>();
    final long bodyId;

    Frame frame;
    String genus = "world";
    boolean answersRequests = true;
    boolean answersClose = true;
    boolean admitsCharacters = true;
    /** Whether a left click on the ground puts the character there at once. */
    boolean obeysWalks;

    Predicate<Position> hiddenObstacle = at -> false;
    private Position body = Position.ZERO;

    Grid ground = MEADOW;

    private final Queue<Event> events = new ArrayDeque<>();

    FakeSession(long bodyId, Frame frame) {
        this.bodyId = bodyId;
        this.frame = frame;
    }

    static GridId idOf(int area, int x, int y) {
        return new GridId((area + 1) * 100_000_000L + (x + 5000) * 10_000L + y + 5000);
    }

    static GameObject object(long id, String resource, double x, double y, Motion motion) {
        return GameObject.of(id, resource, SessionPoint.ofTiles(x, y), motion);
    }

    void send(Event... news) {
        events.addAll(List.of(news));
    }

    /** Ends a walk on a tile of the session's frame. */
    void standAt(int x, int y) {
        var lastStep = new Motion.Linear(SessionPoint.ofTiles(x, y), 0, 0, 0, 0, 0);
        send(new Event.ObjectChanged(object(bodyId, GameObject.PLAYER_BODY, x, y, lastStep)));
        jumpTo(x, y);
    }

    void jumpTo(int x, int y) {
        show(bodyId, GameObject.PLAYER_BODY, x + 0.5, y + 0.5);
    }

    void show(long id, String resource, double x, double y) {
        body = id == bodyId ? new Position(x, y) : body;
        send(new Event.ObjectChanged(object(id, resource, x, y, Motion.STILL)));
    }

    void rebase(Frame to) {
        frame = to;
        send(new Event.Rebased());
    }

    void sendGrid(Frame of, int x, int y) {
        var at = new SessionGrid(x, y);
        send(new Event.GridArrived(at, of.idAt(at), ground));
    }

    void end(Ending ending) {
        send(new Event.Closed(ending, "ended: " + ending));
    }

    @Override
    public void drain(Consumer<Event> consumer) {
        while (!events.isEmpty()) {
            consumer.accept(events.remove());
        }
    }

    @Override
    public void play(String character) {
        orders.add("play " + character);
        if (!admitsCharacters) {
            send(new Event.Notice("Not now.", true));
            return;
        }
        send(
                new Event.EnteredWorld(character, genus),
                new Event.ViewChanged(OptionalLong.of(bodyId), SessionPoint.ofTiles(50, 50)));
        standAt(50, 50);
    }

    @Override
    public void switchCharacter() {
        send(new Event.LeftWorld(), new Event.CharactersOffered(SessionsRig.CHARACTERS));
    }

    @Override
    public void requestGrid(SessionGrid grid) {
        requests.add(grid);
        if (answersRequests) {
            sendGrid(frame, grid.x(), grid.y());
        }
    }

    @Override
    public void clickGround(SessionPoint target, Click click) {
        orders.add("ground " + target.tile().x() + " " + target.tile().y() + " " + spell(click));
        if (obeysWalks && click.equals(Click.LEFT)) {
            walk(new Position(target.tileX(), target.tileY()));
        }
    }

    @Override
    public void clickObject(long objectId, SessionPoint ground, Click click) {
        orders.add("object " + objectId + " at " + ground.tile().x() + " "
                + ground.tile().y() + " " + spell(click));
    }

    @Override
    public void clickDoor(long objectId, SessionPoint door, int mesh, Click click) {
        orders.add("door " + objectId + " mesh " + mesh + " at " + door.tile().x() + " "
                + door.tile().y());
    }

    @Override
    public void send(Command command) {
        commands.add(command);
        if (command instanceof Command.GiveUpLink) {
            end(Ending.LOST);
        }
    }

    @Override
    public void say(ChatChannel channel, String text) {
        orders.add("say " + channel.title() + " " + text);
    }

    @Override
    public void close() {
        orders.add("close");
        if (answersClose) {
            end(Ending.LOGGED_OUT);
        }
    }

    private void walk(Position to) {
        Position at = body;
        while (!at.equals(to) && !hiddenObstacle.test(at.towards(to, 0.1))) {
            at = at.towards(to, 0.1);
        }
        show(bodyId, GameObject.PLAYER_BODY, at.x(), at.y());
    }

    private static String spell(Click click) {
        return (click.button() == 1 ? "left" : "right") + (click.modifiers() == 0 ? "" : "+" + click.modifiers());
    }
}
