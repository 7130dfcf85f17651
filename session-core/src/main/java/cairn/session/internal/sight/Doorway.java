package cairn.session.internal.sight;

import cairn.mapfile.grid.ResourceRef;
import cairn.session.protocol.GameObject;
import cairn.session.scene.ObjectKind;
import cairn.session.scene.ObjectType;
import cairn.session.scene.Position;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableBiMap;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One door of an object that is in sight, at its position in the session's frame. */
public record Doorway(long objectId, ObjectType type, Position at, int mesh) {
    /** Each pair is the same entrance seen from its two sides. A building and its inner door are matched separately. */
    private static final ImmutableBiMap<String, String> OTHER_SIDE = ImmutableBiMap.of(
            "minehole", "ladder", "cavein", "caveout", "downstairs", "upstairs", "cellardoor", "cellarstairs");

    public static Stream<Doorway> of(VisibleObject seen) {
        GameObject object = seen.object();
        return !seen.isDrawn()
                ? Stream.empty()
                : seen.type().doors().stream()
                        .map(door -> new Doorway(
                                object.id(),
                                seen.type(),
                                seen.position().plus(door.offset().rotated(object.facing())),
                                door.mesh()));
    }

    public static List<Doorway> allIn(VisibleObjects visible) {
        return visible.objects().values().stream()
                .filter(seen -> seen.isDrawn() && !seen.type().doors().isEmpty())
                .flatMap(Doorway::of)
                .toList();
    }

    public static Optional<Doorway> nearest(Stream<Doorway> doors, Position to, double within) {
        return doors.filter(door -> door.at.distanceTo(to) <= within)
                .min(Comparator.comparingDouble(door -> door.at.distanceTo(to)));
    }

    /** Whether a character that goes through this could come out at the other. */
    public boolean canLeadTo(Doorway other) {
        return isOutsideOf(other) || other.isOutsideOf(this);
    }

    private boolean isOutsideOf(Doorway inner) {
        return type.kind() == ObjectKind.BUILDING
                ? inner.baseName().endsWith("-door")
                : inner.baseName().equals(OTHER_SIDE.get(baseName()));
    }

    /** Without the digits that number a resource's variants, as in {@code cavein2}. */
    private String baseName() {
        return CharMatcher.inRange('0', '9').trimTrailingFrom(ResourceRef.lastPart(type.resource()));
    }
}
