package cairn.session.scene;

import cairn.mapfile.coord.Tiles;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.resource.Footprint;
import cairn.session.scene.ObjectType.Door;
import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.regex.Pattern;

/** What Cairn knows of the game's objects without their resources. Sizes and offsets are in world units. */
final class KnownObjects {
    private static final String OBJECTS = "gfx/terobjs/";
    private static final int DOOR_MESH = 16;

    /** By the name that follows {@link #OBJECTS}. */
    private static final ImmutableMap<String, Footprint> FOOTPRINTS = ImmutableMap.<String, Footprint>builder()
            .put("arch/logcabin", halfSize(23, 23))
            .put("arch/greenhouse", halfSize(23, 23))
            .put("arch/stonehut", halfSize(21, 21))
            .put("arch/timberhouse", halfSize(33, 33))
            .put("arch/stonetower", halfSize(39, 39))
            .put("arch/stonestead", halfSize(45, 28))
            .put("arch/stonemansion", halfSize(50, 50))
            .put("arch/windmill", halfSize(28, 28))
            .put("arch/greathall", halfSize(80, 55))
            .put("minehole", halfSize(15, 15))
            .put("pow", halfSize(4, 4))
            .put("column", halfSize(4, 4))
            .put("vehicle/dugout", halfSize(10, 2))
            .put("vehicle/coracle", halfSize(5, 3))
            .put("vehicle/cart", halfSize(6, 6))
            .put("vehicle/wagon", halfSize(14, 8))
            .buildOrThrow();

    private static final ImmutableMap<String, List<Door>> DOORS = ImmutableMap.of(
            "arch/logcabin", door(22, 0),
            "arch/greenhouse", door(22, 0),
            "arch/stonehut", door(20, 0),
            "arch/timberhouse", door(33, 0),
            "arch/stonetower", door(36, 0),
            "arch/stonestead", door(44, 0),
            "arch/stonemansion", door(48, 0),
            "arch/windmill", door(0, 28),
            "arch/greathall", threeDoors(77, 28),
            "arch/greathall-door", threeDoors(0, 30));

    private static final ImmutableSet<String> DANGEROUS = ImmutableSet.copyOf(Splitter.on(' ')
            .split("adder badger bat bear boar boreworm caveangler cavelouse caverat eagleowl goldeneagle greenooze"
                    + " lynx mammoth moose nidbane orca polarbear spermwhale troll walrus wildbees wolf wolverine"));

    /** Resource names run words together. These are split off the end of one. */
    private static final Pattern LAST_WORD = Pattern.compile(
            "(?<=[a-z]{3})(biggate|gate|cabin|house|tower|hut|mansion|hall|door|stairs|hole|bush|stump|log)$");

    private KnownObjects() {}

    static Footprint footprint(String resource, ObjectKind kind) {
        return switch (kind) {
            case TREE, BUSH, BOULDER -> halfSize(3, 3);
            case WALL -> halfSize(5.5, 5.5);
            case GATE -> halfSize(5, resource.endsWith("biggate") ? 16 : 11);
            case ANIMAL ->
                resource.contains("/horse/") || resource.contains("/cattle/") ? halfSize(9, 4) : Footprint.NONE;
            default -> FOOTPRINTS.getOrDefault(shortName(resource), otherFootprint(resource, kind));
        };
    }

    static List<Door> doors(String resource, ObjectKind kind) {
        List<Door> whole = kind == ObjectKind.ENTRANCE ? List.of(new Door(Position.ZERO, Door.NO_MESH)) : List.of();
        return DOORS.getOrDefault(shortName(resource), whole);
    }

    /** An animal's resource lies in a folder named for its species, sometimes shared with its relatives. */
    static boolean isDangerous(String resource, ObjectKind kind) {
        return kind == ObjectKind.ANIMAL
                && Splitter.on('/').splitToStream(resource).anyMatch(DANGEROUS::contains);
    }

    static String name(String resource, ObjectKind kind) {
        String last = ResourceRef.lastPart(resource).replaceAll("\\d+$", "");
        String words = switch (kind) {
            case PLAYER -> "stranger";
            case BOULDER -> last + " boulder";
            case WALL -> last.replaceAll("(seg|cp)$", "");
            default ->
                switch (last) {
                    case "pow" -> "fire";
                    case "cavein", "caveout" -> "cave mouth";
                    case "upstairs", "downstairs", "greenhouse" -> last;
                    default ->
                        last.endsWith("-door")
                                ? "door"
                                : LAST_WORD
                                        .matcher(last)
                                        .replaceFirst(" $1")
                                        .replace("biggate", "big gate")
                                        .replace('-', ' ');
                };
        };
        return words.isEmpty() ? resource : Ascii.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    private static Footprint otherFootprint(String resource, ObjectKind kind) {
        if (kind == ObjectKind.BOAT) {
            return halfSize(12, 5);
        }
        return resource.contains("stockpile") ? halfSize(5, 5) : Footprint.NONE;
    }

    private static String shortName(String resource) {
        return resource.startsWith(OBJECTS) ? resource.substring(OBJECTS.length()) : resource;
    }

    private static Footprint halfSize(double x, double y) {
        Position corner = inTiles(x, y);
        return Footprint.box(-corner.x(), -corner.y(), corner.x(), corner.y());
    }

    private static List<Door> door(int x, int y) {
        return List.of(new Door(inTiles(x, y), DOOR_MESH));
    }

    private static List<Door> threeDoors(int x, int apart) {
        return List.of(
                new Door(inTiles(x, -apart), DOOR_MESH + 2),
                new Door(inTiles(x, 0), DOOR_MESH + 1),
                new Door(inTiles(x, apart), DOOR_MESH));
    }

    private static Position inTiles(double x, double y) {
        return new Position(x / Tiles.WORLD_UNITS, y / Tiles.WORLD_UNITS);
    }
}
