package cairn.tools.transfer;

import cairn.mapfile.client.ClientDatabase;
import cairn.mapfile.client.ClientFolders;
import cairn.mapfile.client.Sources;
import cairn.mapfile.fault.MapException;
import cairn.tools.cli.Failure;
import cairn.tools.command.MapQuery;
import cairn.tools.command.MapTask;
import cairn.tools.command.Report;
import cairn.tools.command.Table;
import cairn.tools.home.HomeOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "find",
        description = {
            "List the maps that the game's clients keep on this computer.",
            "It only reads, and is safe while the game runs."
        },
        footerHeading = MapTask.EXAMPLE,
        footer = {"  cairn map find", "  cairn map find ~/games/ArdClient"})
public final class FindCommand extends MapQuery {
    private record Found(
            String source, String name, @Nullable String genus, int grids) {}

    @Parameters(paramLabel = "FOLDER", description = "A client's folder to look in (default: the usual places).")
    private List<Path> folders = List.of();

    @Mixin
    @SuppressWarnings("UnusedVariable") // Scripts give --home to every command, though this one keeps nothing there.
    private final HomeOption home = new HomeOption();

    @Override
    protected Report perform() {
        folders.stream().filter(Files::notExists).findFirst().ifPresent(missing -> {
            throw new Failure(missing + ": no such file or folder");
        });
        ClientFolders clients = folders.isEmpty() ? ClientFolders.ofThisComputer() : ClientFolders.of(folders);
        List<Found> found = clients.stores().stream()
                .flatMap(store -> mapsIn(store).stream())
                .map(map -> new Found(
                        map.location().toString(),
                        map.databaseName(),
                        map.genus().orElse(null),
                        map.gridCount()))
                .toList();
        Report report = new Report().field("databases", found);
        if (found.isEmpty()) {
            return report.line("Found no client's map. If a client keeps it in its own folder: cairn map find FOLDER");
        }
        Table table = new Table("Name", "Grids>", "Source");
        found.forEach(map -> table.row(map.name(), map.grids(), map.source()));
        return report.table(table).line("").line("To take one: cairn map import SOURCE --name NAME");
    }

    /** One store that cannot be read must not hide the others. */
    private List<ClientDatabase> mapsIn(Path store) {
        try {
            return Sources.databasesIn(store, progress("Searching"));
        } catch (MapException e) {
            warn(Failure.describe(e));
            return List.of();
        }
    }
}
