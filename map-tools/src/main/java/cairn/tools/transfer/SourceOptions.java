package cairn.tools.transfer;

import static java.util.Comparator.comparing;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.ImportReport;
import cairn.mapfile.MapFile;
import cairn.mapfile.Progress;
import cairn.mapfile.client.CairnMap;
import cairn.mapfile.client.ClientDatabase;
import cairn.mapfile.client.Sources;
import cairn.mapfile.source.CutShortException;
import cairn.mapfile.source.MapSource;
import cairn.tools.cli.Failure;
import cairn.tools.command.Overwrites;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The sources of an import or a merge, to mix into a command. */
final class SourceOptions {
    @Parameters(
            arity = "1..*",
            paramLabel = "SOURCE",
            description =
                    "A .hmap export, a folder or a zip of them, a Cairn map, a client's cache directory, or a fork's"
                            + " SQLite file.")
    private List<Path> paths = List.of();

    @Option(
            names = "--name",
            paramLabel = "DB",
            description = "Which map to take from a client that holds several; 'cairn map find' lists them.")
    private @Nullable String databaseName;

    @Option(names = "--salvage", description = "Take the whole records of a file that is cut short.")
    private boolean salvage;

    /** The files and stores that will be read. */
    List<Path> files() {
        return paths.stream().flatMap(path -> Sources.filesAt(path).stream()).toList();
    }

    /** In the order given. */
    List<MapSource> open(Progress progress) {
        return open(paths, progress);
    }

    /** In an order that does not depend on the one given. A keeper's map comes first, as the one to build on. */
    List<MapSource> openLargestFirst(Progress progress) {
        return open(paths.stream().sorted(comparing(Overwrites::real)).toList(), progress).stream()
                .sorted(Comparator.<MapSource, Boolean>comparing(CairnMap.class::isInstance)
                        .thenComparingLong(MapSource::size)
                        .reversed())
                .toList();
    }

    private List<MapSource> open(List<Path> ordered, Progress progress) {
        List<MapSource> sources = Sources.at(ordered, Optional.ofNullable(databaseName), progress);
        if (databaseName != null && sources.stream().noneMatch(ClientDatabase.class::isInstance)) {
            throw new Failure("--name picks a map from a client's database, and no SOURCE is one");
        }
        return sources;
    }

    ImportReport importInto(MapFile map, List<MapSource> sources, ImportOptions options) {
        try {
            return map.importFrom(sources, options.withSalvage(salvage));
        } catch (CutShortException e) {
            throw new Failure(e.getMessage() + "; nothing was changed, and --salvage takes its whole records");
        }
    }

    /** With its secrets, if it is a Cairn map. */
    static MapSource whole(MapSource source) {
        return source instanceof CairnMap map ? map.withSecrets() : source;
    }
}
