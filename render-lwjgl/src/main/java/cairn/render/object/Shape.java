package cairn.render.object;

/**
 * The models that objects are drawn with. Each costs one draw call, however many copies there are. Those that stand on
 * the ground reach a little below it, so that none floats on a slope.
 */
enum Shape {
    BROADLEAF(1.6, 4.7),
    CONIFER(1.15, 5.6),
    BUSH(0.7, 1),
    BOULDER(0.8, 1),
    STUMP(0.35, 0.4),
    PLANT(0.25, 0.5),
    HOUSE(2.5, 3.9),
    WALL(0.5, 2.2),
    PIT(1.3, 0.4),
    LADDER(0.45, 2.6),
    DOORWAY(0.8, 2.2),
    CART(0.9, 1),
    BOAT(1.1, 0.5),
    CRATE(0.45, 0.7),
    ANIMAL(0.55, 1.1),
    PERSON(0.38, 1.8);

    private static final int BARK = 0x6f5139;
    private static final int TIMBER = 0x9a7348;
    private static final int STONE = 0x8d8a84;
    private static final int DARK = 0x1c1815;
    private static final int SKIN = 0xf0c8a0;

    final double radius;
    final double height;

    Shape(double radius, double height) {
        this.radius = radius;
        this.height = height;
    }

    /** Whether it grew, rather than was made: then no two are the same size or turned the same way. */
    boolean isNatural() {
        return compareTo(PLANT) <= 0;
    }

    boolean walks() {
        return this == PERSON || this == ANIMAL;
    }

    float[] build() {
        ModelBuilder model = new ModelBuilder();
        switch (this) {
            case BROADLEAF -> broadleaf(model);
            case CONIFER -> conifer(model);
            case BUSH -> model.tint(1).lump(0, 0, 0.4, 0.6, 0.58).tint(0.88).lump(0.4, 0.25, 0.22, 0.42, 0.4);
            case BOULDER -> model.tint(1).lump(0, 0, 0.28, 0.72, 0.68).tint(0.9).lump(0.62, 0.4, 0.05, 0.36, 0.34);
            case STUMP ->
                model.paint(BARK).cone(6, 0.38, -0.3, 0.28, 0.38).tint(1).cone(6, 0.22, 0.38, 0.22, 0.4);
            case PLANT ->
                model.tint(1).cone(4, 0.06, -0.1, 0.26, 0.32).tint(0.85).cone(4, 0.14, 0.2, 0, 0.55);
            case HOUSE -> house(model);
            case WALL -> model.tint(1).box(0, 0, 1, 0.9, -0.8, 1.8).taper(1, 0.9, 1.8, 0.4, 0.4, 2.2);
            case PIT ->
                model.paint(STONE).cone(8, 1.7, -0.6, 1.2, 0.36).paint(DARK).cone(8, 0.92, 0.3, 0.92, 0.39);
            case LADDER -> ladder(model);
            case DOORWAY -> doorway(model);
            case CART -> cart(model);
            case BOAT ->
                model.tint(1).taper(1.7, 0.5, -0.1, 2.6, 1, 0.42).tint(0.6).box(0, 0, 2.2, 0.74, 0.4, 0.44);
            case CRATE ->
                model.tint(1).box(0, 0, 0.7, 0.7, -0.3, 0.58).tint(0.8).box(0, 0, 0.78, 0.78, 0.56, 0.68);
            case ANIMAL -> animal(model);
            case PERSON -> person(model);
        }
        return model.vertices();
    }

    private static void broadleaf(ModelBuilder model) {
        model.paint(BARK).cone(5, 0.27, -0.8, 0.13, 2.6);
        model.tint(1).lump(0, 0, 3.4, 1.4, 1.3);
        model.tint(0.9).lump(0.85, 0.4, 2.6, 0.95, 0.8);
        model.tint(0.84).lump(-0.7, -0.5, 2.55, 1, 0.8);
    }

    private static void conifer(ModelBuilder model) {
        model.paint(BARK).cone(5, 0.22, -0.8, 0.14, 1.4);
        model.tint(0.84).cone(7, 1.35, 1, 0.4, 2.8);
        model.tint(0.92).cone(7, 1.05, 2.3, 0.22, 4.1);
        model.tint(1).cone(7, 0.7, 3.6, 0, 5.6);
    }

    private static void house(ModelBuilder model) {
        model.paint(STONE).box(0, 0, 4.3, 3.5, -1.5, 0.25).box(-1.2, 0.5, 0.55, 0.55, 2, 4.1);
        for (int log = 0; log < 5; log++) {
            double out = log % 2 * 0.08;
            model.tint(1 - 1.5 * out).box(0, 0, 4.1 - out, 3.3 - out, 0.25 + 0.37 * log, 0.62 + 0.37 * log);
        }
        model.paint(0x9c7f4e).taper(4.9, 4.2, 2, 4.3, 2.6, 2.7);
        model.paint(0xab8d58)
                .taper(4.5, 2.9, 2.68, 3.9, 1.3, 3.3)
                .paint(0xb99b63)
                .taper(4.1, 1.6, 3.28, 3.6, 0, 3.9);
        model.paint(0x4a3322).box(0, 1.65, 0.85, 0.12, 0.25, 1.75);
        model.paint(0xf2d98c).box(-1.25, 0, 0.55, 3.4, 1.05, 1.55).box(1.25, 0, 0.55, 3.4, 1.05, 1.55);
        model.box(0, 0, 4.2, 0.6, 1.05, 1.55);
    }

    private static void ladder(ModelBuilder model) {
        model.tint(0.85).box(-0.35, 0, 0.1, 0.1, -0.3, 2.6).box(0.35, 0, 0.1, 0.1, -0.3, 2.6);
        for (int rung = 1; rung <= 5; rung++) {
            model.tint(1).box(0, 0, 0.7, 0.08, 0.45 * rung, 0.45 * rung + 0.08);
        }
    }

    private static void doorway(ModelBuilder model) {
        model.tint(1).box(-0.65, 0, 0.25, 0.4, -0.5, 2).box(0.65, 0, 0.25, 0.4, -0.5, 2);
        model.box(0, 0, 1.8, 0.5, 1.95, 2.2).paint(DARK).box(0, 0, 1.1, 0.15, -0.5, 2);
    }

    private static void cart(ModelBuilder model) {
        model.tint(1).taper(1.4, 0.8, 0.4, 1.7, 1.05, 0.95).tint(0.6).box(0, 0, 1.45, 0.82, 0.9, 0.97);
        model.paint(TIMBER).box(1.2, 0, 1.1, 0.1, 0.45, 0.55);
        model.paint(BARK).box(0, -0.56, 0.7, 0.1, -0.05, 0.65).box(0, 0.56, 0.7, 0.1, -0.05, 0.65);
    }

    private static void animal(ModelBuilder model) {
        model.tint(1).box(0, 0, 1, 0.42, 0.42, 0.86).box(0.56, 0, 0.34, 0.28, 0.74, 1.08);
        model.tint(0.7).box(0.8, 0, 0.18, 0.18, 0.76, 0.94).box(-0.55, 0, 0.14, 0.1, 0.66, 0.84);
        model.limb(0.36, 0.13, 0.13, -0.05, 0.45, 1).limb(0.36, -0.13, 0.13, -0.05, 0.45, -1);
        model.limb(-0.36, 0.13, 0.13, -0.05, 0.45, -1).limb(-0.36, -0.13, 0.13, -0.05, 0.45, 1);
    }

    private static void person(ModelBuilder model) {
        model.paint(0x4b3b2e).limb(0, 0.12, 0.18, -0.05, 0.7, 1).limb(0, -0.12, 0.18, -0.05, 0.7, -1);
        model.tint(1).taper(0.42, 0.56, 0.55, 0.3, 0.44, 0.9).taper(0.3, 0.44, 0.9, 0.32, 0.52, 1.3);
        model.tint(0.85).limb(0, 0.33, 0.14, 0.72, 1.28, -1).limb(0, -0.33, 0.14, 0.72, 1.28, 1);
        model.paint(DARK).box(0, 0, 0.34, 0.48, 0.86, 0.93);
        model.paint(SKIN).lump(0.03, 0, 1.5, 0.21, 0.23);
        model.paint(0x6b4226).lump(-0.04, 0, 1.6, 0.22, 0.19);
    }
}
