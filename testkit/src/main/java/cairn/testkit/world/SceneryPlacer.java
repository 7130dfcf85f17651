package cairn.testkit.world;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.palette.GroundKind;
import cairn.mapfile.palette.Palette;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Stands trees, boulders, houses and mine holes on any ground, going by its tilesets. */
final class SceneryPlacer {
    private static final Set<GroundKind> DRY = EnumSet.of(
            GroundKind.OPEN,
            GroundKind.FOREST,
            GroundKind.SHORE,
            GroundKind.BARE,
            GroundKind.MOUNTAIN,
            GroundKind.SNOW,
            GroundKind.PAVING,
            GroundKind.CAVE_FLOOR,
            GroundKind.FLOOR);
    private static final List<String> TREES = List.of("oak", "beech", "birch", "pine", "spruce", "maple", "elm");
    private static final List<String> BUSHES = List.of("blackberrybush", "hazelbush", "gorse");
    private static final List<String> STONES = List.of("granite0", "gneiss1", "basalt0");
    private static final List<String> NAME_STARTS =
            List.of("Alder", "Bracken", "Crow", "Elder", "Fox", "Heron", "Moss", "Otter", "Raven", "Thorn", "Wolf");
    private static final List<String> NAME_ENDS = List.of("dale", "fell", "ford", "holt", "mere", "stead", "wick");

    /** Each square of this side holds one thing at most. */
    private static final int PLOT = 5;

    private static final int PLOTS = Grid.SIDE / PLOT;
    /** Nothing grows this near an entrance. */
    private static final int CLEARING = 6;

    private final Palette palette = Palette.builtIn();
    private final SeededNoise noise;

    SceneryPlacer(SeededNoise noise) {
        this.noise = noise;
    }

    /** The middle grid always has a house and a mine hole, if it has the land for them. */
    WorldGrid furnishSurface(SegmentGrid at, WorldGrid bare, boolean isMiddle) {
        Grid ground = bare.grid();
        List<Scenery> entrances = new ArrayList<>();
        if (isMiddle || ground.overlays().stream().anyMatch(o -> o.name().contains("/vlg"))) {
            house(at, ground).ifPresent(entrances::add);
        }
        if (isMiddle || noise.named("mines").below(9, at.x(), at.y()) == 0) {
            mineHole(at, ground, isMiddle).ifPresent(entrances::add);
        }
        List<Scenery> scenery = new ArrayList<>(entrances);
        SeededNoise nature = noise.named("nature");
        for (int plot = 0; plot < PLOTS * PLOTS; plot++) {
            SegmentTile corner = at.corner().plus(plot % PLOTS * PLOT, plot / PLOTS * PLOT);
            int spot = nature.below(PLOT * PLOT, ~corner.x(), corner.y());
            SegmentTile tile = corner.plus(spot % PLOT, spot / PLOT);
            naturalThing(nature, ground, tile)
                    .filter(thing -> entrances.stream().allMatch(door -> distance(door.at(), tile) > CLEARING))
                    .ifPresent(thing -> scenery.add(Scenery.plain("gfx/terobjs/" + thing, tile)));
        }
        return new WorldGrid(bare.id(), ground, scenery);
    }

    /** Tiles to stand on, a plot apart. */
    Stream<SegmentTile> dryTiles(SegmentGrid at, Grid ground) {
        return IntStream.range(0, PLOTS * PLOTS)
                .mapToObj(plot -> at.corner().plus(plot % PLOTS * PLOT + PLOT / 2, plot / PLOTS * PLOT + PLOT / 2))
                .filter(tile -> DRY.contains(kindAt(ground, tile)));
    }

    /** Beside the village's first paving, or else in the grid's north-west. */
    private Optional<Scenery> house(SegmentGrid at, Grid ground) {
        SegmentTile wanted = dryTiles(at, ground)
                .filter(tile -> kindAt(ground, tile) == GroundKind.PAVING)
                .findFirst()
                .map(paved -> paved.plus(9, 5))
                .orElse(at.corner().plus(30, 20));
        return siteNear(wanted, at, ground)
                .map(site -> Scenery.entrance("gfx/terobjs/arch/logcabin", site, Houses.doorway(Houses.inside(at)))
                        .markedAs(new Landmark(placeName(site), "gfx/terobjs/mm/thingwall")));
    }

    private Optional<Scenery> mineHole(SegmentGrid at, Grid ground, boolean isMiddle) {
        SegmentTile wanted = at.corner().plus(isMiddle ? 12 : 70, isMiddle ? 37 : 70);
        return siteNear(wanted, at, ground)
                .map(site -> Scenery.entrance(
                                "gfx/terobjs/minehole", site, new SegmentTile(World.CAVES, site.x(), site.y() + 2))
                        .markedAs(new Landmark(placeName(site) + " mine", "gfx/terobjs/mm/minehole")));
    }

    /** A dry tile that is far enough from the grid's edges for an entrance and its landing. */
    private Optional<SegmentTile> siteNear(SegmentTile wanted, SegmentGrid at, Grid ground) {
        SegmentTile middle = at.corner().plus(Grid.SIDE / 2, Grid.SIDE / 2);
        return dryTiles(at, ground)
                .filter(tile -> distance(tile, middle) <= 40)
                .min(Comparator.comparingInt(tile -> distance(tile, wanted)));
    }

    private Optional<String> naturalThing(SeededNoise nature, Grid ground, SegmentTile tile) {
        double luck = nature.fraction(tile.x(), tile.y());
        GroundKind kind = kindAt(ground, tile);
        double trees = kind == GroundKind.FOREST ? 0.5 : kind == GroundKind.OPEN ? 0.025 : 0;
        double bushes = kind == GroundKind.FOREST || kind == GroundKind.OPEN || kind == GroundKind.WETLAND ? 0.03 : 0;
        double stones = kind == GroundKind.MOUNTAIN ? 0.12 : kind != GroundKind.PAVING && DRY.contains(kind) ? 0.01 : 0;
        if (luck < trees) {
            // A tileset keeps to two species, so that one wood looks unlike the next.
            int species = tilesetAt(ground, tile).hashCode() + (luck < trees / 4 ? 1 : 0);
            return Optional.of("trees/" + TREES.get(Math.floorMod(species, TREES.size())));
        }
        if (luck < trees + bushes) {
            return Optional.of("bushes/" + nature.pick(BUSHES, tile.y(), tile.x()));
        }
        return luck < trees + bushes + stones
                ? Optional.of("bumlings/" + nature.pick(STONES, tile.y(), tile.x()))
                : Optional.empty();
    }

    private String placeName(SegmentTile site) {
        SeededNoise names = noise.named("names");
        return names.pick(NAME_STARTS, site.x(), site.y()) + names.pick(NAME_ENDS, ~site.x(), site.y());
    }

    private GroundKind kindAt(Grid ground, SegmentTile tile) {
        return palette.ground(tilesetAt(ground, tile)).kind();
    }

    private static String tilesetAt(Grid ground, SegmentTile tile) {
        return ground.tileset(Grid.index(Math.floorMod(tile.x(), Grid.SIDE), Math.floorMod(tile.y(), Grid.SIDE)))
                .name();
    }

    /** The larger of the distances along the two axes. */
    private static int distance(SegmentTile a, SegmentTile b) {
        return Math.max(Math.abs(a.x() - b.x()), Math.abs(a.y() - b.y()));
    }
}
