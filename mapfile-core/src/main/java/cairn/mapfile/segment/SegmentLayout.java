package cairn.mapfile.segment;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.Tiles;
import cairn.mapfile.internal.layout.Placements;
import cairn.mapfile.internal.layout.Placements.Position;
import cairn.mapfile.note.LocatedEntrance;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Multimaps;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where a snapshot's segments lie relative to each other, as far as links and entrances tell. The two ends of an
 * entrance are taken to lie one above the other. Immutable; only {@link #of} may block.
 */
public final class SegmentLayout {
    private final Placements placements;
    private final ImmutableListMultimap<SegmentId, LocatedEntrance> entrances;

    private SegmentLayout(MapSnapshot map) {
        placements = new Placements(Placements.connectionsOf(map));
        entrances = Multimaps.index(
                map.entrances().stream()
                        .filter(ends -> map.segment(ends.from().segment()).isPresent()
                                && map.segment(ends.to().segment()).isPresent())
                        .flatMap(ends -> Stream.of(
                                ends,
                                new LocatedEntrance(ends.entrance(), /* from= */ ends.to(), /* to= */ ends.from())))
                        .iterator(),
                entrance -> entrance.from().segment());
    }

    public static SegmentLayout of(MapSnapshot map) {
        return new SegmentLayout(map);
    }

    /** The tile of another segment that lies at, above or below this one. Empty if nothing connects the two. */
    public Optional<SegmentTile> place(SegmentTile tile, SegmentId in) {
        Position from = placements.of(tile.segment());
        Position to = placements.of(in);
        long x = tile.x() + from.origin().x() - to.origin().x();
        long y = tile.y() + from.origin().y() - to.origin().y();
        return from.group().equals(to.group()) && SegmentGrid.inRange(x / Tiles.PER_GRID, y / Tiles.PER_GRID)
                ? Optional.of(new SegmentTile(in, (int) x, (int) y))
                : Optional.empty();
    }

    boolean isConnected(SegmentId segment) {
        return placements.isConnected(segment);
    }

    /** The same id for all segments that are connected, and for no other. */
    SegmentId groupOf(SegmentId segment) {
        return placements.of(segment).group();
    }

    /** The entrances that have an end in this segment, each turned so that {@code from} is that end. */
    public List<LocatedEntrance> entrancesFrom(SegmentId segment) {
        return entrances.get(segment);
    }
}
