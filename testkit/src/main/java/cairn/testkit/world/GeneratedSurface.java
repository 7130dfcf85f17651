package cairn.testkit.world;

import static cairn.testkit.world.SeededNoise.ramp;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import java.util.List;
import java.util.Optional;

/** Endless ground from a seed: seas, rivers, patches of forest and meadow, terraced hills and snowy ranges. */
final class GeneratedSurface implements SurfaceSource {
    private static final List<String> DRY = List.of("heath", "moor", "scrubveld", "pinebarren", "wildturf", "dryflat");
    private static final List<String> MILD =
            List.of("grass", "flowermeadow", "greensward", "lushfield", "oxpasture", "grove", "oakwilds", "leaf");
    private static final List<String> DAMP =
            List.of("beechgrove", "wald", "blackwood", "timberland", "mossbrush", "shadycopse", "greenbrake", "fen");

    private static final double RIVER_WIDTH = 0.011;
    private static final double FORD_ABOVE = 0.25;
    private static final double TREE_LINE = 430;
    private static final double SNOW_LINE = 720;

    private final SeededNoise noise;
    private final Landforms landforms;

    GeneratedSurface(long seed) {
        this.noise = new SeededNoise(seed);
        this.landforms = new Landforms(noise);
    }

    @Override
    public long seed() {
        return noise.seed();
    }

    @Override
    public SegmentGrid middle() {
        return new SegmentGrid(World.SURFACE, 0, 0);
    }

    @Override
    public Optional<WorldGrid> grid(SegmentGrid at) {
        return Optional.of(new WorldGrid(noise.idOf(at), new Painter(at).paint(), List.of()));
    }

    @Override
    public Optional<HomeVillage> homeVillage() {
        return Optional.of(new HomeVillage(middle().corner().plus(Village.HOME.x(), Village.HOME.y())));
    }

    private String vegetationAt(int x, int y) {
        double moisture = noise.named("rain").noise(x, y, 420, 2);
        return noise.named("plants").pick(moisture < -0.28 ? DRY : moisture < 0.16 ? MILD : DAMP, x, y);
    }

    /** Most of the land belongs to no province, and has the empty name. */
    private String provinceAt(int x, int y) {
        int province = noise.named("rulers").below(15, x, y);
        return province < 5 ? "prov/" + province : "";
    }

    /** Paints one grid. */
    private final class Painter {
        private final GridPainter painter = new GridPainter();
        private final SampledField inland;
        private final SampledField river;
        private final SampledField fords;
        private final SampledField upland;
        private final SampledField terrace;
        private final SampledField cliffHeight;
        private final SampledField wobbleX;
        private final SampledField wobbleY;
        private final VoronoiPatches<String> vegetation;
        private final VoronoiPatches<String> provinces;
        private final Optional<Village> village;

        Painter(SegmentGrid at) {
            SegmentTile corner = at.corner();
            SeededNoise wobble = noise.named("wobble");
            inland = new SampledField(corner, landforms::inland);
            river = new SampledField(corner, landforms::river);
            upland = new SampledField(
                    corner,
                    (x, y) -> landforms.upland(x, y, inland.sample((int) x - corner.x(), (int) y - corner.y())));
            fords = new SampledField(corner, landforms::fords);
            terrace = new SampledField(corner, landforms::terrace);
            cliffHeight = new SampledField(corner, landforms::cliffHeight);
            wobbleX = new SampledField(corner, (x, y) -> wobble.noise(x, y, 44, 3));
            wobbleY = new SampledField(corner, (x, y) -> wobble.noise(y + 999, x, 44, 3));
            vegetation = new VoronoiPatches<>(noise.named("woods"), corner, 80, GeneratedSurface.this::vegetationAt);
            provinces = new VoronoiPatches<>(noise.named("provinces"), corner, 700, GeneratedSurface.this::provinceAt);
            village = Village.on(noise, at, at.equals(middle())).filter(site -> isHabitable(site.x(), site.y()));
        }

        Grid paint() {
            for (int y = 0; y < Grid.SIDE; y++) {
                for (int x = 0; x < Grid.SIDE; x++) {
                    paintTile(x, y);
                }
            }
            return painter.finish();
        }

        private void paintTile(int x, int y) {
            double fromSea = inland.at(x, y);
            double fromRiver = Math.abs(river.at(x, y)) + RIVER_WIDTH * ramp(0.45, 0.75, fromSea) * 1.6;
            double height = heightAt(x, y, fromSea, fromRiver);
            painter.raise(x, y, height);
            if (fromSea < 0) {
                painter.paint(x, y, fromSea < -0.13 ? "odeeper" : fromSea < -0.035 ? "odeep" : "owater");
            } else if (fromRiver < RIVER_WIDTH) {
                painter.paint(x, y, fromRiver < RIVER_WIDTH / 2.2 && fords.at(x, y) < FORD_ABOVE ? "deep" : "water");
            } else {
                paintLand(x, y, fromSea, fromRiver, height);
            }
        }

        private double heightAt(int x, int y, double fromSea, double fromRiver) {
            double step = terrace.at(x, y) > 0 ? cliffHeight.at(x, y) : 0;
            double hills = upland.at(x, y) * ramp(RIVER_WIDTH, 0.2, fromRiver)
                    + step * ramp(RIVER_WIDTH, 0.06, fromRiver) * ramp(0.01, 0.06, fromSea);
            double bank = 7 * ramp(0, 0.03, fromSea) * ramp(RIVER_WIDTH, 3 * RIVER_WIDTH, fromRiver);
            return 70 * ramp(0.05, 0.9, fromSea) + hills + bank;
        }

        private void paintLand(int x, int y, double fromSea, double fromRiver, double height) {
            double wobble = wobbleX.at(x, y);
            double patchX = x + 20 * wobble;
            double patchY = y + 20 * wobbleY.at(x, y);
            double altitude = height + 50 * wobble;
            if (fromSea < 0.008 + 0.006 * wobble) {
                painter.paint(x, y, terrace.at(x, y) > 0.3 ? "rockbeach" : "beach");
            } else if (fromRiver < RIVER_WIDTH * (1.1 + 0.8 * wobble)) {
                painter.paint(x, y, "dirt");
            } else if (altitude > TREE_LINE) {
                painter.paint(x, y, altitude > SNOW_LINE ? "mountainsnow" : altitude > 520 ? "mountain" : "highground");
            } else {
                painter.paint(x, y, vegetation.at(patchX, patchY));
                if (village.isPresent()) {
                    village.get().paint(painter, x, y, wobble);
                }
            }
            String province = provinces.at(patchX, patchY);
            if (!province.isEmpty()) {
                painter.cover(x, y, province);
            }
        }

        private boolean isHabitable(int x, int y) {
            return inland.at(x, y) > 0.03 && inland.at(x, y) < 0.4 && Math.abs(river.at(x, y)) > 4 * RIVER_WIDTH;
        }
    }
}
