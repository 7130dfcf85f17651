package cairn.mapfile.marker;

import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.palette.Color;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What kind of marker it is, and how it is drawn. */
public sealed interface MarkerStyle {
    /** The picture that it is drawn with. A flag has none. */
    default Optional<ResourceRef> iconRef() {
        if (this instanceof Icon icon) {
            return Optional.of(icon.icon());
        }
        return this instanceof ForkIcon fork ? Optional.of(fork.icon()) : Optional.empty();
    }

    /** The last part of the icon's resource name, such as "thingwall". A flag has none. */
    default Optional<String> iconName() {
        return iconRef().map(icon -> ResourceRef.lastPart(icon.name()));
    }

    /** A flag placed by the player. */
    record Flag(Color color, boolean showInWorld) implements MarkerStyle {
        /** With the colour written as in CSS, {@code 0xRRGGBBAA}. */
        public Flag(int rgba, boolean showInWorld) {
            this(Color.ofRgba(rgba), showInWorld);
        }
    }

    /**
     * An icon placed by the game.
     *
     * @param objectId the object that it stands for, or 0
     * @param data the icon's own bytes, copied on the way in and out
     */
    @SuppressWarnings("ArrayRecordComponent") // copied, and compared by content
    record Icon(ResourceRef icon, long objectId, byte[] data) implements MarkerStyle {
        public Icon {
            data = data.clone();
        }

        public Icon(ResourceRef icon, long objectId) {
            this(icon, objectId, new byte[0]);
        }

        @Override
        public byte[] data() {
            return data.clone();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Icon that
                    && icon.equals(that.icon)
                    && objectId == that.objectId
                    && Arrays.equals(data, that.data);
        }

        @Override
        public int hashCode() {
            return Objects.hash(icon, objectId, Arrays.hashCode(data));
        }

        @Override
        public String toString() {
            return "Icon[" + icon + ", object " + objectId + ", data "
                    + HexFormat.of().formatHex(data) + "]";
        }
    }

    /** A marker that only a fork of the game's client knows, with an icon that only that fork has. */
    record ForkIcon(ForkKind kind, Color color, ResourceRef icon) implements MarkerStyle {}

    /** The forks' marker kinds. The names are part of the stored format. */
    enum ForkKind {
        CUSTOM,
        ENTRANCE,
        REALM,
        VILLAGE,
        WAYPOINT
    }
}
