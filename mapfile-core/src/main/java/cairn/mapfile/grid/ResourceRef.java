package cairn.mapfile.grid;

import static com.google.common.base.Preconditions.checkArgument;

/** A game resource by name and version. The version is {@link #ANY_VERSION} where none is known. */
public record ResourceRef(String name, int version) {
    public static final int ANY_VERSION = -1;

    private static final int ANY_VERSION_STORED = 0xffff;

    /** Takes 65535, which is how files spell "any version", as {@link #ANY_VERSION}. */
    public ResourceRef {
        checkArgument(version >= ANY_VERSION && version <= ANY_VERSION_STORED, "version %s is out of range", version);
        version = version == ANY_VERSION_STORED ? ANY_VERSION : version;
    }

    /** What follows the last slash: "grass" for "gfx/tiles/grass". */
    public static String lastPart(String name) {
        return name.substring(name.lastIndexOf('/') + 1);
    }
}
