package cairn.session.internal.recording;

import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.SegmentGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Evidence that a session's grid (0, 0) lies at {@code origin} in one snapshot of a map.
 *
 * @param evidence the live grids that the map holds exactly where the origin says
 */
record BaseProof(SegmentGrid origin, List<LiveGrid> evidence) {
    /**
     * Takes the origin from the first grid that the map knows, and tests it against them all: every place that the map
     * has filled must hold the live grid's id. Blocks on the store.
     */
    static Optional<BaseProof> of(List<LiveGrid> grids, MapSnapshot map) {
        return grids.stream()
                .flatMap(grid -> map
                        .locate(grid.id())
                        .map(at -> at.plus(-grid.at().x(), -grid.at().y()))
                        .stream())
                .findFirst()
                .flatMap(origin -> test(origin, grids, map));
    }

    private static Optional<BaseProof> test(SegmentGrid origin, List<LiveGrid> grids, MapSnapshot map) {
        List<LiveGrid> evidence = new ArrayList<>();
        for (LiveGrid grid : grids) {
            var stored = map.entryAt(origin.plus(grid.at().x(), grid.at().y()));
            if (stored.isPresent() && !stored.get().id().equals(grid.id())) {
                return Optional.empty();
            }
            stored.ifPresent(unused -> evidence.add(grid));
        }
        return evidence.isEmpty() ? Optional.empty() : Optional.of(new BaseProof(origin, evidence));
    }

    /** A proof holds while the session still has one of its grids. */
    boolean holdsFor(LiveGround ground) {
        for (LiveGrid grid : evidence) {
            if (ground.holdsConfirmed(grid)) {
                return true;
            }
        }
        return false;
    }
}
