package cairn.tools.transfer;

import cairn.mapfile.ImportReport;
import cairn.mapfile.LeftOut;
import cairn.mapfile.SourceReport;
import cairn.mapfile.internal.text.Counts;
import cairn.tools.command.Report;
import cairn.tools.command.Table;
import cairn.tools.command.Words;
import com.google.common.collect.Lists;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Words what each source of an import or a merge brought. */
final class ImportSummary {
    private static final int LISTED_PER_SOURCE = 10;

    private record Omission(String reason, String what, String why) {}

    private record Source(
            String name,
            int held,
            int brought,
            int only,
            int added,
            int refreshed,
            int known,
            int joined,
            int markersAdded,
            int markersChanged,
            int markersKnown,
            int futureTimes,
            @Nullable String skipped,
            int couldRefresh,
            int couldJoin,
            boolean unrelated,
            int leftOutCount,
            Map<String, Integer> leftOutByReason,
            List<Omission> leftOut) {}

    private ImportSummary() {}

    static Report of(ImportReport result) {
        Table table =
                new Table("Source", "Held>", "New>", "Only here>", "Refreshed>", "Joins>", "New markers>", "Left out>");
        result.sources().stream()
                .filter(source -> source.skipped().isEmpty())
                .forEach(source -> table.row(
                        source.name(),
                        source.held(),
                        source.brought(),
                        source.only(),
                        source.refreshed(),
                        source.joined(),
                        source.markersAdded(),
                        source.leftOutCount()));
        Report report = new Report()
                .field("added", result.added())
                .field("refreshed", result.refreshed())
                .field("markersAdded", result.markersAdded())
                .field("leftOutCount", result.leftOutCount())
                .field("sources", Lists.transform(result.sources(), ImportSummary::fieldsOf))
                .table(table)
                .line("");
        result.sources().forEach(source -> listLeftOut(source, report));
        return report;
    }

    /** Such as "59 grids added, 2 refreshed, 30 markers added". */
    static String totals(ImportReport result) {
        int joins = sum(result, SourceReport::joined);
        int changed = sum(result, SourceReport::markersChanged);
        return Counts.plain(result.added(), "grid") + " added, "
                + (result.refreshed() > 0 ? result.refreshed() + " refreshed, " : "")
                + (joins > 0 ? Counts.plain(joins, "join") + ", " : "")
                + Counts.plain(result.markersAdded(), "marker") + " added"
                + (changed > 0 ? ", " + changed + " changed" : "");
    }

    static Optional<String> whatUpdateWouldDo(ImportReport result) {
        int grids = sum(result, SourceReport::couldRefresh);
        int joins = sum(result, SourceReport::couldJoin);
        StringJoiner gains = new StringJoiner(" and ", "--update would also ", ".");
        if (grids > 0) {
            gains.add("refresh " + Counts.plain(grids, "grid"));
        }
        if (joins > 0) {
            gains.add("join " + Counts.plain(joins, "pair") + " of segments");
        }
        return grids + joins > 0 ? Optional.of(gains.toString()) : Optional.empty();
    }

    private static int sum(ImportReport result, ToIntFunction<SourceReport> figure) {
        return result.sources().stream().mapToInt(figure).sum();
    }

    /** A few of each reason, so that a thousand of one kind do not hide the one of another. */
    private static void listLeftOut(SourceReport source, Report report) {
        if (source.leftOutCount() == 0 || source.skipped().isPresent()) {
            return;
        }
        report.line("Left out of " + source.name() + ":");
        int each = Math.max(3, LISTED_PER_SOURCE / source.leftOutCounts().size());
        source.leftOutCounts().forEach((reason, count) -> {
            List<LeftOut> listed = source.leftOut().stream()
                    .filter(item -> item.reason() == reason)
                    .limit(each)
                    .toList();
            listed.forEach(item -> report.line("  " + item));
            if (count > listed.size()) {
                report.line("  and " + (count - listed.size()) + " more: " + reason.explanation());
            }
        });
        report.line("");
    }

    private static Source fieldsOf(SourceReport source) {
        Map<String, Integer> byReason = new LinkedHashMap<>();
        source.leftOutCounts().forEach((reason, count) -> byReason.put(Words.key(reason), count));
        return new Source(
                source.name(),
                source.held(),
                source.brought(),
                source.only(),
                source.added(),
                source.refreshed(),
                source.known(),
                source.joined(),
                source.markersAdded(),
                source.markersChanged(),
                source.markersKnown(),
                source.futureTimes(),
                source.skipped().orElse(null),
                source.couldRefresh(),
                source.couldJoin(),
                source.unrelated(),
                source.leftOutCount(),
                byReason,
                Lists.transform(
                        source.leftOut(),
                        item -> new Omission(
                                Words.key(item.reason()),
                                item.what(),
                                item.reason().explanation())));
    }
}
