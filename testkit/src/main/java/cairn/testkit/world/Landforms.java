package cairn.testkit.world;

import static cairn.testkit.world.SeededNoise.blend;
import static cairn.testkit.world.SeededNoise.ramp;

/** The shape of a generated world, as smooth functions of a position in tiles. */
final class Landforms {
    /** How far from the origin the land is arranged to give a newcomer a coast, a river and hills. */
    private static final double HOME_REACH = 520;

    private final SeededNoise continents;
    private final SeededNoise rivers;
    private final SeededNoise fords;
    private final SeededNoise hills;
    private final SeededNoise peaks;
    private final SeededNoise terraces;
    private final SeededNoise cliffs;

    Landforms(SeededNoise noise) {
        continents = noise.named("continents");
        rivers = noise.named("rivers");
        fords = noise.named("fords");
        hills = noise.named("hills");
        peaks = noise.named("peaks");
        terraces = noise.named("terraces");
        cliffs = noise.named("cliffs");
    }

    /** How far inland: 0 on the coast, negative at sea, and about 1 in the heart of a continent. */
    double inland(double x, double y) {
        double wild = 0.22 + continents.noise(x, y, 3400, 4);
        double home = 0.13 - 0.0009 * y - 0.0002 * x;
        return blend(home, wild, ramp(HOME_REACH / 3, 3 * HOME_REACH, length(x, y)))
                + 0.06 * continents.noise(y, x, 210, 4);
    }

    /** Rivers run where this is near 0. It grows by about 1 for each 600 tiles from the water. */
    double river(double x, double y) {
        double wild = rivers.noise(x, y, 1150, 2);
        double home = (x + 95 + 0.25 * y) / 600;
        return blend(home, wild, ramp(HOME_REACH / 3, 2 * HOME_REACH, length(x, y)))
                + 0.065 * rivers.noise(y, x, 150, 3);
    }

    /** A river can be waded where this is high, which it is every hundred tiles or so. */
    double fords(double x, double y) {
        return fords.noise(x, y, 60, 1);
    }

    /** The height of the land above its rivers, before valleys and cliffs are cut, in world units. */
    double upland(double x, double y, double inland) {
        double rolling = ramp(0, 0.3, inland) * (105 + 120 * hills.noise(x, y, 210, 3));
        double ridge = 1 - Math.abs(peaks.noise(x, y, 520, 4));
        return Math.max(0, rolling) + 900 * ramp(0.36, 1, inland) * ridge * ridge;
    }

    /** The land steps up, by {@link #cliffHeight}, where this passes 0. */
    double terrace(double x, double y) {
        return terraces.noise(x, y, 240, 3) - 0.08;
    }

    /** Falls to nothing in places, so that every terrace has a way up. */
    double cliffHeight(double x, double y) {
        return 44 * ramp(-0.3, 0.05, cliffs.noise(x, y, 170, 1)) * ramp(50, 110, length(x, y));
    }

    private static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }
}
