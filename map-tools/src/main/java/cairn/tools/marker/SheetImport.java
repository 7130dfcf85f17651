package cairn.tools.marker;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.edit.MapEditor;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.palette.Color;
import cairn.mapfile.segment.SegmentCatalog;
import cairn.tools.cli.Failure;
import cairn.tools.cli.TerminalText;
import cairn.tools.command.Maps;
import cairn.tools.marker.SheetReader.Column;
import cairn.tools.marker.SheetReader.Row;
import com.google.common.base.CharMatcher;
import com.google.common.base.Suppliers;
import com.google.common.primitives.Doubles;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.TypeConversionException;

/** Works out what a table of markers changes in a map. A row with an id edits that marker, and any other adds one. */
final class SheetImport {
    /** A marker as it is and as it is to be. One that is added has no {@code before}, and one that goes no {@code after}. */
    record Change(@Nullable LocatedMarker before, @Nullable LocatedMarker after, long line) {}

    /** What tells markers apart when rows have no ids. */
    private record Likeness(String name, Optional<String> icon, SegmentTile tile) {
        static Likeness of(LocatedMarker located) {
            Marker marker = located.marker();
            return new Likeness(
                    comparable(marker.name()), marker.style().iconRef().map(ResourceRef::name), located.tile());
        }
    }

    private static final int MOST_LISTED = 10;
    private static final CharMatcher BEYOND_ASCII = CharMatcher.ascii().negate();
    private static final Pattern TAKEN_FOR_A_DATE = Pattern.compile("\\d{1,2}[-/.]\\d{1,2}");
    private static final Pattern DATE =
            Pattern.compile("\\d{1,2}[-.] ?\\p{L}{3}|\\p{L}{3}-\\d\\d|\\d{1,4}([-/.]\\d{1,4}){2}");

    private final MapSnapshot map;
    private final Map<Long, LocatedMarker> byId = new HashMap<>();
    private final Map<Likeness, LocatedMarker> byLikeness = new HashMap<>();
    private final Map<Long, Row> rowsById = new HashMap<>();
    private final Set<MarkerId> listed = new HashSet<>();
    private final Set<Likeness> added = new HashSet<>();
    private final Map<MarkerId, Change> edits = new LinkedHashMap<>();
    private final List<Change> additions = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();
    private final Map<String, SegmentId> segmentsByName = new HashMap<>();
    private final SegmentCatalog segments;
    private final Supplier<SegmentId> usualSegment;

    /** Throws {@link Failure}, naming the lines, if any row cannot be understood. */
    SheetImport(MapSnapshot map, Path file, List<Row> rows) {
        this.map = map;
        segments = SegmentCatalog.of(map);
        usualSegment = Suppliers.memoize(() -> Maps.segment(map, null).id());
        for (LocatedMarker located : map.markers()) {
            byId.put(located.marker().id().value(), located);
            byLikeness.put(Likeness.of(located), located);
        }
        boolean ownIds = hasThisMapsIds(rows);
        if (!ownIds) {
            remarks.add("the ids in " + file + " are not this map's, so its rows were matched by name and place");
        }
        List<String> problems = new ArrayList<>();
        for (Row row : rows) {
            try {
                read(row, ownIds ? row.number(Column.ID) : Optional.empty());
            } catch (Failure | MapException | TypeConversionException e) {
                problems.add("\n  line " + row.line() + ": " + e.getMessage());
            }
        }
        if (!problems.isEmpty()) {
            throw new Failure("nothing was changed, as " + Counts.plain(problems.size(), "row") + " of " + file
                    + " cannot be used:" + problems.stream().limit(MOST_LISTED).collect(joining()));
        }
    }

    /** Every map counts its markers from 1, so another map's table would rename and move markers at random. */
    private boolean hasThisMapsIds(List<Row> rows) {
        int alike = 0;
        int unlike = 0;
        for (Row row : rows) {
            try {
                LocatedMarker known =
                        row.number(Column.ID).map(id -> byId.get((long) id)).orElse(null);
                if (known != null) {
                    Marker wanted = wanted(row, known).marker();
                    boolean same = row.get(Column.TIME)
                                    .equals(Optional.of(MarkerFields.of(known).time()))
                            || wanted.name().equals(known.marker().name())
                            || wanted.place().equals(known.marker().place());
                    alike += same ? 1 : 0;
                    unlike += same ? 0 : 1;
                }
            } catch (Failure | MapException | TypeConversionException e) {
                // The row is reported when it is read.
            }
        }
        // A table without times was typed for this map, and a few rows of it may well change both name and place.
        boolean written = rows.stream().anyMatch(row -> row.get(Column.TIME).isPresent());
        return unlike <= Math.max(written ? 1 : 3, alike);
    }

    private void read(Row row, Optional<Integer> id) {
        if (id.isPresent()) {
            Row earlier = rowsById.putIfAbsent((long) id.get(), row);
            if (earlier != null && !earlier.cells().equals(row.cells())) {
                throw new Failure("line " + earlier.line() + " has the id " + id.get()
                        + " too; leave the id of a new marker empty");
            }
        }
        LocatedMarker known = id.map(value -> byId.get((long) value)).orElse(null);
        if (known != null) {
            edit(row, known);
        } else if (id.isPresent() && row.get(Column.X).isEmpty()) {
            remarks.add("line " + row.line() + " was passed over: the map has no marker #" + id.get());
        } else {
            add(row, id.isPresent());
        }
    }

    private void edit(Row row, LocatedMarker known) {
        listed.add(known.marker().id());
        LocatedMarker wanted = wanted(row, known);
        if (!wanted.equals(known)) {
            edits.put(known.marker().id(), new Change(known, wanted, row.line()));
        }
    }

    private void add(Row row, boolean hadId) {
        LocatedMarker fresh = wanted(row, null);
        Marker marker = fresh.marker();
        LocatedMarker equal = byLikeness.get(Likeness.of(fresh));
        if (equal != null) {
            edit(row, equal);
        } else if (hadId && map.provenance().wasRemoved(marker.name(), marker.style(), marker.place())) {
            remarks.add("line " + row.line() + " was passed over: \"" + marker.name()
                    + "\" has been removed from the map since");
        } else if (marker.name().isEmpty() && row.get(Column.TIME).isEmpty()) {
            throw new Failure("a new marker needs a name");
        } else if (added.add(Likeness.of(fresh))) {
            additions.add(new Change(null, fresh, row.line()));
        }
    }

    /** The marker that a row asks for. An empty cell keeps what the known marker has. */
    private LocatedMarker wanted(Row row, @Nullable LocatedMarker known) {
        Marker old = known == null ? null : known.marker();
        String name = row.get(Column.NAME)
                .map(cell -> old != null && shows(cell, old.name()) ? old.name() : MarkerCsv.fromText(cell))
                .orElse(old == null ? "" : old.name());
        SegmentTile tile = tile(row, known == null ? null : known.tile());
        Place place = known != null && tile.equals(known.tile())
                ? known.marker().place()
                : map.placeOf(tile).orElseThrow(() -> Maps.noSuchSegment(tile.segment()));
        MarkerStyle style = recolour(old == null ? newStyle(row) : old.style(), row);
        return new LocatedMarker(
                old == null
                        ? new Marker(new MarkerId(0), name, style, place, 0)
                        : new Marker(old.id(), name, style, place, old.time(), old.origin()),
                tile);
    }

    /**
     * Whether a cell is that name as it left for the spreadsheet, or as a spreadsheet rewrites it: 007 as 7, 1/2 as a date,
     * or with ? for the letters that its code page lacks.
     */
    private static boolean shows(String cell, String name) {
        Double number = Doubles.tryParse(name.strip());
        return comparable(MarkerCsv.fromText(cell)).equals(comparable(name))
                || comparable(cell).equals(comparable(MarkerCsv.asText(name)))
                || (number != null && number.equals(Doubles.tryParse(cell)))
                || (TAKEN_FOR_A_DATE.matcher(name).matches()
                        && DATE.matcher(cell).matches())
                || (cell.contains("?")
                        && BEYOND_ASCII.replaceFrom(cell, '?').equals(BEYOND_ASCII.replaceFrom(comparable(name), '?')));
    }

    private static String comparable(String name) {
        return CharMatcher.whitespace()
                .trimAndCollapseFrom(Normalizer.normalize(TerminalText.line(name), Normalizer.Form.NFC), ' ');
    }

    /** Coordinates from before a join still name the same ground. */
    private SegmentTile tile(Row row, @Nullable SegmentTile known) {
        Optional<Integer> x = row.number(Column.X);
        Optional<Integer> y = row.number(Column.Y);
        if (known != null && x.isEmpty() && y.isEmpty()) {
            return known;
        }
        if (x.isEmpty() || y.isEmpty()) {
            throw new Failure(known == null ? "a new marker needs both x and y" : "give both x and y, or neither");
        }
        SegmentId segment = segment(row).orElseGet(() -> known == null ? usualSegment.get() : known.segment());
        return map.forward(new SegmentTile(segment, x.get(), y.get()));
    }

    private Optional<SegmentId> segment(Row row) {
        return row.get(Column.SEGMENT)
                .map(cell -> SheetReader.wholeNumber(cell)
                        .map(SegmentId::new)
                        .orElseGet(() -> segmentsByName.computeIfAbsent(
                                cell, name -> segments.find(name).id())));
    }

    private static MarkerStyle newStyle(Row row) {
        Optional<String> icon = row.get(Column.ICON).map(MarkerCsv::fromText);
        if (icon.isEmpty()) {
            return AddMarkerCommand.YELLOW_FLAG;
        }
        // The game crashes on an icon that it cannot find, so a word typed in this column must not become one.
        if (!icon.get().contains("/")) {
            throw new Failure("\"" + icon.get() + "\" is not the resource name of an icon; leave it empty for a flag");
        }
        return new MarkerStyle.Icon(new ResourceRef(icon.get(), ResourceRef.ANY_VERSION), 0);
    }

    private static MarkerStyle recolour(MarkerStyle style, Row row) {
        Optional<Color> color = row.get(Column.COLOR).map(new TypedColor()::convert);
        if (color.isPresent() && style instanceof MarkerStyle.Flag flag) {
            return new MarkerStyle.Flag(color.get(), flag.showInWorld());
        }
        if (color.isPresent() && style instanceof MarkerStyle.ForkIcon fork) {
            return new MarkerStyle.ForkIcon(fork.kind(), color.get(), fork.icon());
        }
        return style;
    }

    /** The markers that have no row. */
    List<LocatedMarker> missing() {
        return map.markers().stream()
                .filter(located -> !listed.contains(located.marker().id()))
                .toList();
    }

    /** Removals come first, so that they make room for the rest. */
    List<Change> changes(boolean removeMissing) {
        Stream<Change> removals =
                removeMissing ? missing().stream().map(located -> new Change(located, null, 0)) : Stream.empty();
        return Stream.of(removals, edits.values().stream(), additions.stream())
                .flatMap(Function.identity())
                .toList();
    }

    List<String> remarks() {
        return remarks;
    }

    static void apply(List<Change> changes, Path file, MapEditor editor) {
        editor.describe("markers from " + file.getFileName());
        for (Change change : changes) {
            try {
                apply(change, editor);
            } catch (MapException e) {
                throw new Failure(
                        "nothing was changed, as line " + change.line() + " of " + file + " cannot be used", e);
            }
        }
    }

    private static void apply(Change change, MapEditor editor) {
        if (change.after() == null) {
            editor.removeMarker(requireNonNull(change.before()).marker().id());
            return;
        }
        Marker marker = change.after().marker();
        if (change.before() == null) {
            editor.addMarker(marker.name(), marker.style(), marker.place());
        } else {
            editor.editMarker(marker.id(), marker.name(), marker.style(), marker.place());
        }
    }
}
