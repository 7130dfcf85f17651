package cairn.session.scene;

import java.util.List;

/** What an object is, as far as its resource name tells. The first kind that matches wins. */
public enum ObjectKind {
    PLAYER("gfx/borka/"),
    ANIMAL("gfx/kritter/"),
    TREE("gfx/terobjs/trees/"),
    BUSH("gfx/terobjs/bushes/"),
    BOULDER("gfx/terobjs/bumlings/"),
    ENTRANCE("gfx/terobjs/minehole", "gfx/terobjs/ladder", "gfx/tiles/ridges/cave", "gfx/terobjs/arch/logcabin-door"),
    BUILDING("gfx/terobjs/arch/"),
    VEHICLE("gfx/terobjs/vehicle/"),
    OTHER;

    private static final List<ObjectKind> ALL = List.of(values());

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    private final List<String> prefixes;

    ObjectKind(String... prefixes) {
        this.prefixes = List.of(prefixes);
    }

    public static ObjectKind of(String resourceName) {
        for (ObjectKind kind : ALL) {
            for (String prefix : kind.prefixes) {
                if (resourceName.startsWith(prefix)) {
                    return kind;
                }
            }
        }
        return OTHER;
    }
}
