package cairn.testkit.server;

import cairn.mapfile.binary.ByteWriter;
import cairn.mapfile.binary.Tto;
import cairn.session.protocol.SessionPoint;
import cairn.session.wire.ObjectRecord.Delta;
import cairn.testkit.world.Scenery;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An object in the world: a tree, a house, an animal or a character's body. Only the {@link Realm} changes it. */
final class Thing {
    private static final int LINE_ENDED = -1;
    private static final int END_TIME_FOLLOWS = 1 << 31;
    private static final int BUBBLE_HEIGHT = 1500;

    /** A sound that is playing. Its number tells a new one from a repeated report. */
    record Sound(int number, String resource) {}

    private final long id;
    private final String resource;
    private final @Nullable Scenery scenery;

    private Spot at;
    private double facing;
    private boolean present;
    private @Nullable Walk walk;
    private @Nullable String speech;
    private @Nullable Sound sound;

    /** What is not scenery is alive. */
    Thing(long id, String resource, Spot at, @Nullable Scenery scenery) {
        this.id = id;
        this.resource = resource;
        this.at = at;
        this.scenery = scenery;
    }

    long id() {
        return id;
    }

    /** Large ids travel as negative numbers. */
    Tto wireId() {
        int signed = (int) id;
        return Tto.of(signed);
    }

    String resource() {
        return resource;
    }

    Optional<Scenery> scenery() {
        return Optional.ofNullable(scenery);
    }

    Spot at() {
        return at;
    }

    Optional<Walk> walk() {
        return Optional.ofNullable(walk);
    }

    boolean isPresent() {
        return present;
    }

    void setPresent(boolean present) {
        this.present = present;
    }

    void moveTo(Spot spot) {
        at = spot;
    }

    void setWalk(@Nullable Walk walk) {
        this.walk = walk;
        facing = walk == null ? facing : walk.facing();
    }

    void say(String line) {
        speech = line;
    }

    /** Does nothing if it has said something else since. */
    void fallSilent(String line) {
        speech = line.equals(speech) ? "" : speech;
    }

    void startSound(Sound started) {
        sound = started;
    }

    void endSound(Sound ended) {
        sound = ended.equals(sound) ? null : sound;
    }

    /** All of its state, which is hardly longer than a change and makes good any record that was lost. */
    List<Delta> describe(Frame frame, Screen screen, long now) {
        List<Delta> deltas = new ArrayList<>();
        deltas.add(Delta.of(Delta.MOVE, point(frame, at).u16((int) Math.round(facing * Delta.FACINGS_PER_RADIAN))));
        deltas.add(Delta.of(scenery == null ? Delta.COMPOSE : Delta.RESOURCE, small().u16(screen.idOf(resource))));
        if (walk != null) {
            deltas.add(Delta.of(
                    Delta.LINE_BEGIN,
                    point(frame, walk.from()).i32(walk.velocityX()).i32(walk.velocityY())));
            ByteWriter times =
                    small().i32(steps(walk.secondsDone(now)) | END_TIME_FOLLOWS).i32(steps(walk.seconds()));
            deltas.add(Delta.of(Delta.LINE_STEP, times));
        } else if (scenery == null) {
            deltas.add(Delta.of(Delta.LINE_STEP, small().i32(LINE_ENDED)));
        }
        if (speech != null) {
            deltas.add(Delta.of(Delta.SPEECH, small().u16(BUBBLE_HEIGHT).str(speech)));
        }
        if (sound != null) {
            deltas.add(Delta.of(Delta.OVERLAY, small().i32(sound.number() << 1).u16(screen.idOf(sound.resource()))));
        }
        return deltas;
    }

    private static int steps(double seconds) {
        return (int) (seconds * Delta.STEPS_PER_SECOND);
    }

    private static ByteWriter point(Frame frame, Spot spot) {
        SessionPoint point = frame.toSession(spot);
        return small().i32(point.x()).i32(point.y());
    }

    private static ByteWriter small() {
        return new ByteWriter(16);
    }
}
