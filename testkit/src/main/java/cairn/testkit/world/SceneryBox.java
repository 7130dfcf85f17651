package cairn.testkit.world;

import com.google.common.collect.ImmutableMap;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An object's footprint: a box about its centre, to be turned by its facing. The sizes are in world units, 11 to a tile.
 * They are the server's own, so that a client's mistake about them shows.
 */
public record SceneryBox(double halfX, double halfY) {
    private static final String FOLDER = "gfx/terobjs/";
    private static final SceneryBox TRUNK = square(3);
    private static final ImmutableMap<String, SceneryBox> BY_NAME = ImmutableMap.<String, SceneryBox>builder()
            .put(FOLDER + "arch/logcabin", square(23))
            .put(FOLDER + "arch/timberhouse", square(33))
            .put(FOLDER + "arch/stonetower", square(39))
            .put(FOLDER + "arch/windmill", square(28))
            .put(FOLDER + "arch/stonestead", new SceneryBox(45, 28))
            .put(FOLDER + "arch/greathall", new SceneryBox(80, 55))
            .put(FOLDER + "arch/palisadeseg", square(5.5))
            .put(FOLDER + "arch/palisadecp", square(5.5))
            .put(FOLDER + "arch/palisadegate", new SceneryBox(5, 11))
            .put(FOLDER + "arch/palisadebiggate", new SceneryBox(5, 16))
            .put(FOLDER + "arch/upstairs", square(8))
            .put(FOLDER + "arch/downstairs", square(8))
            .put(FOLDER + "minehole", square(15))
            .put(FOLDER + "pow", square(4))
            .put(FOLDER + "villageidol", square(5))
            .put(FOLDER + "vehicle/cart", square(6))
            .put(FOLDER + "vehicle/coracle", new SceneryBox(5, 3))
            .put(FOLDER + "vehicle/dugout", new SceneryBox(10, 2))
            .put("gfx/kritter/horse/stallion", new SceneryBox(9, 4))
            .buildOrThrow();

    /** Empty for what blocks nobody: a ladder, an inner door, a player or a wild animal. */
    public static Optional<SceneryBox> of(String resource) {
        boolean natural =
                Stream.of("trees/", "bushes/", "bumlings/").anyMatch(kind -> resource.startsWith(FOLDER + kind));
        return natural ? Optional.of(TRUNK) : Optional.ofNullable(BY_NAME.get(resource));
    }

    private static SceneryBox square(double half) {
        return new SceneryBox(half, half);
    }
}
