package cairn.testkit.server.feed;

import cairn.mapfile.internal.binary.ByteWriter;
import cairn.session.internal.wire.ObjectRecord.Delta;
import cairn.session.protocol.SessionPoint;
import cairn.testkit.server.rules.Entity;
import cairn.testkit.server.rules.StraightWalk;
import cairn.testkit.server.rules.WorldPoint;
import java.util.ArrayList;
import java.util.List;

/** Writes an entity as object deltas. */
final class ObjectEncoder {
    private static final int LINE_ENDED = -1;
    private static final int END_TIME_FOLLOWS = 1 << 31;
    private static final int BUBBLE_HEIGHT = 1500;

    private ObjectEncoder() {}

    /** All of its state, which is hardly longer than a change and makes good any record that was lost. */
    static List<Delta> describe(Entity entity, ClientFrame frame, RemoteUi ui, long now) {
        StraightWalk walk = entity.walk().orElse(null);
        String speech = entity.speech().orElse(null);
        Entity.Sound sound = entity.sound().orElse(null);
        List<Delta> deltas = new ArrayList<>();
        deltas.add(Delta.of(Delta.MOVE, point(frame, entity.at()).u16((int)
                Math.round(entity.facing() * Delta.FACINGS_PER_RADIAN))));
        deltas.add(Delta.of(
                entity.scenery().isEmpty() ? Delta.COMPOSE : Delta.RESOURCE, small().u16(ui.idOf(entity.resource()))));
        if (walk != null) {
            deltas.add(Delta.of(
                    Delta.LINE_BEGIN,
                    point(frame, walk.from()).i32(walk.velocityX()).i32(walk.velocityY())));
            ByteWriter times =
                    small().i32(steps(walk.secondsDone(now)) | END_TIME_FOLLOWS).i32(steps(walk.seconds()));
            deltas.add(Delta.of(Delta.LINE_STEP, times));
        } else if (entity.scenery().isEmpty()) {
            deltas.add(Delta.of(Delta.LINE_STEP, small().i32(LINE_ENDED)));
        }
        if (speech != null) {
            deltas.add(Delta.of(Delta.SPEECH, small().u16(BUBBLE_HEIGHT).str(speech)));
        }
        if (sound != null) {
            deltas.add(Delta.of(Delta.OVERLAY, small().i32(sound.number() << 1).u16(ui.idOf(sound.resource()))));
        }
        return deltas;
    }

    private static int steps(double seconds) {
        return (int) (seconds * Delta.STEPS_PER_SECOND);
    }

    private static ByteWriter point(ClientFrame frame, WorldPoint spot) {
        SessionPoint point = frame.toSession(spot);
        return small().i32(point.x()).i32(point.y());
    }

    private static ByteWriter small() {
        return new ByteWriter(16);
    }
}
