package cairn.mapfile.internal.client;

import cairn.mapfile.coord.Tiles;
import cairn.mapfile.source.SourceMarker;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * One place for each grid of a database whose records disagree.
 *
 * <p>A client saves segments, grid info and its index one by one and deletes nothing, so a grid may be claimed by
 * several segments, or by none. Every claim is ranked, and the best is the grid's home. A segment with most of its
 * grids at home in another, at one offset, was merged into that one: what only it holds, markers included, moves too.
 */
final class LayoutResolver {
    private record Claim(long grid, ClientCoord spot) {}

    private record Move(long into, int dx, int dy) {}

    private final Set<Long> listed;
    private final Map<Long, Map<ClientCoord, Long>> segments;
    private final Map<Long, ClientCoord> gridInfo;
    private final Map<Long, Claim> homes = new HashMap<>();
    private final Map<Long, Move> merges = new HashMap<>();
    private final Map<ClientCoord, Long> placed = new LinkedHashMap<>();
    private final Comparator<Claim> bestFirst = Comparator.comparingInt(this::doubt)
            .thenComparingInt(claim -> -tableOf(claim.spot()).size())
            .thenComparing(Claim::spot)
            .thenComparingLong(Claim::grid);

    /**
     * @param listed the segments that the index names
     * @param segments those whose record could be read
     * @param leftOut told of each grid that loses a place, and why
     */
    LayoutResolver(
            Set<Long> listed,
            Map<Long, Map<ClientCoord, Long>> segments,
            Map<Long, ClientCoord> gridInfo,
            BiConsumer<Long, String> leftOut) {
        this.listed = listed;
        this.segments = segments;
        this.gridInfo = gridInfo;
        segments.values().forEach(table -> table.forEach((spot, grid) -> claim(grid, spot)));
        gridInfo.forEach(this::claim);
        segments.keySet().stream().sorted().forEach(this::detectMerge);
        place(leftOut);
        reportSecondPlaces(leftOut);
    }

    /** The grid at each place. */
    Map<ClientCoord, Long> grids() {
        return Collections.unmodifiableMap(placed);
    }

    /** Whether any record gives this grid a place, even one that it then lost. */
    boolean isClaimed(long grid) {
        return homes.containsKey(grid);
    }

    SourceMarker forward(SourceMarker marker) {
        ClientCoord origin = forward(new ClientCoord(marker.segment(), 0, 0));
        return new SourceMarker(
                origin.segment(),
                marker.tileX() + origin.x() * Tiles.PER_GRID,
                marker.tileY() + origin.y() * Tiles.PER_GRID,
                marker.name(),
                marker.style());
    }

    private ClientCoord forward(ClientCoord spot) {
        ClientCoord at = spot;
        for (Move move = merges.get(at.segment()); move != null; move = merges.get(at.segment())) {
            at = new ClientCoord(move.into(), at.x() + move.dx(), at.y() + move.dy());
        }
        return at;
    }

    private void claim(long grid, ClientCoord spot) {
        homes.merge(grid, new Claim(grid, spot), (a, b) -> bestFirst.compare(a, b) <= 0 ? a : b);
    }

    /** Each reason for doubt outweighs all those after it. */
    private int doubt(Claim claim) {
        Long holder = tableOf(claim.spot()).get(claim.spot());
        boolean contradicted = holder != null && holder != claim.grid();
        boolean unlisted = !listed.contains(claim.spot().segment());
        boolean onlyInGridInfo = holder == null;
        boolean againstGridInfo = !claim.spot().equals(gridInfo.get(claim.grid()));
        return (contradicted ? 8 : 0) + (unlisted ? 4 : 0) + (onlyInGridInfo ? 2 : 0) + (againstGridInfo ? 1 : 0);
    }

    private Map<ClientCoord, Long> tableOf(ClientCoord spot) {
        return segments.getOrDefault(spot.segment(), Map.of());
    }

    private void detectMerge(long segment) {
        Map<ClientCoord, Long> table = segments.getOrDefault(segment, Map.of());
        Multiset<Move> votes = HashMultiset.create();
        table.forEach((spot, grid) -> {
            ClientCoord home = homeOf(grid, spot);
            if (home.segment() != segment) {
                votes.add(new Move(home.segment(), home.x() - spot.x(), home.y() - spot.y()));
            }
        });
        for (Multiset.Entry<Move> vote : votes.entrySet()) {
            if (2 * vote.getCount() > table.size()) {
                merges.put(segment, vote.getElement());
            }
        }
    }

    private ClientCoord homeOf(long grid, ClientCoord fallback) {
        Claim home = homes.get(grid);
        return home == null ? fallback : forward(home.spot());
    }

    /** A surviving segment's own grids come first, so nothing from a merged-away one displaces them. */
    private void place(BiConsumer<Long, String> leftOut) {
        List<Claim> claims = new ArrayList<>(homes.values());
        claims.sort(Comparator.comparing(
                        (Claim claim) -> merges.containsKey(claim.spot().segment()))
                .thenComparing(bestFirst));
        for (Claim claim : claims) {
            if (placed.putIfAbsent(forward(claim.spot()), claim.grid()) != null) {
                leftOut.accept(claim.grid(), "the client has since given its place to another grid");
            }
        }
    }

    private void reportSecondPlaces(BiConsumer<Long, String> leftOut) {
        Set<Long> reported = new HashSet<>();
        BiConsumer<Long, ClientCoord> check = (grid, spot) -> {
            if (!homeOf(grid, spot).equals(forward(spot)) && reported.add(grid)) {
                leftOut.accept(grid, "it is listed at a second place, which is left out");
            }
        };
        segments.values().forEach(table -> table.forEach((spot, grid) -> check.accept(grid, spot)));
        gridInfo.forEach(check);
    }
}
