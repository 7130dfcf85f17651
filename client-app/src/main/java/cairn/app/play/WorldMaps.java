package cairn.app.play;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.resource.Resources;
import cairn.session.MapLibrary;
import cairn.testkit.world.World;
import cairn.tools.cli.Failure;
import cairn.tools.command.Maps;
import cairn.tools.home.Home;
import cairn.tools.home.MapLocation;
import cairn.tools.village.PlayJobs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Finds the map for a login, and keeps practice worlds out of real worlds' maps. */
final class WorldMaps {
    private static final String PRACTICE = "practice";

    private final Home home;
    private final Optional<MapLocation> named;
    private final String server;
    private final Optional<World> practiceWorld;

    private WorldMaps(PlayFiles files, String server, Optional<World> practiceWorld) {
        this.home = files.home();
        this.named = files.namedMap();
        this.server = server;
        this.practiceWorld = practiceWorld;
    }

    static WorldMaps onServer(PlayFiles files, String host) {
        return new WorldMaps(files, host, Optional.empty());
    }

    static WorldMaps inPractice(PlayFiles files, World world) {
        return new WorldMaps(files, PRACTICE, Optional.of(world));
    }

    /** Fails now, and not after the login, if the map is already known to be unusable. */
    MapLibrary library(Resources resources, PlayJobs village) {
        named.ifPresent(map -> map.files().forEach(Maps::refuseAnExport));
        if (practiceWorld.isPresent()) {
            try (MapFile map = open(practiceWorld.get().genus(), "")) {
                map.claimGenus(practiceWorld.get().genus());
            }
        } else {
            named.filter(map -> map.files().stream().allMatch(Files::exists))
                    .ifPresent(map -> map.openOrCreate().close());
        }
        MapLibrary library = new MapLibrary((genus, chrmap) -> {
                    MapFile map = open(genus, chrmap);
                    village.start(map, locate(genus, chrmap), chrmap.isEmpty(), home, resources.artwork());
                    return map;
                })
                .withResources(resources);
        // With --map everyone starts on that map, whatever they chose before.
        return named.isPresent() ? library : library.rememberingChoicesIn(home.mapChoices(server));
    }

    private MapLocation locate(String genus, String chrmap) {
        Path own = Home.isPractice(genus) ? home.practiceMap(genus, chrmap) : home.worldMap(server, genus, chrmap);
        return named.filter(map -> chrmap.isEmpty()).orElse(new MapLocation.InFile(own));
    }

    private MapFile open(String genus, String chrmap) {
        MapLocation file = locate(genus, chrmap);
        MapFile map = file.openOrCreate();
        try {
            if (Home.isPractice(genus)) {
                refuseRealGround(map.snapshot(), file);
            } else if (chrmap.isEmpty()) {
                map.claimGenus(genus);
                file.files().forEach(home::rememberPlayed);
            }
            return map;
        } catch (RuntimeException e) {
            map.close();
            throw new Failure("cannot use the map", e);
        }
    }

    /** A map made of exports names no world, but is a real one's unless the practice world is laid on its ground. */
    private void refuseRealGround(MapSnapshot map, MapLocation file) {
        if (map.genus().isEmpty() && map.gridCount() > 0 && !holdsPracticeGround(map)) {
            throw new Failure(file + " holds another world's ground, and the practice world would write into it;"
                    + " name a new map, or look at this one with cairn view");
        }
    }

    private boolean holdsPracticeGround(MapSnapshot map) {
        return practiceWorld
                .flatMap(world -> world.grid(world.starts(1).get(0).grid()))
                .flatMap(start -> map.locate(start.id()))
                .isPresent();
    }
}
