package cairn.render.object.model;

import static cairn.render.object.model.ModelBuilder.BARK;
import static cairn.render.object.model.ModelBuilder.STONE;
import static cairn.render.object.model.ModelBuilder.TIMBER;

/** The game's houses. Each fills its footprint, and has its doors where the game has them. */
final class BuildingModels {
    private static final int THATCH = 0xb99b63;
    private static final int TURF = 0x6f8a4a;
    private static final int SLATE = 0x566270;
    private static final int TILES = 0xa8523c;
    private static final int PLASTER = 0xe6dcc3;
    private static final int MASONRY = 0xaaa59c;
    private static final int GLASS = 0xa9d6d2;
    private static final int WINDOW = 0xf2d98c;
    private static final int DOOR = 0x4a3322;

    /** How far walls reach below the ground at the middle of a house. */
    private static final double FOUNDATION = -2.5;

    private BuildingModels() {}

    static void logCabin(ModelBuilder model) {
        model.paint(STONE).box(0, 0, 4.2, 4.2, FOUNDATION, 0.25).box(-1.2, 0.6, 0.55, 0.55, 2, 4);
        for (int log = 0; log < 5; log++) {
            double inset = log % 2 * 0.1;
            model.tint(1 - inset).box(0, 0, 4.1 - inset, 4.1 - inset, 0.25 + 0.37 * log, 0.62 + 0.37 * log);
        }
        roof(model, THATCH, 4.2, 4.2, 2.05, 1.7);
        windows(model, 4.1, 4.1, 1.05, 2);
        door(model, 2.1, 0);
    }

    static void stoneHut(ModelBuilder model) {
        model.paint(MASONRY).box(0, 0, 3.6, 3.6, FOUNDATION, 1.8);
        model.paint(TURF).taper(4, 4, 1.8, 0.8, 0.8, 3.2);
        windows(model, 3.6, 3.6, 0.9, 1);
        door(model, 1.8, 0);
    }

    static void greenhouse(ModelBuilder model) {
        model.paint(STONE).box(0, 0, 4, 4, FOUNDATION, 0.5).paint(GLASS).box(0, 0, 3.9, 3.9, 0.5, 1.9);
        model.taper(3.9, 3.9, 1.9, 3.9, 0, 3.2).paint(PLASTER);
        for (int rib = 0; rib < 4; rib++) {
            model.at(1.3 * rib - 1.95, 0).box(0, 0, 0.12, 4.02, 0.5, 1.92).taper(0.12, 4.02, 1.92, 0.12, 0, 3.28);
        }
        door(model.at(0, 0), 2, 0);
    }

    static void timberHouse(ModelBuilder model) {
        model.paint(STONE).box(0, 0, 6, 6, FOUNDATION, 0.4).box(-1.8, 0.8, 0.7, 0.7, 3, 6.2);
        model.paint(PLASTER).box(0, 0, 5.9, 5.9, 0.4, 3.6).paint(BARK).box(0, 0, 6, 6, 2.1, 2.3);
        for (int side = -1; side <= 1; side += 2) {
            model.box(side, 0, 0.2, 6, 0.4, 3.6).box(0, side, 6, 0.2, 0.4, 3.6);
            model.box(2.88, 2.88 * side, 0.24, 0.24, 0.4, 3.6).box(-2.88, 2.88 * side, 0.24, 0.24, 0.4, 3.6);
        }
        roof(model, TILES, 6, 6, 3.6, 2.3);
        windows(model, 5.9, 5.9, 2.6, 3);
        door(model, 3, 0);
    }

    static void stoneTower(ModelBuilder model) {
        model.paint(STONE).box(0, 0, 7, 7, FOUNDATION, 2.4).paint(MASONRY).box(0, 0, 5.8, 5.8, 2.4, 8);
        model.paint(STONE).box(0, 0, 6.5, 6.5, 8, 8.6).paint(MASONRY);
        for (int x = -1; x <= 1; x++) {
            for (int y = -1; y <= 1; y++) {
                model.box(2.75 * x, 2.75 * y, 1, 1, 8.6, x == 0 && y == 0 ? 8.7 : 9.4);
            }
        }
        windows(model, 5.8, 5.8, 4, 2);
        windows(model, 5.8, 5.8, 6.3, 2);
        door(model, 3.5, 0);
    }

    static void stonestead(ModelBuilder model) {
        model.paint(MASONRY).box(0, 0, 8.2, 5, FOUNDATION, 2.8).paint(STONE).box(-2.8, 0, 0.8, 0.8, 3, 5.6);
        roof(model, SLATE, 8.2, 5, 2.8, 2.1);
        windows(model, 8.2, 5, 1.3, 4);
        door(model, 4.1, 0);
    }

    static void mansion(ModelBuilder model) {
        model.paint(MASONRY).box(0, 0, 9, 9, FOUNDATION, 4.6).paint(STONE).box(0, 0, 9.1, 9.1, 2.3, 2.5);
        model.box(-2, 2, 0.8, 0.8, 5, 7.6).box(-2, -2, 0.8, 0.8, 5, 7.6);
        model.paint(TILES).taper(9.6, 9.6, 4.6, 3, 3, 7);
        windows(model, 9, 9, 1.1, 4);
        windows(model, 9, 9, 3.2, 4);
        door(model, 4.5, 0);
    }

    /** Its door and its sails are on the side that lies towards y. */
    static void windmill(ModelBuilder model) {
        model.paint(STONE).box(0, 0, 5, 5, FOUNDATION, 2).paint(PLASTER).cone(8, 2.4, 2, 1.6, 6.4);
        model.paint(THATCH).cone(8, 2, 6.4, 0, 8).paint(DOOR).box(0, 2.5, 1, 0.16, 0, 1.8);
        model.paint(BARK)
                .box(0, 2, 0.35, 1.6, 5.8, 6.15)
                .box(0, 2.7, 7, 0.12, 5.9, 6.05)
                .box(0, 2.7, 0.15, 0.12, 2.5, 9.5);
        model.paint(PLASTER).box(2.1, 2.7, 2.8, 0.06, 6.05, 6.8).box(-2.1, 2.7, 2.8, 0.06, 5.15, 5.9);
        model.box(-0.45, 2.7, 0.75, 0.06, 6.7, 9.5).box(0.45, 2.7, 0.75, 0.06, 2.5, 5.3);
    }

    static void greatHall(ModelBuilder model) {
        model.paint(STONE).box(0, 0, 14.6, 10, FOUNDATION, 0.5).paint(TIMBER).box(0, 0, 14.4, 9.8, 0.5, 3.2);
        model.paint(BARK).box(0, 0, 16, 0.35, 7.5, 7.95);
        for (int post = 0; post < 6; post++) {
            model.box(2.84 * post - 7.1, 0, 0.4, 10, 0.5, 3.2);
        }
        roof(model, THATCH, 14.6, 10, 3.2, 4.5);
        for (int door = -1; door <= 1; door++) {
            door(model, 7.3, 2.55 * door);
        }
    }

    /** A gabled roof with its ridge along x. */
    private static void roof(ModelBuilder model, int rgb, double length, double width, double eaves, double rise) {
        model.paint(rgb).taper(length + 0.5, width + 0.6, eaves, length - 0.3, 0, eaves + rise);
    }

    /** A row of windows in each of the two walls that run along x, and two in the other walls. */
    private static void windows(ModelBuilder model, double length, double width, double sill, int count) {
        model.paint(WINDOW);
        for (int i = 0; i < count; i++) {
            model.box(length * ((i + 0.5) / count - 0.5), 0, 0.55, width + 0.08, sill, sill + 0.6);
        }
        model.box(0, -0.33 * width, length + 0.08, 0.5, sill, sill + 0.6);
        model.box(0, 0.33 * width, length + 0.08, 0.5, sill, sill + 0.6);
    }

    private static void door(ModelBuilder model, double x, double y) {
        model.paint(DOOR).box(x, y, 0.16, 1, 0, 1.8);
    }
}
