package cairn.mapfile.internal.merge;

import static java.util.stream.Collectors.joining;

import cairn.mapfile.Commit;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.ImportReport;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.commit.MapState;
import cairn.mapfile.internal.commit.MapWriter;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.marker.DuplicateMarkers;
import cairn.mapfile.source.MapSource;
import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One import, in two phases. The sources are read and their grids staged with no lock held; then the import is planned
 * against the map as it is by then, and published in one commit.
 */
public final class Importer {
    private static final int MAX_ATTEMPTS = 3;
    private static final int MAX_DESCRIPTION_LENGTH = 4000;

    private final MapWriter writer;
    private final ImportOptions options;
    private final List<? extends MapSource> sources;
    private final StagingArea area;
    private final GridTimes times;
    private final TemporaryCover cover;
    private final Stager stager;
    private final List<StagedSource> staged = new ArrayList<>();

    private Importer(MapWriter writer, List<? extends MapSource> sources, ImportOptions options, long now) {
        this.writer = writer;
        this.sources = sources;
        this.options = options;
        MapState before = writer.refresh();
        area = new StagingArea(writer, options.dryRun());
        times = new GridTimes(before.tables(), now);
        cover = new TemporaryCover(before, options, area);
        stager = new Stager(before, options, area, times, cover);
    }

    /** Starts again if the map loses ground that the import had counted on while it reads. */
    public static ImportReport run(
            MapWriter writer, List<? extends MapSource> sources, ImportOptions options, long now) {
        for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
            Optional<ImportReport> report = new Importer(writer, sources, options, now).attempt();
            if (report.isPresent()) {
                return report.get();
            }
        }
        throw new MapException(
                "nothing was imported, because ground kept being taken from the map meanwhile; try again");
    }

    private Optional<ImportReport> attempt() {
        claimGenus(writer.rehearse());
        try {
            stage();
        } catch (RuntimeException e) {
            area.abandon();
            throw e;
        }
        // Staged grids outlive a failed commit, until compaction: a store that fails may still have committed.
        Function<Transaction, Optional<ImportReport>> plan = transaction ->
                stager.isValidFor(transaction.base(), staged) ? Optional.of(plan(transaction)) : Optional.empty();
        Optional<ImportReport> report = options.dryRun() ? plan.apply(writer.rehearse()) : writer.write(plan);
        if (report.isEmpty()) {
            area.abandon();
        }
        return report;
    }

    private void stage() {
        for (MapSource source : sources) {
            double done = staged.size();
            staged.add(stager.read(source, fraction -> options.progress().advance((done + fraction) / sources.size())));
        }
        if (!staged.isEmpty() && staged.stream().allMatch(StagedSource::wasSkipped)) {
            throw new MapException("no source can be read:"
                    + staged.stream()
                            .limit(20)
                            .map(source -> "\n  " + source.unread.listed.get(0).what())
                            .collect(joining()));
        }
        cover.fillIn(staged);
        options.progress().advance(1);
    }

    private ImportReport plan(Transaction transaction) {
        claimGenus(transaction);
        String description = describe();
        transaction.describe(Commit.Kind.IMPORT, description);
        transaction.history().foldInto(options.foldKey());
        List<SourceTally> tallies = staged.stream().map(SourceTally::new).toList();
        GroundPlanner ground = new GroundPlanner(transaction, options.update(), times);
        ground.place(tallies);
        ground.count(tallies);
        UnrelatedSources.mark(transaction, tallies, ground);
        if (transaction.grids().oldPlacesMoved()) {
            DuplicateMarkers.dropIfMoved(transaction);
        }
        new MarkerPlanner(transaction, ground, options.update(), tallies).plan();

        tallies.forEach(new NotePlanner(transaction, ground)::plan);
        boolean changed = transaction.changesMap();
        tallies.forEach(tally -> tally.recordAs(options.sourceName().orElse(tally.source.name), transaction));
        times.writeTo(transaction);
        area.settle(transaction, staged);
        return new ImportReport(tallies.stream().map(SourceTally::report).toList(), changed);
    }

    private void claimGenus(Transaction transaction) {
        sources.forEach(source -> source.genus().ifPresent(transaction::claimGenus));
    }

    private String describe() {
        return options.sourceName()
                .orElseGet(() -> Ascii.truncate(
                        staged.stream()
                                .filter(source -> !source.wasSkipped())
                                .map(source -> source.name)
                                .distinct()
                                .collect(joining(", ")),
                        MAX_DESCRIPTION_LENGTH,
                        "..."));
    }
}
