package cairn.mapfile.internal.merge;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import cairn.mapfile.LeftOut.Reason;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.internal.commit.MarkerChanges;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.merge.KnownMarkers.Known;
import cairn.mapfile.internal.merge.MarkerAnchors.Anchor;
import cairn.mapfile.internal.merge.StagedSource.Patch;
import cairn.mapfile.internal.schema.MarkerIdentity;
import cairn.mapfile.internal.schema.StoredMarker;
import cairn.mapfile.internal.schema.StoredMarker.Edit;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.source.SourceMarker;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;

/** Plans an import's markers, once its ground is placed. */
final class MarkerPlanner {
    /** A source's marker, on the map's ground. */
    private record Placed(
            SourceMarker marker, Place place, MarkerIdentity identity, long seen, boolean renamed, SourceTally tally) {}

    /** Of a landmark's forms, a player's name wins, and then the latest seen. The rest only makes the choice repeatable. */
    private static final BinaryOperator<Placed> BEST_FORM = BinaryOperator.maxBy(comparing(Placed::renamed)
            .thenComparingLong(Placed::seen)
            .thenComparing(placed -> placed.marker().name())
            .thenComparing(placed -> placed.marker().style().toString()));

    private final Transaction transaction;
    private final MarkerChanges markers;
    private final GroundPlanner ground;
    private final boolean update;
    private final List<SourceTally> tallies;
    private final KnownMarkers known;
    private final Map<Patch, MarkerAnchors> anchors = new HashMap<>();

    /** The best form offered of each landmark that may have to change, by its id. */
    private final Map<Long, Placed> landmarks = new HashMap<>();

    /** Those that some source has in another form than the map. */
    private final Set<MarkerId> differing = new LinkedHashSet<>();

    MarkerPlanner(Transaction transaction, GroundPlanner ground, boolean update, List<SourceTally> tallies) {
        this.transaction = transaction;
        this.ground = ground;
        this.update = update;
        this.tallies = tallies;
        markers = transaction.markers();
        known = new KnownMarkers(
                transaction,
                tallies.stream()
                        .mapToLong(tally -> tally.source.markers.size() + tally.source.retired.size())
                        .sum());
    }

    /** Removals come first, so that they hold against every source, in any order. */
    void plan() {
        tallies.stream().filter(tally -> !tally.source.retired.isEmpty()).forEach(this::retireAll);
        for (SourceTally tally : tallies) {
            tally.source.markers.forEach(marker -> take(marker, tally));
        }
        differing.forEach(id -> changeLandmark(id, requireNonNull(landmarks.get(id.value()))));
    }

    private Optional<Anchor> anchorOf(SourceMarker marker, SourceTally tally) {
        Patch patch = tally.source.patches.get(marker.segment());
        if (patch == null) {
            return Optional.empty();
        }
        return anchors.computeIfAbsent(patch, key -> new MarkerAnchors(transaction, key, ground.frameOf(key)))
                .find(marker);
    }

    private Optional<Placed> locate(SourceMarker marker, SourceTally tally) {
        Anchor anchor = anchorOf(marker, tally).orElse(null);
        if (anchor == null || !anchor.reaches(marker)) {
            return Optional.empty();
        }
        Place place = anchor.placeOf(marker);
        SegmentTile tile = anchor.entry().at().corner().plus(place.dx(), place.dy());
        boolean renamed = !tally.source.renamed.isEmpty() && tally.source.renamed.contains(marker);
        return Optional.of(new Placed(
                marker, place, MarkerIdentity.of(marker.name(), marker.style(), tile), anchor.seen(), renamed, tally));
    }

    /** A marker that its player removed and then placed again is not retired. */
    private void retireAll(SourceTally tally) {
        Set<MarkerIdentity> current = tally.source.markers.stream()
                .flatMap(marker -> locate(marker, tally).stream())
                .map(Placed::identity)
                .collect(toSet());
        tally.source.retired.stream()
                .flatMap(marker -> locate(marker, tally).stream())
                .filter(placed -> !current.contains(placed.identity()))
                .forEach(this::retire);
    }

    /** What this map's own player placed or edited stays. */
    private void retire(Placed placed) {
        Optional<Known> found = known.find(placed.identity(), placed.marker());
        Marker marker = found.isPresent()
                ? found.get().current()
                : new Marker(
                        new MarkerId(0),
                        placed.marker().name(),
                        placed.marker().style(),
                        placed.place(),
                        0,
                        Marker.Origin.IMPORT);
        if (marker == null) {
            return;
        }
        if (found.isPresent()) {
            if (!update
                    || marker.origin() == Marker.Origin.PLAYER
                    || stored(marker.id()).edit() != Edit.NONE) {
                return;
            }
            markers.remove(marker);
            placed.tally().markersChanged++;
        }
        markers.retire(marker);
        known.retired(
                MarkerIdentity.of(
                        marker.name(), marker.style(), placed.identity().tile()),
                marker);
    }

    private void take(SourceMarker marker, SourceTally tally) {
        Placed placed = locate(marker, tally).orElse(null);
        if (placed == null) {
            tally.leftOut.add(
                    anchorOf(marker, tally).isEmpty() ? Reason.NO_GROUND : Reason.OUT_OF_RANGE,
                    "marker \"" + marker.name() + "\" at " + marker.tileX() + ", " + marker.tileY());
            return;
        }
        Known found = known.find(placed.identity(), marker).orElse(null);
        Marker current;
        if (found == null) {
            current = markers.add(
                    placed.identity(),
                    marker.name(),
                    marker.style(),
                    placed.place(),
                    Marker.Origin.IMPORT,
                    placed.seen());
            known.added(placed.identity(), current);
            tally.markersAdded++;
        } else {
            current = found.current();
            tally.markersKnown++;
        }
        if (current != null) {
            tally.heldMarkers.add(current.id());
            if (MarkerIdentity.isLandmark(marker.style()) && (update || isNew(current.id()))) {
                landmarks.merge(current.id().value(), placed, BEST_FORM);
                if (placed.renamed() || (found != null && !hasFormOf(current, marker))) {
                    differing.add(current.id());
                }
            }
        }
    }

    private static boolean hasFormOf(Marker stored, SourceMarker offered) {
        return stored.name().equals(offered.name()) && stored.style().equals(offered.style());
    }

    private boolean isNew(MarkerId id) {
        return id.value() > transaction.base().head().totals().lastMarkerId();
    }

    /** It takes a newer name and newer data, but keeps a name that this map's player gave it over the server's. */
    private void changeLandmark(MarkerId id, Placed offered) {
        StoredMarker stored = stored(id);
        Marker old = stored.marker();
        boolean newer = offered.seen() >= stored.seen();
        boolean takesName = offered.renamed() || (newer && stored.edit() != Edit.RENAMED);
        String name = takesName ? offered.marker().name() : old.name();
        MarkerStyle style = newer && !lacksData(offered.marker().style(), old.style())
                ? offered.marker().style()
                : old.style();
        Edit edit = offered.renamed() ? Edit.RENAMED : stored.edit();
        if (!name.equals(old.name()) || !style.equals(old.style()) || edit != stored.edit()) {
            Marker changed = new Marker(id, name, style, old.place(), transaction.time(), old.origin());
            markers.replace(old, changed, Math.max(offered.seen(), stored.seen()), edit);
            offered.tally().markersChanged += isNew(id) ? 0 : 1;
        }
    }

    /** The oldest marker format cannot hold an icon's data, so none is no news. */
    private static boolean lacksData(MarkerStyle offered, MarkerStyle stored) {
        return offered instanceof MarkerStyle.Icon mine
                && mine.data().length == 0
                && stored instanceof MarkerStyle.Icon theirs
                && theirs.data().length > 0;
    }

    private StoredMarker stored(MarkerId id) {
        return transaction.tables().marker(id).orElseThrow();
    }
}
