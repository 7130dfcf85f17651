package cairn.render.object.model;

import static cairn.render.object.model.ModelBuilder.BARK;
import static cairn.render.object.model.ModelBuilder.DARK;

/** Plants, rocks, animals and people. */
final class NatureModels {
    private static final int SKIN = 0xf0c8a0;
    private static final int BONE = 0xe6dcc3;

    private NatureModels() {}

    static void broadleaf(ModelBuilder model) {
        model.paint(BARK).cone(5, 0.27, -0.8, 0.13, 2.6);
        model.tint(1).lump(0, 0, 3.4, 1.4, 1.3);
        model.tint(0.9).lump(0.85, 0.4, 2.6, 0.95, 0.8);
        model.tint(0.84).lump(-0.7, -0.5, 2.55, 1, 0.8);
    }

    static void conifer(ModelBuilder model) {
        model.paint(BARK).cone(5, 0.22, -0.8, 0.14, 1.4);
        model.tint(0.84).cone(7, 1.35, 1, 0.4, 2.8);
        model.tint(0.92).cone(7, 1.05, 2.3, 0.22, 4.1);
        model.tint(1).cone(7, 0.7, 3.6, 0, 5.6);
    }

    static void bush(ModelBuilder model) {
        model.tint(1).lump(0, 0, 0.4, 0.6, 0.58).tint(0.88).lump(0.4, 0.25, 0.22, 0.42, 0.4);
    }

    static void boulder(ModelBuilder model) {
        model.tint(1).lump(0, 0, 0.28, 0.72, 0.68).tint(0.9).lump(0.62, 0.4, 0.05, 0.36, 0.34);
    }

    static void stump(ModelBuilder model) {
        model.paint(BARK).cone(6, 0.38, -0.3, 0.28, 0.38).tint(1).cone(6, 0.22, 0.38, 0.22, 0.4);
    }

    static void plant(ModelBuilder model) {
        model.tint(1).cone(4, 0.06, -0.1, 0.26, 0.32).tint(0.85).cone(4, 0.14, 0.2, 0, 0.55);
    }

    static void beast(ModelBuilder model) {
        model.tint(1).box(0, 0, 1, 0.42, 0.42, 0.86).box(0.56, 0, 0.34, 0.28, 0.74, 1.08);
        model.tint(0.7).box(0.8, 0, 0.18, 0.18, 0.76, 0.94).box(-0.55, 0, 0.14, 0.1, 0.66, 0.84);
        legs(model, 0.36, 0.13, 0.13, 0.45);
    }

    static void horse(ModelBuilder model) {
        hoofed(model);
        model.paint(DARK).box(0.42, 0, 0.12, 0.1, 1.3, 1.95).box(-0.75, 0, 0.14, 0.12, 0.6, 1.3);
    }

    static void deer(ModelBuilder model) {
        hoofed(model);
        model.paint(BONE).box(0.6, 0, 0.06, 0.8, 2, 2.07).box(0.6, 0, 0.06, 0.2, 1.85, 2);
        model.box(0.6, 0.38, 0.06, 0.06, 2, 2.4).box(0.6, -0.38, 0.06, 0.06, 2, 2.4);
    }

    private static void hoofed(ModelBuilder model) {
        model.tint(1).box(0, 0, 1.4, 0.55, 0.8, 1.35).box(0.6, 0, 0.3, 0.26, 1.2, 1.85);
        model.tint(0.85).box(0.85, 0, 0.5, 0.22, 1.62, 1.88);
        legs(model, 0.52, 0.18, 0.14, 0.85);
    }

    static void bear(ModelBuilder model) {
        model.tint(1)
                .box(-0.1, 0, 1.5, 0.9, 0.45, 1.25)
                .box(0.3, 0, 0.6, 0.7, 1.2, 1.4)
                .box(0.85, 0, 0.45, 0.5, 0.8, 1.25);
        model.tint(0.6).box(1.15, 0, 0.22, 0.26, 0.85, 1.05).box(0.8, 0, 0.1, 0.62, 1.2, 1.36);
        legs(model, 0.48, 0.29, 0.3, 0.5);
    }

    static void bird(ModelBuilder model) {
        model.tint(1).lump(0, 0, 0.3, 0.2, 0.16).lump(0.17, 0, 0.5, 0.09, 0.1).box(-0.22, 0, 0.14, 0.08, 0.35, 0.5);
        model.paint(0xe8a33c).box(0.29, 0, 0.1, 0.04, 0.47, 0.52);
        model.limb(0, 0.06, 0.03, -0.05, 0.2, 1).limb(0, -0.06, 0.03, -0.05, 0.2, -1);
    }

    private static void legs(ModelBuilder model, double x, double y, double thickness, double hip) {
        model.limb(x, y, thickness, -0.05, hip, 1).limb(x, -y, thickness, -0.05, hip, -1);
        model.limb(-x, y, thickness, -0.05, hip, -1).limb(-x, -y, thickness, -0.05, hip, 1);
    }

    static void person(ModelBuilder model) {
        model.paint(0x4b3b2e).limb(0, 0.12, 0.18, -0.05, 0.7, 1).limb(0, -0.12, 0.18, -0.05, 0.7, -1);
        model.tint(1).taper(0.42, 0.56, 0.55, 0.3, 0.44, 0.9).taper(0.3, 0.44, 0.9, 0.32, 0.52, 1.3);
        model.tint(0.85).limb(0, 0.33, 0.14, 0.72, 1.28, -1).limb(0, -0.33, 0.14, 0.72, 1.28, 1);
        model.paint(DARK).box(0, 0, 0.34, 0.48, 0.86, 0.93);
        model.paint(SKIN).lump(0.03, 0, 1.5, 0.21, 0.23);
        model.paint(0x6b4226).lump(-0.04, 0, 1.6, 0.22, 0.19);
    }
}
