package cairn.render.object.model;

import cairn.mapfile.grid.ResourceRef;
import cairn.session.scene.ObjectKind;
import cairn.session.scene.SceneObject;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;

/**
 * What a resource is drawn as, going by its kind and by words in its name.
 *
 * @param scale the size of an object that has no footprint to fit
 */
public record Appearance(Shape shape, int rgb, double scale) {
    private static final int WOOD = 0xb08654;
    private static final int STONE = 0xaaa59c;
    private static final int STRANGER = 0x2e2b30;
    private static final int BRICK = 0xb0624a;

    private static final ImmutableList<String> CONIFERS =
            ImmutableList.of("pine", "spruce", "fir", "cedar", "larch", "yew", "juniper", "cypress");
    private static final ImmutableList<String> SMALL_ANIMALS =
            ImmutableList.of("rabbit", "squirrel", "frog", "rat", "hedgehog", "fly", "bug", "moth");

    // In these tables, the first word that a name contains decides.
    private static final ImmutableMap<String, Shape> STRUCTURES = ImmutableMap.<String, Shape>builder()
            .put("gate", Shape.SHUT_GATE)
            .put("stairs", Shape.STAIRS)
            .put("door", Shape.DOORWAY)
            .put("hole", Shape.PIT)
            .put("ladder", Shape.LADDER)
            .put("cave", Shape.DOORWAY)
            .put("palisade", Shape.PALISADE)
            .put("wall", Shape.MASONRY)
            .put("drystone", Shape.MASONRY)
            .put("pole", Shape.FENCE)
            .put("fence", Shape.FENCE)
            .put("stonehut", Shape.STONE_HUT)
            .put("greenhouse", Shape.GREENHOUSE)
            .put("timberhouse", Shape.TIMBER_HOUSE)
            .put("tower", Shape.STONE_TOWER)
            .put("stead", Shape.STONESTEAD)
            .put("mansion", Shape.MANSION)
            .put("windmill", Shape.WINDMILL)
            .put("hall", Shape.GREAT_HALL)
            .buildOrThrow();
    private static final ImmutableMap<String, Shape> VEHICLES = ImmutableMap.of(
            "knarr",
            Shape.SHIP,
            "snekkja",
            Shape.SHIP,
            "coracle",
            Shape.CORACLE,
            "boat",
            Shape.BOAT,
            "dugout",
            Shape.BOAT,
            "raft",
            Shape.BOAT,
            "wagon",
            Shape.WAGON);
    private static final ImmutableMap<String, Shape> ANIMALS = ImmutableMap.<String, Shape>builder()
            .put("horse", Shape.HORSE)
            .put("deer", Shape.DEER)
            .put("moose", Shape.DEER)
            .put("bear", Shape.BEAR)
            .put("cattle", Shape.BEAR)
            .put("aurochs", Shape.BEAR)
            .put("mammoth", Shape.BEAR)
            .put("walrus", Shape.BEAR)
            .put("troll", Shape.BEAR)
            .put("chicken", Shape.BIRD)
            .put("mallard", Shape.BIRD)
            .put("duck", Shape.BIRD)
            .put("swan", Shape.BIRD)
            .put("gull", Shape.BIRD)
            .put("grouse", Shape.BIRD)
            .buildOrThrow();

    private static final ImmutableList<Integer> LEAVES =
            ImmutableList.of(0x6fa843, 0x5c9a45, 0x86b549, 0x4f9150, 0x9ab544, 0x67a352);
    private static final ImmutableList<Integer> NEEDLES = ImmutableList.of(0x3f7d4e, 0x38735a, 0x4d8650);
    private static final ImmutableList<Integer> STONES = ImmutableList.of(0xa8a49c, 0x8f9094, 0xb3a79b, 0x7f7f80);
    private static final ImmutableList<Integer> FURS =
            ImmutableList.of(0x9a6b42, 0xc07a3c, 0x77604e, 0xc9bca6, 0x8b8b8b);
    private static final ImmutableList<Integer> CLOTHES =
            ImmutableList.of(0xe0523f, 0x3f7fe0, 0xf0b93a, 0xa45ad6, 0x2fbfb0, 0xf07fb0, 0xf08a34, 0xf0ece0);

    public static Appearance of(ObjectKind kind, String resource) {
        String name = ResourceRef.lastPart(resource);
        return switch (kind) {
            case PLAYER -> new Appearance(Shape.PERSON, 0, 1.1);
            // The folder names the species: a horse is "horse/mare".
            case ANIMAL ->
                new Appearance(
                        shapeOf(resource, ANIMALS, Shape.BEAST),
                        resource.contains("bear") ? 0x5e4330 : pick(FURS, name.hashCode()),
                        has(name, SMALL_ANIMALS) ? 0.45 : 1);
            case TREE -> tree(name);
            case BUSH -> new Appearance(Shape.BUSH, pick(LEAVES, name.hashCode()), 1);
            case BOULDER -> new Appearance(Shape.BOULDER, pick(STONES, name.hashCode()), 1);
            case ENTRANCE, GATE, WALL, BUILDING ->
                new Appearance(
                        shapeOf(name, STRUCTURES, kind == ObjectKind.WALL ? Shape.PALISADE : Shape.LOG_CABIN),
                        name.contains("brick") ? BRICK : name.contains("stone") || name.contains("cave") ? STONE : WOOD,
                        1);
            case BOAT, VEHICLE -> new Appearance(shapeOf(name, VEHICLES, Shape.CART), WOOD, 1);
            case OTHER ->
                resource.contains("/plants/") || resource.contains("/herbs/")
                        ? new Appearance(Shape.PLANT, pick(LEAVES, name.hashCode()), 1)
                        : new Appearance(Shape.CRATE, WOOD, 1);
        };
    }

    /** The player's own characters dress brightly, kin in the colour of their group, and strangers in black. */
    public static int clothesOf(SceneObject person, boolean own) {
        return own
                ? pick(CLOTHES, Long.hashCode(person.id()))
                : person.kin().map(kin -> kin.color().rgb()).orElse(STRANGER);
    }

    private static Appearance tree(String name) {
        if (name.endsWith("stump") || name.endsWith("log") || name.endsWith("trunk")) {
            return new Appearance(Shape.STUMP, 0xdcc08c, 1);
        }
        return has(name, CONIFERS)
                ? new Appearance(Shape.CONIFER, pick(NEEDLES, name.hashCode()), 1)
                : new Appearance(Shape.BROADLEAF, pick(LEAVES, name.hashCode()), 1);
    }

    private static Shape shapeOf(String name, Map<String, Shape> byWord, Shape otherwise) {
        return byWord.keySet().stream()
                .filter(name::contains)
                .findFirst()
                .map(byWord::get)
                .orElse(otherwise);
    }

    private static boolean has(String name, List<String> words) {
        return words.stream().anyMatch(name::contains);
    }

    private static int pick(List<Integer> colors, int hash) {
        return colors.get(Math.floorMod(hash, colors.size()));
    }
}
