package cairn.tools.transfer;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.ImportReport;
import cairn.mapfile.MapFile;
import cairn.mapfile.SourceReport;
import cairn.mapfile.client.CairnMap;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.file.ScratchMap;
import cairn.mapfile.note.Sighting;
import cairn.mapfile.source.MapSource;
import cairn.tools.command.GameTags;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Overwrites;
import cairn.tools.command.Report;
import cairn.tools.home.MapLocation;
import cairn.tools.home.MapOptions;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "import",
        description = {
            "Add exports or another client's map to the map.",
            "The map is created if need be. All the sources are one import, which 'cairn map undo' takes back."
        },
        footerHeading = MapTask.EXAMPLE,
        footer = {"  cairn map import map.hmap --from Anna", "  cairn map import exports/ --update --dry-run"})
public final class ImportCommand extends MapTask {
    @Mixin
    private final SourceOptions from = new SourceOptions();

    @Mixin
    private final MapOptions maps = new MapOptions();

    @Option(names = "--update", description = "Also replace ground with newer ground, and join linked segments.")
    private boolean update;

    @Option(names = "--dry-run", description = "Report what would happen, and change nothing.")
    private boolean dryRun;

    @Option(
            names = "--from",
            paramLabel = "NAME",
            description = "Who it is from, for 'sources' and 'forget' (default: each file's name).")
    private @Nullable String sourceName;

    @Option(names = "--with-secrets", description = "Also take what a Cairn map among the sources keeps secret.")
    private boolean withSecrets;

    @Override
    protected boolean onlyPrints() {
        return dryRun;
    }

    @Override
    protected Report perform() {
        if (sourceName != null && (sourceName.isBlank() || sourceName.strip().equalsIgnoreCase(Sighting.PLAY))) {
            throw usage("--from needs a name, and \"" + Sighting.PLAY + "\" stands for your own characters");
        }
        MapLocation map = maps.location();
        List<Path> files = from.files();
        map.files().forEach(file -> Overwrites.refuse(file, files));
        List<MapSource> sources = from.open(progress("Searching")).stream()
                .map(this::applySecrets)
                .toList();
        ImportOptions options = GameTags.addTo(ImportOptions.DEFAULT.withUpdate(update), sources, maps.home())
                .withDryRun(dryRun)
                .withProgress(progress("Importing"));
        ImportReport result = map.files().stream()
                .filter(file -> !dryRun && isNew(file))
                .findFirst()
                .flatMap(file -> create(file, sources, options))
                .orElseGet(() -> importAndClose(open(), sources, options));

        result.remarks().forEach(this::warn);
        if (!dryRun && result.sources().stream().anyMatch(SourceReport::unrelated)) {
            warn("'cairn map undo' takes the import back");
        }
        Report report = ImportSummary.of(result)
                .field("map", map.toString())
                .field("dryRun", dryRun)
                .field("changed", result.changed())
                .line(outcome(result, map));
        ImportSummary.whatUpdateWouldDo(result).ifPresent(report::line);
        return report;
    }

    private MapSource applySecrets(MapSource source) {
        if (!(source instanceof CairnMap other) || !other.hasSecrets()) {
            return source;
        }
        if (withSecrets) {
            return other.withSecrets();
        }
        warn("the secrets of " + other.name() + " are left out; --with-secrets takes them, and keeps them secret here");
        return other;
    }

    /** SQLite must be the one to create a map where the log of a deleted one still lies, for it discards that log. */
    private static boolean isNew(Path file) {
        return Files.notExists(file, LinkOption.NOFOLLOW_LINKS) && Files.notExists(Path.of(file + "-wal"));
    }

    /** Makes the map aside, so that a failure leaves none. Empty if another process has made one meanwhile. */
    private Optional<ImportReport> create(Path file, List<MapSource> sources, ImportOptions options) {
        try {
            MoreFiles.createParentDirectories(file);
        } catch (IOException e) {
            throw MapException.io("make the folder of", file, e);
        }
        try (ScratchMap scratch = ScratchMap.beside(file)) {
            ImportReport result = importAndClose(MapFile.openOrCreate(scratch.file()), sources, options);
            return scratch.publish() ? Optional.of(result) : Optional.empty();
        }
    }

    private MapFile open() {
        if (!dryRun) {
            return Maps.openOrCreate(maps);
        }
        return maps.location().files().stream().allMatch(Files::exists) ? Maps.openReadOnly(maps) : MapFile.inMemory();
    }

    private ImportReport importAndClose(MapFile map, List<MapSource> sources, ImportOptions options) {
        try (map) {
            return from.importInto(
                    map,
                    sources,
                    sourceName == null ? options : options.withSourceName(asKnownTo(map, sourceName.strip())));
        }
    }

    /** "anna" is the "Anna" of last week. */
    private static String asKnownTo(MapFile map, String name) {
        return map.snapshot().provenance().sourceNames().stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElse(name);
    }

    private String outcome(ImportReport result, MapLocation map) {
        if (dryRun) {
            return "Dry run, so nothing was changed. It would be: " + ImportSummary.totals(result) + ".";
        }
        return result.changed()
                ? "Imported into " + map + ": " + ImportSummary.totals(result) + "."
                : "Nothing new for " + map + ".";
    }
}
