package cairn.mapfile.client;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.Tiles;
import cairn.mapfile.source.MapSource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import java.util.HashSet;
import java.util.Set;

/**
 * Passes on a client's records, except the versions of grids that the map's keeper has forgotten, and the markers that this
 * leaves with no ground. Grids must come before their markers.
 */
final class WithoutForgotten implements MapSource.Sink {
    private record ClientPosition(long segment, int x, int y) {}

    private final MapSnapshot map;
    private final MapSource.Sink sink;
    private final Set<ClientPosition> holes = new HashSet<>();

    WithoutForgotten(MapSnapshot map, MapSource.Sink sink) {
        this.map = map;
        this.sink = sink;
    }

    @Override
    public void grid(SourceGrid grid) {
        if (!map.provenance().wasForgotten(grid.id(), grid.time())) {
            sink.grid(grid);
        } else if (map.locate(grid.id()).isPresent()) {
            // The map has it from elsewhere, so it still helps to place its neighbours.
            sink.anchor(grid.id(), grid.segment(), grid.x(), grid.y());
        } else {
            holes.add(new ClientPosition(grid.segment(), grid.x(), grid.y()));
        }
    }

    @Override
    public void marker(SourceMarker marker) {
        if (!holes.contains(
                new ClientPosition(marker.segment(), Tiles.gridOf(marker.tileX()), Tiles.gridOf(marker.tileY())))) {
            sink.marker(marker);
        }
    }

    @Override
    public void unreadable(String what, String why) {
        sink.unreadable(what, why);
    }

    @Override
    public void progress(double fraction) {
        sink.progress(fraction);
    }
}
