package cairn.session.internal.widget;

import static cairn.session.internal.wire.Nanos.SECOND;

import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.wire.Message;
import cairn.session.internal.world.ObjectTable;
import cairn.session.protocol.ChatChannel;
import cairn.session.protocol.Click;
import cairn.session.protocol.SessionPoint;
import cairn.session.protocol.Speed;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.HashSet;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Encodes the player's commands as messages to the widgets that currently take them. */
public final class CommandSender {
    private static final long AWAY_AFTER = 300 * SECOND;

    /** A click carries the pointer's position on the screen, which the server ignores. */
    private static final Tto POINTER = new Tto.Coord(400, 300);

    private static final Tto ZERO = Tto.of(0);
    private static final int NO_MESH = -1;

    public final Target characterList = new Target();
    public final Target game = new Target();
    public final Target mapView = new Target();
    public final Target actionMenu = new Target();
    final Target speed = new Target();
    final Set<Integer> channels = new HashSet<>();

    private final LongSupplier clock;
    private final ObjectTable objects;
    private final Consumer<Message> wire;
    private final long started;
    private long lastOrder;
    private boolean away;
    private boolean loaded;

    public CommandSender(LongSupplier clock, ObjectTable objects, Consumer<Message> wire) {
        this.clock = clock;
        this.objects = objects;
        this.wire = wire;
        started = clock.getAsLong();
        lastOrder = started;
    }

    public void play(String character) {
        if (character.indexOf(0) < 0) {
            order(characterList, "play", Tto.of(character));
        }
    }

    public void switchCharacter() {
        order(game, "act", Tto.of("lo"), Tto.of("cs"));
    }

    public void clickGround(SessionPoint target, Click click) {
        order(mapView, "click", POINTER, coord(target), Tto.of(click.button()), Tto.of(click.modifiers()));
    }

    public void clickObject(long id, SessionPoint ground, Click click) {
        objects.positionOf(id).ifPresent(at -> clickModel(id, ground, at, NO_MESH, click));
    }

    public void clickDoor(long id, SessionPoint door, int mesh, Click click) {
        clickModel(id, door, door, mesh, click);
    }

    void setSpeed(Speed wanted) {
        order(speed, "set", Tto.of(numberOf(wanted)));
    }

    void toggleSwimming() {
        order(actionMenu, "act", Tto.of("swim"));
    }

    void travelToHearth() {
        order(game, "act", Tto.of("travel"), Tto.of("hearth"));
    }

    void send(int widget, String name, Tto... arguments) {
        noteInput();
        wire.accept(Message.toWidget(widget, name, arguments));
    }

    static int numberOf(Speed speed) {
        return switch (speed) {
            case CRAWL -> 0;
            case WALK -> 1;
            case RUN -> 2;
            case SPRINT -> 3;
        };
    }

    public void say(ChatChannel channel, String text) {
        if (channels.contains(channel.id())) {
            send(channel.id(), "msg", Tto.of(text));
        }
    }

    /** Tells the server, once, how long the first ground took. */
    public void reportLoaded() {
        if (!loaded) {
            loaded = true;
            mapView.send("initload", Tto.of((double) (clock.getAsLong() - started) / SECOND));
        }
    }

    public void tick() {
        if (!away && clock.getAsLong() - lastOrder >= AWAY_AFTER) {
            away = true;
            game.send("afk");
        }
    }

    private void clickModel(long id, SessionPoint ground, SessionPoint at, int mesh, Click click) {
        int signedId = (int) id;
        order(
                mapView,
                "click",
                POINTER,
                coord(ground),
                Tto.of(click.button()),
                Tto.of(click.modifiers()),
                ZERO,
                Tto.of(signedId),
                coord(at),
                ZERO,
                Tto.of(mesh));
    }

    private void order(Target widget, String name, Tto... arguments) {
        noteInput();
        widget.send(name, arguments);
    }

    private void noteInput() {
        lastOrder = clock.getAsLong();
        away = false;
    }

    private static Tto coord(SessionPoint point) {
        return new Tto.Coord(point.x(), point.y());
    }

    /** The newest widget of one type, while it lasts. */
    final class Target {
        private OptionalInt widget = OptionalInt.empty();

        void point(int id) {
            widget = OptionalInt.of(id);
        }

        boolean exists() {
            return widget.isPresent();
        }

        boolean pointsAt(int id) {
            return widget.equals(OptionalInt.of(id));
        }

        /** Returns false if a newer widget has already taken this one's place. */
        @CanIgnoreReturnValue
        boolean release(int id) {
            boolean newest = pointsAt(id);
            widget = newest ? OptionalInt.empty() : widget;
            return newest;
        }

        private void send(String name, Tto... arguments) {
            widget.ifPresent(id -> wire.accept(Message.toWidget(id, name, arguments)));
        }
    }
}
