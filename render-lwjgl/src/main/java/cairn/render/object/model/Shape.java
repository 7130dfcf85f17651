package cairn.render.object.model;

import cairn.render.camera.Ray;
import java.util.function.Consumer;

/**
 * What an object can be drawn as. Each shape in view costs one draw call, however many copies there are. Models reach a
 * little below the ground, so that none floats on a slope.
 */
public enum Shape {
    BROADLEAF(1.6, 1.6, NatureModels::broadleaf),
    CONIFER(1.15, 1.15, NatureModels::conifer),
    BUSH(0.7, 0.7, NatureModels::bush),
    BOULDER(0.8, 0.8, NatureModels::boulder),
    STUMP(0.35, 0.35, NatureModels::stump),
    PLANT(0.25, 0.25, NatureModels::plant),

    LOG_CABIN(2.1, 2.1, BuildingModels::logCabin),
    STONE_HUT(1.8, 1.8, BuildingModels::stoneHut),
    GREENHOUSE(2, 2, BuildingModels::greenhouse),
    TIMBER_HOUSE(3, 3, BuildingModels::timberHouse),
    STONE_TOWER(3.5, 3.5, BuildingModels::stoneTower),
    STONESTEAD(4.1, 2.5, BuildingModels::stonestead),
    MANSION(4.5, 4.5, BuildingModels::mansion),
    WINDMILL(2.5, 2.5, BuildingModels::windmill),
    GREAT_HALL(7.3, 5, BuildingModels::greatHall),

    PALISADE(0.5, 0.5, BarrierModels::palisade),
    MASONRY(0.5, 0.5, BarrierModels::masonry),
    FENCE(0.5, 0.5, BarrierModels::fence),
    SHUT_GATE(0.45, 1, BarrierModels::shutGate),
    OPEN_GATE(0.45, 1, BarrierModels::openGate),
    PIT(1.4, 1.4, BarrierModels::pit),
    LADDER(0.45, 0.45, BarrierModels::ladder),
    DOORWAY(0.3, 0.9, BarrierModels::doorway),
    STAIRS(0.7, 0.5, BarrierModels::stairs),

    CART(0.55, 0.55, VehicleModels::cart),
    WAGON(1.3, 0.7, VehicleModels::wagon),
    BOAT(1.3, 0.5, VehicleModels::boat),
    CORACLE(0.45, 0.3, VehicleModels::coracle),
    SHIP(2.5, 0.9, VehicleModels::ship),
    CRATE(0.4, 0.4, VehicleModels::crate),

    BEAST(0.6, 0.25, NatureModels::beast),
    HORSE(0.8, 0.35, NatureModels::horse),
    DEER(0.8, 0.35, NatureModels::deer),
    BEAR(0.9, 0.45, NatureModels::bear),
    BIRD(0.25, 0.15, NatureModels::bird),
    PERSON(0.38, 0.38, NatureModels::person);

    /** Anything no taller is picked by its box, since its parts are too slim to aim at. */
    private static final double TALLEST_BOX = 3;

    private final double halfLength;
    private final double halfWidth;

    @SuppressWarnings("ImmutableEnumChecker") // a model never changes its arrays
    private final Model model;

    Shape(double halfLength, double halfWidth, Consumer<ModelBuilder> parts) {
        this.halfLength = halfLength;
        this.halfWidth = halfWidth;
        ModelBuilder builder = new ModelBuilder();
        parts.accept(builder);
        model = builder.build();
    }

    /** Half the length of the footprint that the model is built for, along the way that it faces, in tiles. */
    public double halfLength() {
        return halfLength;
    }

    public double halfWidth() {
        return halfWidth;
    }

    public Model model() {
        return model;
    }

    /** Whether it is a plant or a rock, which each get a size and an angle of their own. */
    public boolean isNatural() {
        return compareTo(PLANT) <= 0;
    }

    public boolean walks() {
        return compareTo(BEAST) >= 0;
    }

    /** How far along a ray in the model's own space it is met; infinite for a miss. */
    public double hit(Ray ray) {
        double box = model.hitBox(ray);
        boolean exact = model.height() > TALLEST_BOX || this == OPEN_GATE;
        return exact && Double.isFinite(box) ? model.hitTriangles(ray) : box;
    }
}
