package cairn.tools.transfer;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.ImportReport;
import cairn.mapfile.MapFile;
import cairn.mapfile.Progress;
import cairn.mapfile.client.ClientDatabase;
import cairn.mapfile.client.Sources;
import cairn.mapfile.source.CutShortException;
import cairn.mapfile.source.MapSource;
import cairn.tools.cli.Failure;
import cairn.tools.command.Overwrites;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The sources of an import or a merge, to mix into a command. */
final class SourceOptions {
    @Parameters(
            arity = "1..*",
            paramLabel = "SOURCE",
            description = "A .hmap export, a folder of them, a client's cache directory, or a fork's SQLite file.")
    private List<Path> paths = List.of();

    @Option(
            names = "--name",
            paramLabel = "DB",
            description = "Which map to take from a client that holds several; 'cairn map find' lists them.")
    private @Nullable String databaseName;

    @Option(names = "--salvage", description = "Take the whole records of a file that is cut short.")
    private boolean salvage;

    /** The exports and stores that the arguments stand for, each once. */
    List<Path> files() {
        Set<Path> seen = new HashSet<>();
        return paths.stream()
                .flatMap(path -> Sources.filesAt(path).stream())
                .filter(file -> seen.add(Overwrites.real(file)))
                .toList();
    }

    List<MapSource> open(List<Path> files, Progress progress) {
        List<MapSource> sources = files.stream()
                .flatMap(file -> Sources.at(file, Optional.ofNullable(databaseName), progress).stream())
                .toList();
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
}
