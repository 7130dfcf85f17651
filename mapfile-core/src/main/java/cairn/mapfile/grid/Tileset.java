package cairn.mapfile.grid;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * One entry of a grid's palette.
 *
 * @param priority from 0 to 255; where two tilesets meet, the higher is drawn over the lower
 */
public record Tileset(ResourceRef ref, int priority) {
    public static final int MAX_PRIORITY = 255;

    public Tileset {
        checkArgument(priority >= 0 && priority <= MAX_PRIORITY, "priority %s is out of range", priority);
    }

    /** Any version, at priority 0. */
    public static Tileset named(String name) {
        return new Tileset(new ResourceRef(name, ResourceRef.ANY_VERSION), 0);
    }

    public String name() {
        return ref.name();
    }
}
