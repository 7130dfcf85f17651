package cairn.bench;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.share.Sharing;
import cairn.mapfile.source.InMemorySource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import java.util.ArrayList;
import java.util.List;

/** The secrets filter over a chain of linked segments, at a size and at ten times that: {@code SecretBench}. */
public final class SecretBench {
    private static final int SEGMENTS = 1000;

    private SecretBench() {}

    public static void main(String[] arguments) {
        for (int segments : new int[] {SEGMENTS, SEGMENTS, 10 * SEGMENTS}) {
            try (MapFile map = chainOf(segments)) {
                for (String name : List.of("Home", "Camp")) {
                    Sharing sharing = Sharing.DEFAULT.hiding(name, Sharing.USUAL_RADIUS);
                    Figures.time(
                            "hide " + name + " among " + segments + " segments",
                            () -> sharing.applyTo(map.snapshot()).summary());
                }
            }
        }
    }

    /** Each segment is one grid with a "Camp" on it, and the first has "Home" too. */
    private static MapFile chainOf(int segments) {
        Grid grass = Grid.filled("gfx/tiles/grass", 0);
        MarkerStyle flag = new MarkerStyle.Flag(-1, false);
        List<SourceGrid> apart = new ArrayList<>();
        List<SourceGrid> pairs = new ArrayList<>();
        List<SourceMarker> markers = new ArrayList<>(List.of(new SourceMarker(1, 9, 9, "Home", flag)));
        for (int i = 1; i <= segments; i++) {
            apart.add(new SourceGrid(new GridId(i), i, 0, 0, 1, grass));
            markers.add(new SourceMarker(i, 50, 50, "Camp", flag));
            if (i > 1) {
                pairs.add(new SourceGrid(new GridId(i - 1), i, 0, 0, 1, grass));
                pairs.add(new SourceGrid(new GridId(i), i, 1, 0, 1, grass));
            }
        }
        MapFile map = MapFile.inMemory();
        map.importFrom(List.of(new InMemorySource("apart", apart, markers)), ImportOptions.DEFAULT);
        map.importFrom(List.of(new InMemorySource("pairs", pairs, List.of())), ImportOptions.DEFAULT);
        Figures.print("links", "%d", map.snapshot().links().size());
        return map;
    }
}
