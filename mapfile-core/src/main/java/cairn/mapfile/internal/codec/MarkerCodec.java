package cairn.mapfile.internal.codec;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.marker.MarkerStyle.Flag;
import cairn.mapfile.marker.MarkerStyle.ForkIcon;
import cairn.mapfile.marker.MarkerStyle.ForkKind;
import cairn.mapfile.marker.MarkerStyle.Icon;
import cairn.mapfile.palette.Color;
import cairn.mapfile.source.SourceMarker;
import java.util.List;

/** The marker encoding that the game's clients share between their exports and their database index. */
public final class MarkerCodec {
    private static final int FIXED_LAYOUT = 1;
    private static final int KEYED_LAYOUT = 4;

    private static final String HAMSTER_ICONS = "custom/";
    /** The resource server has nothing under these, and the official client dies drawing an icon it cannot find. */
    private static final List<String> FORK_ICONS = List.of(HAMSTER_ICONS, "customclient/", "radar/", "gfx/icons/");

    private MarkerCodec() {}

    /**
     * Reads one marker of any version or fork, and leaves the reader just past it. The links between a fork's entrances
     * or waypoints, and the owner on its realm and village markers, are not kept.
     *
     * @throws MapException if it is malformed; markers carry no length, so what follows it is then lost too
     */
    public static SourceMarker read(ByteReader in) {
        int version = in.u8();
        if (version == 0) {
            throw new MapException("marker version 0 does not exist");
        }
        if (version >= KEYED_LAYOUT) {
            return KeyedMarker.read(in);
        }
        return new SourceMarker(in.i64(), in.i32(), in.i32(), in.str(), readStyle(in, version));
    }

    private static MarkerStyle readStyle(ByteReader in, int version) {
        int kind = in.u8();
        return switch (kind) {
            case 'p' -> new Flag(in.rgba(), version >= 2 && in.u8() != 0);
            case 's' -> {
                long objectId = in.i64();
                yield new Icon(ResourceRefs.read(in), objectId, in.bytes(version >= 3 ? in.u8() : 0));
            }
            case 'r' -> {
                readSubVersion(in, 0, 1);
                yield readTinted(in, ForkKind.CUSTOM);
            }
            case 'l' -> {
                int typeBytes = readSubVersion(in, 1, 2) - 1;
                ForkIcon entrance = readTinted(in, ForkKind.ENTRANCE);
                in.skip(Long.BYTES + typeBytes + Long.BYTES);
                yield entrance;
            }
            case 'k' -> readOwned(in, ForkKind.REALM);
            case 'v' -> readOwned(in, ForkKind.VILLAGE);
            case 'w' -> {
                readSubVersion(in, 0, 0);
                ForkIcon waypoint = readTinted(in, ForkKind.WAYPOINT);
                in.skip(Long.BYTES);
                in.skip((int) Math.min(in.u32() * Long.BYTES, Integer.MAX_VALUE));
                yield waypoint;
            }
            default -> throw new MapException("a marker is of the unknown kind " + kind);
        };
    }

    private static int readSubVersion(ByteReader in, int lowest, int highest) {
        int subVersion = in.u8();
        if (subVersion < lowest || subVersion > highest) {
            throw new MapException("a fork's marker has the unknown sub-version " + subVersion);
        }
        return subVersion;
    }

    private static ForkIcon readTinted(ByteReader in, ForkKind kind) {
        return new ForkIcon(kind, Color.ofRgba(in.rgba()), ResourceRefs.read(in));
    }

    private static ForkIcon readOwned(ByteReader in, ForkKind kind) {
        readSubVersion(in, 0, 0);
        ForkIcon style = new ForkIcon(kind, Color.WHITE, ResourceRefs.read(in));
        in.str();
        return style;
    }

    /**
     * The style that a marker is written with. What could crash or stop the official client becomes a flag. Ender's own
     * kind stays, because it travels in a record that other clients skip.
     */
    public static MarkerStyle portable(MarkerStyle style) {
        if (style instanceof Icon icon && isOfAFork(icon.icon())) {
            return new Flag(Color.WHITE, false);
        }
        if (style instanceof ForkIcon fork
                && (fork.kind() != ForkKind.CUSTOM || fork.icon().name().startsWith(HAMSTER_ICONS))) {
            return new Flag(fork.color(), false);
        }
        return style;
    }

    private static boolean isOfAFork(ResourceRef icon) {
        for (String folder : FORK_ICONS) {
            if (icon.name().startsWith(folder)) {
                return true;
            }
        }
        return false;
    }

    /** The type of the export record that must hold what {@link #write} writes for this style. */
    public static String recordType(MarkerStyle style) {
        return portable(style) instanceof ForkIcon ? "custmark" : "mark";
    }

    /**
     * Writes a marker in its {@linkplain #portable portable} style: as version 1, or as version 4 if version 1 would
     * lose its show-in-world flag or its icon's data.
     *
     * @param oldest always write version 1, which is all that clients from before April 2026 read
     */
    public static void write(ByteWriter out, SourceMarker marker, boolean oldest) {
        MarkerStyle style = portable(marker.style());
        if (!oldest && KeyedMarker.isNeededFor(style)) {
            KeyedMarker.of(marker, style).writeTo(out.u8(KEYED_LAYOUT));
        } else {
            writeFixed(out, marker, style);
        }
    }

    private static void writeFixed(ByteWriter out, SourceMarker marker, MarkerStyle style) {
        out.u8(FIXED_LAYOUT).i64(marker.segment());
        out.i32(marker.tileX()).i32(marker.tileY()).str(marker.name());
        if (style instanceof Flag flag) {
            out.u8('p').rgba(flag.color().rgba());
        } else if (style instanceof Icon icon) {
            ResourceRefs.write(out.u8('s').i64(icon.objectId()), icon.icon());
        } else if (style instanceof ForkIcon custom) {
            ResourceRefs.write(out.u8('r').u8(1).rgba(custom.color().rgba()), custom.icon());
        }
    }
}
