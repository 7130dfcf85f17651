package cairn.render.object;

import cairn.mapfile.grid.ResourceRef;
import cairn.session.scene.ObjectKind;
import com.google.common.collect.ImmutableList;
import java.util.List;

/** What a resource is drawn as, going by its kind and by words in its name. */
record Appearance(Shape shape, int rgb, double scale) {
    private static final int WOOD = 0xb08654;
    private static final ImmutableList<String> CONIFERS =
            ImmutableList.of("pine", "spruce", "fir", "cedar", "larch", "yew", "juniper", "cypress");
    private static final ImmutableList<String> WALLS =
            ImmutableList.of("wall", "palisade", "pole", "fence", "gate", "drystone");
    private static final ImmutableList<String> BOATS =
            ImmutableList.of("boat", "knarr", "snekkja", "dugout", "raft", "coracle");
    private static final ImmutableList<String> LARGE_ANIMALS =
            ImmutableList.of("bear", "moose", "mammoth", "horse", "cattle", "aurochs", "walrus", "troll", "deer");
    private static final ImmutableList<String> SMALL_ANIMALS =
            ImmutableList.of("rabbit", "chicken", "squirrel", "frog", "rat", "hedgehog", "fly", "bug", "moth", "duck");
    private static final ImmutableList<Integer> LEAVES =
            ImmutableList.of(0x6fa843, 0x5c9a45, 0x86b549, 0x4f9150, 0x9ab544, 0x67a352);
    private static final ImmutableList<Integer> NEEDLES = ImmutableList.of(0x3f7d4e, 0x38735a, 0x4d8650);
    private static final ImmutableList<Integer> STONES = ImmutableList.of(0xa8a49c, 0x8f9094, 0xb3a79b, 0x7f7f80);
    private static final ImmutableList<Integer> FURS =
            ImmutableList.of(0x9a6b42, 0xc07a3c, 0x77604e, 0xc9bca6, 0x8b8b8b);
    private static final ImmutableList<Integer> CLOTHES =
            ImmutableList.of(0xe0523f, 0x3f7fe0, 0xf0b93a, 0xa45ad6, 0x2fbfb0, 0xf07fb0, 0xf08a34, 0xf0ece0);

    static Appearance of(ObjectKind kind, String resource) {
        String name = ResourceRef.lastPart(resource);
        return switch (kind) {
            case PLAYER -> new Appearance(Shape.PERSON, 0, 1.1);
            case ANIMAL ->
                new Appearance(
                        Shape.ANIMAL,
                        pick(FURS, name.hashCode()),
                        has(name, LARGE_ANIMALS) ? 1.7 : has(name, SMALL_ANIMALS) ? 0.45 : 1);
            case TREE -> tree(name);
            case BUSH -> new Appearance(Shape.BUSH, pick(LEAVES, name.hashCode()), 1);
            case BOULDER -> new Appearance(Shape.BOULDER, pick(STONES, name.hashCode()), 1);
            case ENTRANCE ->
                new Appearance(
                        name.contains("hole") ? Shape.PIT : name.contains("ladder") ? Shape.LADDER : Shape.DOORWAY,
                        WOOD,
                        1);
            case BUILDING -> building(name);
            case VEHICLE -> new Appearance(has(name, BOATS) ? Shape.BOAT : Shape.CART, WOOD, 1);
            case OTHER ->
                resource.contains("/plants/") || resource.contains("/herbs/")
                        ? new Appearance(Shape.PLANT, pick(LEAVES, name.hashCode()), 1)
                        : new Appearance(Shape.CRATE, WOOD, 1);
        };
    }

    /** The colour of one object. People dress as they please. */
    int rgbOf(long id) {
        return shape == Shape.PERSON ? pick(CLOTHES, Long.hashCode(id)) : rgb;
    }

    private static Appearance tree(String name) {
        if (name.endsWith("stump") || name.endsWith("log") || name.endsWith("trunk")) {
            return new Appearance(Shape.STUMP, 0xdcc08c, 1);
        }
        return has(name, CONIFERS)
                ? new Appearance(Shape.CONIFER, pick(NEEDLES, name.hashCode()), 1)
                : new Appearance(Shape.BROADLEAF, pick(LEAVES, name.hashCode()), 1);
    }

    private static Appearance building(String name) {
        int rgb = name.contains("stone") || name.contains("brick") ? 0xaaa59c : WOOD;
        if (name.contains("door") || name.contains("stairs")) {
            return new Appearance(Shape.DOORWAY, rgb, 1);
        }
        return new Appearance(has(name, WALLS) ? Shape.WALL : Shape.HOUSE, rgb, 1);
    }

    private static boolean has(String name, List<String> words) {
        return words.stream().anyMatch(name::contains);
    }

    private static int pick(List<Integer> colors, int hash) {
        return colors.get(Math.floorMod(hash, colors.size()));
    }
}
