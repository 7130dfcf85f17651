package cairn.render.mapview.edit;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.ExportReport;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.ImportReport;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Progress;
import cairn.mapfile.SourceReport;
import cairn.mapfile.client.ClientDatabase;
import cairn.mapfile.client.ClientFolders;
import cairn.mapfile.client.Sources;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.resource.Resources;
import cairn.mapfile.share.SharedView;
import cairn.mapfile.share.Sharing;
import cairn.mapfile.source.MapSource;
import cairn.render.settings.Settings;
import cairn.render.ui.Notifier;
import cairn.render.ui.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** Takes files into a map and writes it out, from choosing the file to the report. */
public final class ImportExport {
    /** An import in the window leaves one processor to the loop. */
    public static final ImportOptions BESIDE_PLAY =
            ImportOptions.DEFAULT.withThreads(Math.max(1, Runtime.getRuntime().availableProcessors() - 1));

    private static final int MOST_NOTICES = 2;
    private static final String UPDATE = "Also replace ground that the file saw more recently";
    private static final String WITHOUT_OWN = "Leave out my own markers";
    private static final String WITH_SECRETS = "Include secrets (only for my own game)";

    /** What an import did, and the maps that it left for the player to choose among. */
    private record Outcome(Optional<ImportReport> report, List<ClientDatabase> choices) {}

    private record Exported(ExportReport report, List<String> keptIn) {}

    private final Workspace workspace;
    private final Settings settings;
    private final MapJobs jobs;
    private final Dialogs dialogs;
    private final Notifier notifier;
    private final ImportOptions usualImport;

    public ImportExport(Workspace workspace, Settings settings, Resources resources, MapJobs jobs, Dialogs dialogs) {
        this.workspace = workspace;
        this.settings = settings;
        this.jobs = jobs;
        this.dialogs = dialogs;
        this.notifier = workspace.notifier();
        this.usualImport = BESIDE_PLAY.withTemporaryCover(resources::isNorepl);
    }

    public void chooseImport(MapFile map) {
        pick(
                new FilePicker.Purpose(
                        "Import", "a map", List.of(".hmap", ".zip", ".cairn", ".sqlite"), "", List.of(UPDATE)),
                (file, options) -> importPaths(map, List.of(file), options.contains(UPDATE)));
    }

    public void chooseExport(MapFile map) {
        pick(
                new FilePicker.Purpose(
                        "Export", "a map", List.of(".hmap"), "map.hmap", List.of(WITHOUT_OWN, WITH_SECRETS)),
                (file, options) -> export(map, file, sharingFor(options)));
    }

    public void chooseMarkerImport(MapFile map, MarkerSpreadsheets format) {
        pick(
                new FilePicker.Purpose("Import", "markers", List.of(".csv"), "", List.of()),
                (file, options) ->
                        jobs.start("Importing", progress -> format.reader().apply(map, file), notifier::notice));
    }

    public void chooseMarkerExport(MapFile map, MarkerSpreadsheets format) {
        pick(
                new FilePicker.Purpose("Export", "markers", List.of(".csv"), "markers.csv", List.of()),
                (file, options) -> jobs.start(
                        "Exporting",
                        progress -> {
                            MapSnapshot snapshot = map.refresh();
                            format.writer().accept(snapshot, file);
                            return "Wrote " + Counts.grouped(snapshot.markerCount(), "marker") + " to " + file
                                    + (snapshot.secrets().isEmpty() ? "." : ", secret ones included.");
                        },
                        notifier::notice));
    }

    /** Offers the maps that the game's clients keep on this computer. */
    public void findClientMaps(MapFile map) {
        jobs.start("Searching", progress -> databasesIn(ClientFolders.ofThisComputer(), progress), found -> {
            if (found.isEmpty()) {
                notifier.notice("Found no client's map. If a client keeps it in its own folder, import that folder.");
            } else {
                offer(map, found, /* update= */ false);
            }
        });
    }

    /** A path that holds several maps is not imported: the player is asked which of them to take. */
    public void importPaths(MapFile map, List<Path> paths, boolean update) {
        jobs.start(
                "Importing",
                progress -> {
                    List<Path> plain = new ArrayList<>();
                    List<ClientDatabase> choices = new ArrayList<>();
                    for (Path path : paths) {
                        List<ClientDatabase> held = databasesIn(ClientFolders.of(List.of(path)), progress);
                        if (held.size() > 1) {
                            choices.addAll(held);
                        } else {
                            plain.add(path);
                        }
                    }
                    return new Outcome(
                            plain.isEmpty()
                                    ? Optional.empty()
                                    : Optional.of(importInto(
                                            map, Sources.at(plain, Optional.empty(), progress), update, progress)),
                            choices);
                },
                outcome -> {
                    outcome.report().ifPresent(this::report);
                    if (!outcome.choices().isEmpty()) {
                        offer(map, outcome.choices(), update);
                    }
                });
    }

    private void pick(FilePicker.Purpose purpose, BiConsumer<Path, Set<String>> onChoice) {
        dialogs.replaceWith(new FilePicker(workspace, settings, purpose, onChoice))
                .open();
    }

    private static List<ClientDatabase> databasesIn(ClientFolders folders, Progress progress) {
        List<ClientDatabase> found = new ArrayList<>();
        for (Path store : folders.stores()) {
            try {
                found.addAll(Sources.databasesIn(store, progress));
            } catch (MapException unreadable) {
                // It must not hide the other stores. Importing it by itself reports the cause.
            }
        }
        return found;
    }

    private void offer(MapFile map, List<ClientDatabase> databases, boolean update) {
        dialogs.choose(
                "Which map?",
                databases.stream()
                        .map(database -> new Dialogs.Choice(
                                database.databaseName() + " · " + Counts.grouped(database.gridCount(), "grid"),
                                database.location().toString(),
                                () -> jobs.start(
                                        "Importing",
                                        progress -> importInto(map, List.of(database), update, progress),
                                        this::report)))
                        .toList());
    }

    private ImportReport importInto(MapFile map, List<MapSource> sources, boolean update, Progress progress) {
        return map.importFrom(sources, usualImport.withUpdate(update).withProgress(progress));
    }

    private static Sharing sharingFor(Set<String> options) {
        Sharing sharing = options.contains(WITH_SECRETS) ? Sharing.DEFAULT.withSecrets() : Sharing.DEFAULT;
        return options.contains(WITHOUT_OWN) ? sharing.withoutOwnMarkers() : sharing;
    }

    private void export(MapFile map, Path file, Sharing sharing) {
        jobs.start(
                "Exporting",
                progress -> {
                    // Another program may have added a secret a moment ago.
                    MapSnapshot snapshot = map.refresh();
                    SharedView shared = sharing.applyTo(snapshot);
                    if (shared.hiddenGrids() > 0 && shared.segments().isEmpty()) {
                        throw new MapException("Nothing was exported: the map's secrets cover all of its ground.");
                    }
                    return new Exported(
                            snapshot.exportTo(file, shared.restrict(ExportOptions.ALL.withProgress(progress))),
                            shared.summary());
                },
                done -> {
                    report(done.report(), file);
                    if (!done.keptIn().isEmpty()) {
                        dialogs.tell("Not in the export", done.keptIn());
                    }
                });
    }

    private void report(ImportReport report) {
        List<String> remarks = new ArrayList<>(report.remarks());
        for (SourceReport source : report.sources()) {
            if (source.couldRefresh() > 0) {
                remarks.add(source.name() + " is newer on " + Counts.grouped(source.couldRefresh(), "grid")
                        + ". To take those, import it with “Also replace ground”.");
            }
            source.leftOutCounts()
                    .forEach((reason, count) -> remarks.add(source.name() + ": left out "
                            + Counts.grouped(count, "record") + " (" + reason.explanation() + ")."));
        }
        if (remarks.size() > MOST_NOTICES) {
            dialogs.tell("About the import", remarks);
        } else {
            remarks.forEach(notifier::warn);
        }
        String refreshed =
                report.refreshed() > 0 ? ", and refreshed " + Counts.grouped(report.refreshed(), "grid") : "";
        notifier.notice(
                report.changed()
                        ? "Imported " + amount(report.added(), report.markersAdded()) + refreshed + "."
                        : "Nothing new to import.");
    }

    private void report(ExportReport report, Path file) {
        notifier.notice("Exported " + amount(report.grids(), report.markers()) + " to " + file + ".");
        if (!report.damaged().isEmpty()) {
            notifier.warn("Left out " + Counts.grouped(report.damaged().size(), "damaged grid") + ".");
        }
        if (report.markersWithoutGround() > 0) {
            notifier.warn("Left out " + Counts.grouped(report.markersWithoutGround(), "marker")
                    + " whose ground the map no longer has.");
        }
    }

    static String amount(int grids, int markers) {
        return Counts.grouped(grids, "grid") + " and " + Counts.grouped(markers, "marker");
    }
}
