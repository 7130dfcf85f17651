package cairn.session.scene;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What an object is, as far as its resource name tells. The first kind that matches wins. */
public enum ObjectKind {
    PLAYER("gfx/borka/.*"),
    ANIMAL("gfx/kritter/.*"),
    TREE("gfx/terobjs/trees/.*"),
    BUSH("gfx/terobjs/bushes/.*"),
    BOULDER("gfx/terobjs/bumlings/.*"),
    /** A mine hole, a ladder, a cave mouth, stairs, or a door seen from inside. */
    ENTRANCE("gfx/terobjs/(minehole|ladder|arch/(.*door|.*stairs))|gfx/tiles/ridges/cave.*"),
    GATE("gfx/terobjs/.*gate"),
    /** A length of wall or fence, or its corner post. */
    WALL("gfx/terobjs/arch/.*(seg|cp)"),
    BUILDING("gfx/terobjs/arch/.*"),
    BOAT("gfx/terobjs/vehicle/(.*boat|dugout|coracle|knarr|snekkja|raft)"),
    VEHICLE("gfx/terobjs/vehicle/.*"),
    OTHER(".*");

    private final Pattern names;

    ObjectKind(String names) {
        this.names = Pattern.compile(names, Pattern.DOTALL);
    }

    public static ObjectKind of(String resourceName) {
        return Stream.of(values())
                .filter(kind -> kind.names.matcher(resourceName).matches())
                .findFirst()
                .orElseThrow();
    }
}
