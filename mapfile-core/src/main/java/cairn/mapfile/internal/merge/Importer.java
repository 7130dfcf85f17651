package cairn.mapfile.internal.merge;

import cairn.mapfile.Commit;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.ImportReport;
import cairn.mapfile.internal.commit.MapWriter;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.marker.DuplicateMarkers;
import cairn.mapfile.source.MapSource;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * One import, in two phases. The sources are read and their grids staged with no lock held; then the import is planned
 * against the map as it is by then, and published in one commit.
 */
public final class Importer {
    private static final int MAX_SOURCES_NAMED = 3;

    private final MapWriter writer;
    private final ImportOptions options;
    private final Stager stager;

    public Importer(MapWriter writer, ImportOptions options, long now) {
        this.writer = writer;
        this.options = options;
        stager = new Stager(writer, options, now);
    }

    public ImportReport run(List<? extends MapSource> sources) {
        claimGenus(writer.rehearse(), sources);
        List<StagedSource> staged = new ArrayList<>();
        try {
            for (MapSource source : sources) {
                double done = staged.size();
                staged.add(stager.read(
                        source, fraction -> options.progress().advance((done + fraction) / sources.size())));
            }
            options.progress().advance(1);
        } catch (RuntimeException e) {
            stager.abandon();
            throw e;
        }
        // Staged grids outlive a failed commit, until compaction: a store that fails may still have committed.
        Function<Transaction, ImportReport> plan = transaction -> plan(transaction, sources, staged);
        return options.dryRun() ? plan.apply(writer.rehearse()) : writer.write(plan);
    }

    private ImportReport plan(Transaction transaction, List<? extends MapSource> sources, List<StagedSource> staged) {
        claimGenus(transaction, sources);
        transaction.describe(Commit.Kind.IMPORT, describe(sources));
        GroundPlanner ground = new GroundPlanner(transaction, options.update());
        List<SourceTally> tallies = staged.stream().map(SourceTally::new).toList();
        tallies.forEach(ground::place);
        tallies.forEach(ground::count);
        DuplicateMarkers.dropIfMoved(transaction);
        long offered = 0;
        for (StagedSource source : staged) {
            offered += source.markers.size();
        }
        MarkerPlanner markers = new MarkerPlanner(transaction, ground, offered);
        tallies.forEach(markers::place);
        transaction.addTilesets(stager.tilesets());
        stager.discardUnused(transaction, staged);
        return new ImportReport(tallies.stream().map(SourceTally::report).toList(), transaction.changesMap());
    }

    private static void claimGenus(Transaction transaction, List<? extends MapSource> sources) {
        sources.forEach(source -> source.genus().ifPresent(transaction::claimGenus));
    }

    private static String describe(List<? extends MapSource> sources) {
        String named =
                sources.stream().limit(MAX_SOURCES_NAMED).map(MapSource::name).collect(Collectors.joining(", "));
        return sources.size() <= MAX_SOURCES_NAMED
                ? named
                : named + " and " + (sources.size() - MAX_SOURCES_NAMED) + " more";
    }
}
