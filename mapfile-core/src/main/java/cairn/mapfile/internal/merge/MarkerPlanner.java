package cairn.mapfile.internal.merge;

import cairn.mapfile.LeftOut.Reason;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.Tiles;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.marker.EqualMarkers;
import cairn.mapfile.internal.merge.StagedSource.Offer;
import cairn.mapfile.internal.merge.StagedSource.Patch;
import cairn.mapfile.internal.schema.MarkerIdentity;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.source.SourceMarker;
import com.google.common.base.Suppliers;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plans an import's markers, once its ground is placed. */
final class MarkerPlanner {
    private record Coordinate(int x, int y) {
        long key() {
            // Not two halves, which a Long's hash would fold onto each other.
            return x * 0x1_9e37_79b1L + y;
        }
    }

    /** A stored grid, and the source's coordinate for it. */
    private record Anchor(StoredGrid entry, Coordinate inSource) {}

    /** Looking one marker up takes about as long as reading this many in order. */
    private static final int LOOKUP_COST = 8;

    private final Transaction transaction;
    private final GroundPlanner ground;
    private final Tables tables;
    private final Predicate<MarkerIdentity> known;
    private final Supplier<Set<MarkerIdentity>> knownStandIns;
    private final Set<MarkerIdentity> added = new HashSet<>();
    private final Set<MarkerIdentity> addedStandIns = new HashSet<>();

    MarkerPlanner(Transaction transaction, GroundPlanner ground, long offered) {
        this.transaction = transaction;
        this.ground = ground;
        tables = transaction.tables();
        Tables stored =
                transaction.grids().placesMoved() ? tables : transaction.base().tables();
        Supplier<Iterable<LocatedMarker>> allKnown = Suppliers.memoize(() -> EqualMarkers.allKnown(stored));
        known = offered * LOOKUP_COST > transaction.base().head().markers()
                ? EqualMarkers.identities(allKnown.get())::contains
                : new EqualMarkers(stored)::isKnown;
        knownStandIns = Suppliers.memoize(() -> EqualMarkers.standIns(allKnown.get()));
    }

    void place(SourceTally tally) {
        Map<Patch, Anchors> anchors = new HashMap<>();
        for (SourceMarker marker : tally.source.markers) {
            Patch patch = tally.source.patches.get(marker.segment());
            place(marker, patch == null ? null : anchors.computeIfAbsent(patch, Anchors::new), tally);
        }
    }

    private void place(SourceMarker marker, @Nullable Anchors anchors, SourceTally tally) {
        Coordinate grid = new Coordinate(Tiles.gridOf(marker.tileX()), Tiles.gridOf(marker.tileY()));
        Optional<Anchor> anchor = anchors == null ? Optional.empty() : anchors.find(grid);
        if (anchor.isEmpty()) {
            tally.leftOut.add(Reason.NO_GROUND, describe(marker));
        } else if (!inRange(grid, anchor.get())) {
            tally.leftOut.add(Reason.OUT_OF_RANGE, describe(marker));
        } else if (add(marker, anchor.get(), tally.source.name)) {
            tally.markersAdded++;
        } else {
            tally.markersKnown++;
        }
    }

    private static boolean inRange(Coordinate grid, Anchor anchor) {
        SegmentGrid at = anchor.entry()
                .at()
                .plus(
                        grid.x() - anchor.inSource().x(),
                        grid.y() - anchor.inSource().y());
        return SegmentGrid.inRange(grid.x(), grid.y()) && SegmentGrid.inRange(at.x(), at.y());
    }

    private boolean add(SourceMarker marker, Anchor anchor, String source) {
        int dx = marker.tileX() - anchor.inSource().x() * Tiles.PER_GRID;
        int dy = marker.tileY() - anchor.inSource().y() * Tiles.PER_GRID;
        MarkerIdentity identity = MarkerIdentity.of(
                marker.name(), marker.style(), anchor.entry().at().corner().plus(dx, dy));
        Optional<MarkerIdentity> standIn = MarkerIdentity.ofStandIn(marker.name(), marker.style(), identity.tile());
        if (known.test(identity) || isKnownInOtherForm(marker, identity, standIn) || !added.add(identity)) {
            return false;
        }
        if (standIn.isPresent()) {
            addedStandIns.add(standIn.get());
        }
        Marker stored = transaction
                .markers()
                .add(
                        marker.name(),
                        marker.style(),
                        new Place(anchor.entry().id(), dx, dy),
                        Marker.Origin.IMPORT,
                        anchor.entry().time());
        transaction.markers().hold(stored.id(), transaction.source(source));
        return true;
    }

    /** Else each round trip through an export would set a fork's marker and its flag side by side. */
    private boolean isKnownInOtherForm(SourceMarker marker, MarkerIdentity identity, Optional<MarkerIdentity> standIn) {
        if (standIn.isPresent()) {
            return known.test(standIn.get()) || added.contains(standIn.get());
        }
        return marker.style() instanceof MarkerStyle.Flag
                && (addedStandIns.contains(identity) || knownStandIns.get().contains(identity));
    }

    private static String describe(SourceMarker marker) {
        return "marker \"" + marker.name() + "\" at " + marker.tileX() + ", " + marker.tileY();
    }

    /** Finds the stored grid to tie a patch's marker to. */
    private final class Anchors {
        private final Patch patch;
        private final Map<Long, Offer> offers = new HashMap<>();
        private final Map<Long, Optional<Anchor>> found = new HashMap<>();
        private final Supplier<Optional<Anchor>> anyInFrame = Suppliers.memoize(this::anyInFrame);

        Anchors(Patch patch) {
            this.patch = patch;
            patch.offers.forEach(offer -> offers.putIfAbsent(new Coordinate(offer.x(), offer.y()).key(), offer));
        }

        /** The grid that the source has there, wherever the map has it; else the one that the map has there; else any. */
        Optional<Anchor> find(Coordinate grid) {
            return found.computeIfAbsent(grid.key(), key -> search(grid));
        }

        private Optional<Anchor> search(Coordinate grid) {
            Offer offer = offers.get(grid.key());
            Optional<StoredGrid> offered = offer == null ? Optional.empty() : tables.entryOf(offer.gridId());
            return offered.isPresent()
                    ? Optional.of(new Anchor(offered.get(), grid))
                    : inFrame(grid).or(anyInFrame);
        }

        private Optional<Anchor> anyInFrame() {
            return patch.offers.stream()
                    .flatMap(offer -> inFrame(new Coordinate(offer.x(), offer.y())).stream())
                    .findFirst();
        }

        private Optional<Anchor> inFrame(Coordinate at) {
            return tables.entryAt(ground.frameOf(patch).apply(at.x(), at.y())).map(entry -> new Anchor(entry, at));
        }
    }
}
