package cairn.session.internal.world;

import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.text.Truncation;
import cairn.session.internal.wire.ObjectRecord;
import cairn.session.internal.wire.ObjectRecord.Delta;
import cairn.session.internal.wire.ProtocolLimits;
import cairn.session.internal.world.ResourceTable.Pending;
import cairn.session.protocol.GameObject;
import cairn.session.protocol.Motion;
import cairn.session.protocol.SessionPoint;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An object from its creation to its removal, with every delta so far applied. */
final class ObjectState {
    private static final long NOBODY = 0xffffffffL;
    private static final int NO_RESOURCE = 0xffff;
    private static final int HAS_STATE_BYTES = 0x8000;
    private static final int LINE_ENDED = -1;
    private static final int FULL_HEALTH = 4;
    private static final int EFFECTS_REMEMBERED = 32;
    private static final int ATTRIBUTES_REMEMBERED = 8;
    private static final String KIN_ATTRIBUTE = "ui/obj/buddy";
    private static final int HAS_LASTING_POSES = 2;
    private static final int POSES_REMEMBERED = 8;
    private static final Pattern LIFELESS_POSE = Pattern.compile("knock|dead|mannequin");

    /** How far past its last step a movement is assumed to go on, in seconds. */
    private static final double LOOK_AHEAD = 0.5;

    private final long id;
    private final boolean virtual;
    private final ResourceTable resources;

    private List<Integer> effectsSeen = List.of();

    private int frame;
    private @Nullable SessionPoint position;
    private double facing;
    private Motion motion = Motion.STILL;
    private double lastStep;
    private @Nullable Pending resource;
    private @Nullable Pending icon;
    private String speech = "";
    private int health = FULL_HEALTH;
    private int state;
    private List<Pending> poses = List.of();
    /** Extra attributes by resource, kept raw because the resource's name may come later. */
    private Map<Pending, byte[]> attributes = Map.of();

    ObjectState(ObjectRecord first, ResourceTable resources) {
        this.id = first.id();
        this.virtual = first.has(ObjectRecord.VIRTUAL);
        this.resources = resources;
    }

    long id() {
        return id;
    }

    int frame() {
        return frame;
    }

    void setFrame(int newFrame) {
        frame = newFrame;
    }

    Optional<SessionPoint> position() {
        return Optional.ofNullable(position);
    }

    /** How many of the resources that it uses have no name yet. */
    int unnamedResources() {
        int unnamed = isUnnamed(resource) ? 1 : 0;
        unnamed += isUnnamed(icon) ? 1 : 0;
        for (Pending used : Iterables.concat(attributes.keySet(), poses)) {
            unnamed += isUnnamed(used) ? 1 : 0;
        }
        return unnamed;
    }

    /** Empty while the object is nowhere, as when a late record has revived it. */
    Optional<GameObject> snapshot() {
        if (position == null && !(motion instanceof Motion.Linear || motion instanceof Motion.Following)) {
            return Optional.empty();
        }
        SessionPoint at = position().orElse(motion instanceof Motion.Linear line ? line.start() : SessionPoint.ORIGIN);
        return Optional.of(new GameObject(
                id,
                nameOf(resource),
                at,
                facing,
                motion,
                nameOf(icon),
                speech,
                health,
                virtual,
                state,
                isLifeless(),
                kinId()));
    }

    /** Tells {@code effects} of an effect that this delta begins. */
    void apply(Delta delta, long now, Consumer<Pending> effects) {
        ByteReader in = delta.body();
        switch (delta.kind()) {
            case Delta.MOVE -> move(readPoint(in), in.u16(), now);
            case Delta.RESOURCE -> setResource(in);
            case Delta.RESOURCE_DATA ->
                setAttribute(resources.byId(in.u16()), in.bytes(in.hasRemaining() ? in.u8() : 0));
            case Delta.COMPOSE -> resource = resources.byId(in.u16());
            case Delta.POSE -> setPoses(in);
            case Delta.LINE_BEGIN -> beginLine(readPoint(in), in.i32(), in.i32(), now);
            case Delta.LINE_STEP -> stepLine(in, now);
            case Delta.FOLLOW -> follow(in.u32());
            case Delta.HOMING -> home(in, now);
            case Delta.OVERLAY -> overlay(in.i32() >>> 1, in.u16(), effects);
            case Delta.HEALTH -> health = in.u8();
            case Delta.SPEECH -> {
                in.skip(Short.BYTES); // the bubble's height
                speech = Truncation.cut(in.str(), ProtocolLimits.NAME_CHARS);
            }
            case Delta.ICON -> {
                int resourceId = in.u16();
                icon = resourceId == NO_RESOURCE ? null : resources.byId(resourceId);
            }
            default -> {}
        }
    }

    private void setResource(ByteReader in) {
        int word = in.u16();
        resource = resources.byId(word & ~HAS_STATE_BYTES);
        state = (word & HAS_STATE_BYTES) != 0 && in.u8() > 0 ? in.u8() : 0;
    }

    /** Passing poses, such as a blow, follow the lasting ones and are not read. */
    private void setPoses(ByteReader in) {
        if ((in.u8() & HAS_LASTING_POSES) == 0) {
            return;
        }
        in.skip(1); // the sequence number
        List<Pending> lasting = new ArrayList<>();
        for (int word = in.u16(); word != NO_RESOURCE && lasting.size() < POSES_REMEMBERED; word = in.u16()) {
            lasting.add(resources.byId(word & ~HAS_STATE_BYTES));
            in.skip((word & HAS_STATE_BYTES) == 0 ? 0 : in.u8());
        }
        poses = lasting;
    }

    private boolean isLifeless() {
        return !poses.isEmpty()
                && poses.stream()
                        .flatMap(pose -> pose.get().stream())
                        .anyMatch(pose -> LIFELESS_POSE
                                .matcher(ResourceRef.lastPart(pose.name()))
                                .find());
    }

    private void setAttribute(Pending name, byte[] data) {
        Map<Pending, byte[]> changed = new LinkedHashMap<>(attributes);
        changed.keySet().removeIf(kept -> kept.isKnown() && (!isKinAttribute(kept) || isKinAttribute(name)));
        if (changed.size() < ATTRIBUTES_REMEMBERED) {
            changed.put(name, data);
        }
        attributes = changed;
    }

    /** The attribute is a byte of flags and, if bit 0 is set, the id. */
    private OptionalInt kinId() {
        OptionalInt kinId = OptionalInt.empty();
        for (Map.Entry<Pending, byte[]> attribute : attributes.entrySet()) {
            if (isKinAttribute(attribute.getKey())) {
                var in = new ByteReader(attribute.getValue());
                boolean isSet = in.remaining() > Integer.BYTES && (in.u8() & 1) != 0;
                kinId = isSet ? OptionalInt.of(in.i32()) : OptionalInt.empty();
            }
        }
        return kinId;
    }

    private static boolean isUnnamed(@Nullable Pending used) {
        return used != null && !used.isKnown();
    }

    private static boolean isKinAttribute(Pending name) {
        return name.get().filter(ref -> ref.name().equals(KIN_ATTRIBUTE)).isPresent();
    }

    private void move(SessionPoint to, int newFacing, long now) {
        position = to;
        facing = newFacing / Delta.FACINGS_PER_RADIAN;
        if (motion instanceof Motion.Homing chase) {
            motion = new Motion.Homing(chase.target(), chase.lastSeen(), chase.speed(), now);
        }
    }

    private void beginLine(SessionPoint start, int velocityX, int velocityY, long now) {
        boolean underWay = motion instanceof Motion.Linear line
                && line.start().equals(start)
                && line.velocityX() == velocityX
                && line.velocityY() == velocityY;
        if (!underWay) {
            motion = new Motion.Linear(start, velocityX, velocityY, 0, LOOK_AHEAD, now);
            lastStep = 0;
        }
    }

    private void stepLine(ByteReader in, long now) {
        int word = in.i32();
        if (!(motion instanceof Motion.Linear line)) {
            return;
        }
        if (word == LINE_ENDED) {
            motion = Motion.STILL;
            return;
        }
        int endWord = word < 0 ? in.i32() : -1;
        double end = endWord < 0 ? Double.POSITIVE_INFINITY : endWord / Delta.STEPS_PER_SECOND;
        lastStep = Math.max(lastStep, (word & Integer.MAX_VALUE) / Delta.STEPS_PER_SECOND);
        double elapsed = Math.max(lastStep, line.secondsAt(now));
        double limit = Math.min(end, lastStep + LOOK_AHEAD);
        motion = new Motion.Linear(line.start(), line.velocityX(), line.velocityY(), elapsed, limit, now);
    }

    private void follow(long target) {
        if (target != NOBODY) {
            motion = new Motion.Following(target);
        } else if (motion instanceof Motion.Following) {
            motion = Motion.STILL;
        }
    }

    private void home(ByteReader in, long now) {
        long target = in.u32();
        if (target != NOBODY) {
            // A repeat of the delta must not send the chaser back to where it started.
            long since = motion instanceof Motion.Homing chase ? chase.sinceNanos() : now;
            motion = new Motion.Homing(target, readPoint(in), in.i32(), since);
        } else if (motion instanceof Motion.Homing) {
            motion = Motion.STILL;
        }
    }

    /** The server repeats a delta until it is acknowledged, so an effect starts only the first time. */
    private void overlay(int overlayId, int resourceId, Consumer<Pending> effects) {
        if (resourceId == NO_RESOURCE) {
            effectsSeen = effectsSeen.stream().filter(seen -> seen != overlayId).toList();
        } else if (!effectsSeen.contains(overlayId)) {
            effectsSeen = Stream.concat(Stream.of(overlayId), effectsSeen.stream())
                    .limit(EFFECTS_REMEMBERED)
                    .toList();
            effects.accept(resources.byId(resourceId & ~HAS_STATE_BYTES));
        }
    }

    private static SessionPoint readPoint(ByteReader in) {
        return new SessionPoint(in.i32(), in.i32());
    }

    private static Optional<ResourceRef> nameOf(@Nullable Pending resource) {
        return resource == null ? Optional.empty() : resource.get();
    }
}
