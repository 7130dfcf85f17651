package cairn.render.object.model;

import static cairn.render.object.model.ModelBuilder.BARK;
import static cairn.render.object.model.ModelBuilder.TIMBER;

/** Carts, boats, and the crate that stands in for anything unknown. */
final class VehicleModels {
    private static final int CANVAS = 0xe9e0c8;

    private VehicleModels() {}

    static void cart(ModelBuilder model) {
        model.tint(1).taper(0.9, 0.7, 0.35, 1.1, 0.9, 0.8).tint(0.6).box(0, 0, 0.92, 0.72, 0.78, 0.82);
        model.paint(TIMBER).box(0.9, 0, 0.8, 0.1, 0.4, 0.5);
        axle(model, 0, 0.5);
    }

    static void wagon(ModelBuilder model) {
        model.tint(1).box(0, 0, 2.6, 1.2, 0.4, 0.95);
        model.paint(CANVAS).at(-0.2, 0).taper(2.1, 1.25, 0.95, 2.1, 0.6, 1.9).at(0, 0);
        axle(model, 0.8, 0.66);
        axle(model, -0.8, 0.66);
    }

    private static void axle(ModelBuilder model, double x, double halfTrack) {
        model.paint(BARK).box(x, -halfTrack, 0.66, 0.1, -0.05, 0.62).box(x, halfTrack, 0.66, 0.1, -0.05, 0.62);
    }

    static void boat(ModelBuilder model) {
        model.tint(1)
                .taper(1.7, 0.5, -0.1, 2.1, 1, 0.42)
                .at(1, 0)
                .cone(4, 0.05, -0.1, 0.42, 0.44)
                .at(0, 0);
        model.tint(0.55).box(0, 0, 1.8, 0.76, 0.4, 0.45).tint(1).box(-0.1, 0, 0.25, 0.9, 0.42, 0.48);
    }

    static void coracle(ModelBuilder model) {
        model.tint(0.8).taper(0.6, 0.35, -0.1, 0.9, 0.6, 0.3).tint(0.45).box(0, 0, 0.72, 0.44, 0.28, 0.32);
    }

    static void ship(ModelBuilder model) {
        model.tint(0.85).taper(3.4, 0.8, -0.2, 5, 1.8, 0.7).tint(1).box(0, 0, 4.5, 1.45, 0.68, 0.73);
        model.tint(0.7).box(2.45, 0, 0.2, 0.18, 0.5, 1.6).box(-2.45, 0, 0.2, 0.18, 0.5, 1.3);
        model.paint(BARK).cone(5, 0.1, 0.7, 0.06, 4.4).paint(CANVAS).box(0.15, 0, 0.06, 2.4, 2.2, 4.1);
    }

    static void crate(ModelBuilder model) {
        model.tint(1).box(0, 0, 0.72, 0.72, -0.3, 0.58).tint(0.8).box(0, 0, 0.8, 0.8, 0.56, 0.68);
    }
}
