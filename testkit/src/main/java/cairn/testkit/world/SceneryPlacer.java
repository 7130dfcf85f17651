package cairn.testkit.world;

import static java.util.Comparator.comparingDouble;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.palette.GroundKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts buildings, mine holes, mounts, trees and boulders on one grid of any surface, going by its ground. */
final class SceneryPlacer {
    private static final List<String> TREES = List.of("oak", "beech", "birch", "pine", "spruce", "maple", "elm");
    private static final List<String> BUSHES = List.of("blackberrybush", "hazelbush", "gorse");
    private static final List<String> STONES = List.of("granite0", "gneiss1", "basalt0");
    private static final List<String> NAME_STARTS =
            List.of("Alder", "Bracken", "Crow", "Elder", "Fox", "Heron", "Moss", "Otter", "Raven", "Thorn", "Wolf");
    private static final List<String> NAME_ENDS = List.of("dale", "fell", "ford", "holt", "mere", "stead", "wick");

    /** Each square of this side holds one natural thing at most. */
    private static final int PLOT = 5;

    private static final int PLOTS = Grid.SIDE / PLOT;

    /** A site is dry and level for this many tiles around, and nothing grows that near to what is built on it. */
    private static final int CLEARING = 4;

    /** Nothing grows this near to where characters start. */
    private static final int START_CLEARING = 16;

    private static final int ONE_MINE_IN = 9;

    private final GroundRules rules;
    private final SeededNoise noise;
    private final SegmentGrid at;
    private final Grid ground;
    private final List<Scenery> placed = new ArrayList<>();

    SceneryPlacer(GroundRules rules, SeededNoise noise, SegmentGrid at, Grid ground) {
        this.rules = rules;
        this.noise = noise;
        this.at = at;
        this.ground = ground;
    }

    /** The middle grid always has a house, a mine and a horse, if it has the land, and those round it have boats and cave mouths. */
    List<Scenery> place(SurfaceSource surface) {
        SegmentGrid middle = surface.middle();
        Optional<HomeVillage> home = at.equals(middle) ? surface.homeVillage() : Optional.empty();
        if (home.isPresent()) {
            addBuildings(home.get().buildings());
            addMine(home.get().mineSite());
            placed.addAll(home.get().fittings());
        } else {
            placeWhereThereIsRoom(at.equals(middle));
        }
        if (Math.abs(at.x() - middle.x()) <= 1 && Math.abs(at.y() - middle.y()) <= 1) {
            moorBoat("gfx/terobjs/vehicle/coracle", middle.corner());
            moorBoat("gfx/terobjs/vehicle/dugout", middle.corner());
            openCave(middle.corner());
        }
        List<Scenery> scenery = new ArrayList<>(placed);
        SeededNoise nature = noise.named("nature");
        plotCorners().forEach(corner -> {
            int spot = nature.below(PLOT * PLOT, ~corner.x(), corner.y());
            SegmentTile tile = corner.plus(spot % PLOT, spot / PLOT);
            naturalThing(nature, tile)
                    .filter(thing -> Math.hypot(
                                    tile.x() - middle.corner().x(),
                                    tile.y() - middle.corner().y())
                            > START_CLEARING)
                    .filter(thing ->
                            home.filter(village -> village.covers(tile)).isEmpty() && isClear(tile, CLEARING))
                    .ifPresent(thing -> scenery.add(Scenery.of("gfx/terobjs/" + thing, tile)));
        });
        return scenery;
    }

    private void placeWhereThereIsRoom(boolean isMiddle) {
        if (isMiddle
                || ground.overlays().stream().anyMatch(overlay -> overlay.name().contains("/vlg"))) {
            SegmentTile wanted = plotCorners()
                    .filter(tile -> rules.kindAt(ground, tile) == GroundKind.PAVING)
                    .findFirst()
                    .map(paved -> paved.plus(9, 5))
                    .orElse(at.corner().plus(30, 20));
            siteNear(wanted)
                    .ifPresent(site ->
                            addBuildings(List.of(Scenery.of("gfx/terobjs/arch/logcabin", site, Scenery.Pose.SOUTH))));
        }
        if (isMiddle || noise.named("mines").below(ONE_MINE_IN, at.x(), at.y()) == 0) {
            siteNear(at.corner().plus(isMiddle ? 12 : 70, isMiddle ? 37 : 70)).ifPresent(this::addMine);
        }
        if (isMiddle) {
            siteNear(at.corner()).ifPresent(site -> placed.add(Scenery.of("gfx/kritter/horse/stallion", site)));
        }
    }

    /** The first one gives the place its name on the map. */
    private void addBuildings(List<Scenery> buildings) {
        for (int i = 0; i < buildings.size(); i++) {
            Scenery building = Interiors.withRoom(buildings.get(i), i);
            placed.add(
                    i > 0
                            ? building
                            : building.markedAs(new Landmark(placeName(building.at()), "gfx/terobjs/mm/thingwall")));
        }
    }

    private void addMine(SegmentTile site) {
        placed.add(Caves.mineHole(site, World.CAVES)
                .markedAs(new Landmark(placeName(site) + " mine", "gfx/terobjs/mm/minehole")));
    }

    /** In a cliff that has open ground to its south. */
    private void openCave(SegmentTile near) {
        nearestPlot(
                        near,
                        tile -> rules.accessWithin(at, ground, tile) == TileAccess.CLIFF
                                && isAllRound(tile.plus(0, 2), 1, TileAccess.DRY)
                                && isClear(tile, 2 * CLEARING))
                .ifPresent(site -> placed.add(
                        Caves.caveMouth(site).markedAs(new Landmark(placeName(site) + " cave", "gfx/hud/mmap/cave"))));
    }

    /** In the shallows, where a character can wade up to it. */
    private void moorBoat(String resource, SegmentTile near) {
        nearestPlot(near, tile -> isAllRound(tile, 1, TileAccess.SHALLOW) && isClear(tile, CLEARING))
                .ifPresent(site -> placed.add(Scenery.of(resource, site)));
    }

    private Optional<SegmentTile> siteNear(SegmentTile wanted) {
        return nearestPlot(wanted, tile -> isAllRound(tile, CLEARING, TileAccess.DRY) && isClear(tile, 2 * CLEARING));
    }

    /** Keeps two plots from the grid's edges, which leaves room for a landing, and for a chamber below. */
    private Optional<SegmentTile> nearestPlot(SegmentTile wanted, Predicate<SegmentTile> suits) {
        return plotCorners()
                .filter(tile -> tile.plus(-2 * PLOT, -2 * PLOT).grid().equals(at)
                        && tile.plus(2 * PLOT - 1, 2 * PLOT - 1).grid().equals(at))
                .sorted(comparingDouble(tile -> Math.hypot(tile.x() - wanted.x(), tile.y() - wanted.y())))
                .filter(suits)
                .findFirst();
    }

    private Stream<SegmentTile> plotCorners() {
        return IntStream.range(0, PLOTS * PLOTS)
                .mapToObj(plot -> at.corner().plus(plot % PLOTS * PLOT, plot / PLOTS * PLOT));
    }

    private boolean isAllRound(SegmentTile middle, int reach, TileAccess access) {
        int side = 2 * reach + 1;
        return IntStream.range(0, side * side)
                .allMatch(i ->
                        rules.accessWithin(at, ground, middle.plus(i % side - reach, i / side - reach)) == access);
    }

    private boolean isClear(SegmentTile tile, int tiles) {
        return placed.stream().allMatch(other -> other.clearanceTo(tile) > tiles);
    }

    private Optional<String> naturalThing(SeededNoise nature, SegmentTile tile) {
        if (rules.accessWithin(at, ground, tile) != TileAccess.DRY) {
            return Optional.empty();
        }
        double luck = nature.fraction(tile.x(), tile.y());
        GroundKind kind = rules.kindAt(ground, tile);
        double trees = kind == GroundKind.FOREST ? 0.5 : kind == GroundKind.OPEN ? 0.025 : 0;
        double bushes = kind == GroundKind.FOREST || kind == GroundKind.OPEN || kind == GroundKind.WETLAND ? 0.03 : 0;
        double stones =
                kind == GroundKind.MOUNTAIN ? 0.12 : kind == GroundKind.PAVING || kind == GroundKind.FIELD ? 0 : 0.01;
        if (luck < trees) {
            // A tileset keeps to two species, so that one wood looks unlike the next.
            int species = GroundRules.tilesetAt(ground, tile).hashCode() + (luck < trees / 4 ? 1 : 0);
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
}
