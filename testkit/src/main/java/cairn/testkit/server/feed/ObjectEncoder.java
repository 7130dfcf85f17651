package cairn.testkit.server.feed;

import cairn.mapfile.grid.ResourceRef;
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
    private static final int ENDED = -1;
    private static final int STATE_FOLLOWS = 0x8000;
    private static final int HAS_KIN_ID = 1;
    private static final ResourceRef KIN_LABEL = new ResourceRef("ui/obj/buddy", 4);
    private static final int END_TIME_FOLLOWS = 1 << 31;
    private static final int BUBBLE_HEIGHT = 1500;

    private ObjectEncoder() {}

    /** Describes all of its state. That is hardly longer than a change, and replaces any record that was lost. */
    static List<Delta> describe(Entity entity, boolean isOwnBody, ClientFrame frame, RemoteUi ui, long now) {
        List<Delta> deltas = new ArrayList<>();
        int facing = (int) Math.round(entity.facing() * Delta.FACINGS_PER_RADIAN);
        deltas.add(Delta.of(Delta.MOVE, point(frame, entity.at()).u16(facing)));
        deltas.add(appearance(entity, ui));
        if (entity.mount().isPresent()) {
            Entity mount = entity.mount().get();
            deltas.add(Delta.of(
                    Delta.FOLLOW,
                    small().i32((int) mount.id()).u16(ui.idOf(mount.resource())).str("seat")));
        } else if (isComposite(entity) || entity.isBoat()) {
            addOwnMovement(deltas, entity, frame, now);
        }
        if (entity.kinId() != Entity.NO_KIN && !isOwnBody) {
            ByteWriter label = small().u16(ui.idOf(KIN_LABEL))
                    .u8(1 + Integer.BYTES)
                    .u8(HAS_KIN_ID)
                    .i32(entity.kinId());
            deltas.add(Delta.of(Delta.RESOURCE_DATA, label));
        }
        entity.speech()
                .ifPresent(speech -> deltas.add(
                        Delta.of(Delta.SPEECH, small().u16(BUBBLE_HEIGHT).str(speech))));
        entity.sound()
                .ifPresent(sound -> deltas.add(
                        Delta.of(Delta.OVERLAY, small().i32(sound.number() << 1).u16(ui.idOf(sound.resource())))));
        return deltas;
    }

    private static Delta appearance(Entity entity, RemoteUi ui) {
        int resource = ui.idOf(entity.resource());
        if (entity.resource().endsWith("gate")) {
            return Delta.of(
                    Delta.RESOURCE, small().u16(resource | STATE_FOLLOWS).u8(1).u8(entity.isOpen() ? 1 : 0));
        }
        return Delta.of(isComposite(entity) ? Delta.COMPOSE : Delta.RESOURCE, small().u16(resource));
    }

    private static void addOwnMovement(List<Delta> deltas, Entity entity, ClientFrame frame, long now) {
        if (entity.hasRidden()) {
            deltas.add(Delta.of(Delta.FOLLOW, small().i32(ENDED)));
        }
        StraightWalk walk = entity.walk().orElse(null);
        if (walk == null) {
            deltas.add(Delta.of(Delta.LINE_STEP, small().i32(ENDED)));
            return;
        }
        deltas.add(Delta.of(
                Delta.LINE_BEGIN,
                point(frame, walk.from()).i32(walk.velocityX()).i32(walk.velocityY())));
        ByteWriter times =
                small().i32(steps(walk.secondsDone(now)) | END_TIME_FOLLOWS).i32(steps(walk.seconds()));
        deltas.add(Delta.of(Delta.LINE_STEP, times));
    }

    private static boolean isComposite(Entity entity) {
        return entity.resource().startsWith("gfx/kritter/") || entity.resource().startsWith("gfx/borka/");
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
