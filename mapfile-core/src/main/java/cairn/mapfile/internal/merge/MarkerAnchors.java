package cairn.mapfile.internal.merge;

import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.Tiles;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.merge.StagedSource.Patch;
import cairn.mapfile.internal.schema.Shift;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.source.SourceMarker;
import com.google.common.base.Suppliers;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Finds the stored grid to tie each marker of one patch to. */
final class MarkerAnchors {
    /**
     * A stored grid, and the source's coordinate for it.
     *
     * @param seen when the source last saw the ground there
     */
    record Anchor(StoredGrid entry, int x, int y, long seen) {
        Place placeOf(SourceMarker marker) {
            return new Place(entry.id(), marker.tileX() - x * Tiles.PER_GRID, marker.tileY() - y * Tiles.PER_GRID);
        }

        boolean reaches(SourceMarker marker) {
            int gridX = Tiles.gridOf(marker.tileX());
            int gridY = Tiles.gridOf(marker.tileY());
            SegmentGrid at = entry.at().plus(gridX - x, gridY - y);
            return SegmentGrid.inRange(gridX, gridY) && SegmentGrid.inRange(at.x(), at.y());
        }
    }

    private final Transaction transaction;
    private final Patch patch;
    private final Shift frame;
    private final Map<Long, Offer> offers = new HashMap<>();
    private final Map<Long, Optional<Anchor>> found = new HashMap<>();
    private final Supplier<Optional<Anchor>> anyInFrame = Suppliers.memoize(this::anyInFrame);

    MarkerAnchors(Transaction transaction, Patch patch, Shift frame) {
        this.transaction = transaction;
        this.patch = patch;
        this.frame = frame;
        patch.offers.forEach(offer -> offers.putIfAbsent(key(offer.x(), offer.y()), offer));
    }

    /** Packing x and y as the two halves would hash them to x ^ y, which collides for most of a rectangle. */
    private static long key(int x, int y) {
        return x * 0x1_9e37_79b1L + y;
    }

    /** The grid that the source has under the marker, wherever the map has it; else the one that the map has there; else any. */
    Optional<Anchor> find(SourceMarker marker) {
        int x = Tiles.gridOf(marker.tileX());
        int y = Tiles.gridOf(marker.tileY());
        return found.computeIfAbsent(
                key(x, y),
                key -> Optional.ofNullable(offers.get(key))
                        .flatMap(offer -> transaction
                                .tables()
                                .entryOf(offer.gridId())
                                .map(entry -> new Anchor(entry, x, y, seen(offer))))
                        .or(() -> inFrame(x, y))
                        .or(anyInFrame));
    }

    /** A marker that comes with only the place of its grid, as in a sync, counts as seen now. */
    private long seen(Offer offer) {
        return offer.kind() == Offer.Kind.NONE ? transaction.time() : offer.time();
    }

    private Optional<Anchor> anyInFrame() {
        return patch.offers.stream()
                .flatMap(offer -> inFrame(offer.x(), offer.y()).stream())
                .findFirst();
    }

    private Optional<Anchor> inFrame(int x, int y) {
        return transaction.tables().entryAt(frame.apply(x, y)).map(entry -> new Anchor(entry, x, y, 0));
    }
}
