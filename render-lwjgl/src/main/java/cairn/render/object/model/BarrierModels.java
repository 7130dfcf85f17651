package cairn.render.object.model;

import static cairn.render.object.model.ModelBuilder.DARK;
import static cairn.render.object.model.ModelBuilder.STONE;

/** Walls and gates, which run along y, and the ways in and out of mines and rooms. */
final class BarrierModels {
    private static final int IRON = 0x3b3d42;

    private BarrierModels() {}

    static void palisade(ModelBuilder model) {
        for (int stake = 0; stake < 4; stake++) {
            model.at(stake % 2 * 0.46 - 0.23, (stake >> 1) * 0.5 - 0.25).tint(stake % 3 == 0 ? 1 : 0.86);
            model.cone(5, 0.3, -0.8, 0.3, 1.8).cone(5, 0.3, 1.8, 0, 2.3);
        }
    }

    static void masonry(ModelBuilder model) {
        model.tint(1).box(0, 0, 1, 1, -0.8, 1.9).tint(0.85).box(0, 0, 1, 0.5, 1.9, 2.3);
    }

    static void fence(ModelBuilder model) {
        model.tint(0.8).box(0, 0, 0.2, 0.2, -0.5, 1.2);
        model.tint(1).box(0, 0, 0.12, 1, 0.35, 0.5).box(0, 0, 0.12, 1, 0.8, 0.95);
        model.box(0, 0, 1, 0.12, 0.35, 0.5).box(0, 0, 1, 0.12, 0.8, 0.95);
    }

    static void shutGate(ModelBuilder model) {
        gateway(model);
        model.tint(0.8).box(0, -0.42, 0.2, 0.8, -0.3, 2.1).box(0, 0.42, 0.2, 0.8, -0.3, 2.1);
        model.paint(IRON).box(0, 0, 0.26, 1.7, 0.5, 0.66).box(0, 0, 0.26, 1.7, 1.45, 1.61);
    }

    static void openGate(ModelBuilder model) {
        gateway(model);
        for (double side : new double[] {-0.88, 0.88}) {
            model.tint(0.8).box(0.7, side, 0.9, 0.1, 0.1, 2.1);
            model.paint(IRON).box(0.7, side, 0.9, 0.14, 0.5, 0.66).box(0.7, side, 0.9, 0.14, 1.45, 1.61);
        }
    }

    private static void gateway(ModelBuilder model) {
        model.tint(1).box(0, -0.92, 0.6, 0.2, -0.8, 2.9).box(0, 0.92, 0.6, 0.2, -0.8, 2.9);
        model.tint(0.9).box(0, 0, 0.3, 2.2, 2.5, 2.75);
    }

    static void pit(ModelBuilder model) {
        model.paint(STONE).cone(8, 1.6, -0.6, 1.2, 0.36).paint(DARK).cone(8, 0.92, 0.3, 0.92, 0.39);
    }

    static void ladder(ModelBuilder model) {
        model.tint(0.85).box(-0.35, 0, 0.1, 0.1, -0.3, 2.6).box(0.35, 0, 0.1, 0.1, -0.3, 2.6);
        for (int rung = 1; rung <= 5; rung++) {
            model.tint(1).box(0, 0, 0.7, 0.08, 0.45 * rung, 0.45 * rung + 0.08);
        }
    }

    static void doorway(ModelBuilder model) {
        model.tint(1).box(0, -0.65, 0.4, 0.25, -0.5, 2).box(0, 0.65, 0.4, 0.25, -0.5, 2);
        model.box(0, 0, 0.5, 1.8, 1.95, 2.2).paint(DARK).box(0, 0, 0.15, 1.1, -0.5, 2);
    }

    static void stairs(ModelBuilder model) {
        for (int step = 0; step < 4; step++) {
            model.tint(1 - 0.06 * step).box(0.52 - 0.35 * step, 0, 0.35, 1, -0.3, 0.4 * (step + 1));
        }
    }
}
