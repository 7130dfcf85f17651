package cairn.tools.search;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.internal.entrance.OpenDistances;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.query.Hit;
import cairn.mapfile.query.MarkerNames;
import cairn.mapfile.query.Search;
import cairn.mapfile.query.TypedText;
import cairn.mapfile.segment.SegmentCatalog;
import cairn.tools.command.DamagedMaps;
import cairn.tools.command.MapQuery;
import cairn.tools.command.MapTask;
import cairn.tools.command.Report;
import cairn.tools.command.Table;
import cairn.tools.home.MapOptions;
import com.google.common.base.Strings;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cairn map search}. */
@Command(
        name = "search",
        description = "Find markers by name, and ground by tileset or kind.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = MapTask.EXAMPLE,
        footer = {"  cairn map search clay --near Home", "  cairn map search deep water --limit 5"})
public final class SearchCommand extends MapQuery {
    private static final int USUAL_LIMIT = 20;
    private static final List<String> COMPASS = List.of("N", "NE", "E", "SE", "S", "SW", "W", "NW");

    /** One hit, as the JSON has it. */
    private record Row(
            String type,
            String name,
            @Nullable Long marker,
            @Nullable String tileset,
            @Nullable Long tiles,
            long segment,
            int x,
            int y,
            @Nullable Long distance,
            @Nullable String direction,
            boolean throughEntrance) {}

    @Parameters(paramLabel = "TEXT", arity = "1..*", description = "Part of a name, in any letter case.")
    private List<String> words;

    @Option(
            names = {"--near", "--from"},
            paramLabel = "MARKER",
            description = "List the nearest to this marker first.")
    private @Nullable String near;

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "List at most so many, or all with 0 (default: " + USUAL_LIMIT + ").")
    private int limit = USUAL_LIMIT;

    @Mixin
    private final MapOptions maps = new MapOptions();

    @Override
    protected Report perform() {
        String text = String.join(" ", words);
        if (TypedText.loose(text).isEmpty()) {
            throw usage("there is nothing to search for: TEXT is blank");
        }
        if (limit < 0) {
            throw usage("--limit cannot be negative");
        }
        return DamagedMaps.reading(maps, this, map -> search(text, map));
    }

    private Report search(String text, MapSnapshot snapshot) {
        Optional<SegmentTile> origin = Optional.ofNullable(near)
                .map(name -> MarkerNames.one(snapshot, name).tile());
        Search search = new Search(text, origin);
        Optional<OpenDistances> distances = origin.map(tile -> OpenDistances.straightFrom(tile, snapshot.entrances()));
        if (origin.isPresent() && limit > 0) {
            Search.Results nearest = search.first(limit, snapshot, ForkJoinPool.commonPool(), progress("Searching"));
            return report(
                    text,
                    snapshot,
                    rowsOf(nearest.hits(), distances),
                    nearest.hasMore() ? null : nearest.hits().size());
        }
        List<Hit> hits = search.run(snapshot, ForkJoinPool.commonPool(), progress("Searching"));
        return report(text, snapshot, rowsOf(hits, distances), hits.size());
    }

    private List<Row> rowsOf(List<Hit> hits, Optional<OpenDistances> distances) {
        return hits.stream()
                .limit(limit == 0 ? Long.MAX_VALUE : limit)
                .map(hit -> rowOf(hit, distances))
                .toList();
    }

    private static Row rowOf(Hit hit, Optional<OpenDistances> distances) {
        SegmentTile tile = hit.tile();
        Optional<Double> distance = distances.map(all -> all.to(tile)).filter(Double::isFinite);
        Optional<SegmentTile> approach = distances.flatMap(all -> all.approach(tile));
        boolean throughEntrance =
                approach.filter(from -> distances.orElseThrow().to(from) > 0).isPresent();
        Hit.OfGround ground = hit instanceof Hit.OfGround patch ? patch : null;
        return new Row(
                ground == null ? "marker" : "ground",
                hit.name(),
                hit instanceof Hit.OfMarker found
                        ? found.located().marker().id().value()
                        : null,
                ground == null ? null : ground.ground().tileset(),
                ground == null ? null : ground.tiles(),
                tile.segment().value(),
                tile.x(),
                tile.y(),
                distance.map(Math::round).orElse(null),
                approach.filter(from -> !from.equals(tile))
                        .map(from -> direction(from, tile))
                        .orElse(null),
                throughEntrance);
    }

    private static String direction(SegmentTile from, SegmentTile to) {
        double turns = Math.atan2((double) to.x() - from.x(), (double) from.y() - to.y()) / (2 * Math.PI);
        return COMPASS.get(Math.floorMod(Math.round(turns * COMPASS.size()), COMPASS.size()));
    }

    /** The count is null if the search stopped before it had found all. */
    private Report report(String text, MapSnapshot map, List<Row> rows, @Nullable Integer found) {
        Report report = new Report().field("found", found).field("results", rows);
        if (rows.isEmpty()) {
            return report.line("No marker or ground matches \"" + text + "\".");
        }
        SegmentCatalog segments = SegmentCatalog.of(map);
        Table table = new Table("Name", "What", "Segment", "X>", "Y>", near == null ? "" : "Distance");
        for (Row row : rows) {
            String what = row.tiles() == null ? "marker #" + row.marker() : Counts.plain(row.tiles(), "tile");
            table.row(
                    row.name(),
                    what,
                    segments.label(new SegmentId(row.segment())),
                    row.x(),
                    row.y(),
                    near == null ? "" : wayTo(row));
        }
        report.table(table);
        if (found == null) {
            return report.line("and more farther away; --limit 0 lists all");
        }
        return found > rows.size()
                ? report.line("and " + (found - rows.size()) + " more; --limit 0 lists all")
                : report;
    }

    private static String wayTo(Row row) {
        if (row.distance() == null) {
            return "in another segment";
        }
        return Counts.plain(row.distance(), "tile")
                + (row.throughEntrance() ? ", through an entrance" : " " + Strings.nullToEmpty(row.direction()));
    }
}
