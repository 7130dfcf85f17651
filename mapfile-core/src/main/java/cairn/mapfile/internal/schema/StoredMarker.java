package cairn.mapfile.internal.schema;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.codec.ResourceRefs;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.marker.MarkerStyle.Flag;
import cairn.mapfile.marker.MarkerStyle.ForkIcon;
import cairn.mapfile.marker.MarkerStyle.ForkKind;
import cairn.mapfile.marker.MarkerStyle.Icon;
import cairn.mapfile.palette.Color;
import java.util.List;

/**
 * A marker as the index holds it.
 *
 * @param revision the commit that last wrote it
 * @param seen when its name and data were known to be so: the time of the ground under it in its source, or of play
 */
public record StoredMarker(Marker marker, long revision, long seen, Edit edit) {
    /** The most that the player has done to a marker. The order is part of the stored format. */
    public enum Edit {
        NONE,
        /** Its style or its place. */
        CHANGED,
        RENAMED
    }

    private static final List<Marker.Origin> ORIGINS = List.of(Marker.Origin.values());
    private static final List<Edit> EDITS = List.of(Edit.values());
    private static final int FLAG = 1;
    private static final int ICON = 2;
    private static final int FORK_ICON = 3;

    public static StoredMarker read(ByteReader in) {
        long revision = in.i64();
        MarkerId id = new MarkerId(in.i64());
        Marker marker = new Marker(id, in.str(), readStyle(in), Schema.readPlace(in), in.i64(), ORIGINS.get(in.u8()));
        return new StoredMarker(marker, revision, in.i64(), EDITS.get(in.u8()));
    }

    public static MarkerStyle readStyle(ByteReader in) {
        int kind = in.u8();
        return switch (kind) {
            case FLAG -> new Flag(in.rgba(), in.u8() != 0);
            case ICON -> new Icon(ResourceRefs.read(in), in.i64(), in.bytes(in.i32()));
            case FORK_ICON -> new ForkIcon(ForkKind.valueOf(in.str()), Color.ofRgba(in.rgba()), ResourceRefs.read(in));
            default -> throw new MapException("a marker is of the unknown kind " + kind);
        };
    }

    public byte[] toBytes() {
        ByteWriter out =
                new ByteWriter(128).i64(revision).i64(marker.id().value()).str(marker.name());
        if (marker.style() instanceof Flag flag) {
            out.u8(FLAG).rgba(flag.color().rgba()).u8(flag.showInWorld() ? 1 : 0);
        } else if (marker.style() instanceof Icon icon) {
            byte[] data = icon.data();
            ResourceRefs.write(out.u8(ICON), icon.icon());
            out.i64(icon.objectId()).i32(data.length).bytes(data);
        } else if (marker.style() instanceof ForkIcon fork) {
            ResourceRefs.write(
                    out.u8(FORK_ICON).str(fork.kind().name()).rgba(fork.color().rgba()), fork.icon());
        }
        return Schema.write(out, marker.place())
                .i64(marker.time())
                .u8(ORIGINS.indexOf(marker.origin()))
                .i64(seen)
                .u8(EDITS.indexOf(edit))
                .toByteArray();
    }
}
