package cairn.tools.transfer;

import static java.util.Objects.requireNonNullElse;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.fault.MapException;
import cairn.tools.cli.Failure;
import cairn.tools.command.MapQuery;
import cairn.tools.command.MapTask;
import cairn.tools.command.Report;
import cairn.tools.command.Table;
import cairn.tools.command.Words;
import cairn.tools.home.Home;
import cairn.tools.home.HomeOption;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "worlds",
        description = "List the maps in Cairn's home folder. --map takes one's name.",
        footerHeading = MapTask.EXAMPLE,
        footer = {"  cairn map worlds", "  cairn map info --map main"})
public final class WorldsCommand extends MapQuery {
    private record World(
            String name,
            String file,
            @Nullable String genus,
            long grids,
            long markers,
            long bytes,
            boolean isDefault,
            @Nullable String problem) {}

    @Mixin
    private final HomeOption home = new HomeOption();

    @Override
    protected Report perform() {
        List<World> worlds = home.home().maps().stream().map(this::describe).toList();
        Report report = new Report().field("maps", worlds);
        if (worlds.isEmpty()) {
            return report.line("There are no maps in " + home.home().folder() + "; 'cairn map import' makes one.");
        }
        Table table = new Table("Name", "World", "Grids>", "Markers>", "Size>", "");
        worlds.forEach(world -> table.row(
                world.name(),
                requireNonNullElse(world.genus(), "not known yet"),
                world.grids(),
                world.markers(),
                Words.bytes(world.bytes()),
                requireNonNullElse(world.problem(), world.isDefault() ? "the default" : "")));
        return report.table(table);
    }

    /** One map that cannot be opened must not hide the others. */
    private World describe(Path file) {
        String name = Home.nameOf(file);
        long bytes = file.toFile().length();
        boolean isDefault = file.equals(home.home().defaultMap());
        try (MapFile map = MapFile.openReadOnly(file)) {
            MapSnapshot snapshot = map.snapshot();
            return new World(
                    name,
                    file.toString(),
                    snapshot.genus().orElse(null),
                    snapshot.gridCount(),
                    snapshot.markerCount(),
                    bytes,
                    isDefault,
                    null);
        } catch (MapException e) {
            return new World(name, file.toString(), null, 0, 0, bytes, isDefault, Failure.describe(e));
        }
    }
}
