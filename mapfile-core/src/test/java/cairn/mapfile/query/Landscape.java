package cairn.mapfile.query;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Heights;
import cairn.mapfile.grid.Overlay;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.grid.Tileset;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.source.MapSource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Ground and markers laid out by a test. A grid's id follows from its segment and coordinate, unless one is given. */
public final class Landscape implements MapSource {
    public static final String GRASS = "gfx/tiles/grass";
    public static final String WATER = "gfx/tiles/water";
    public static final String CLAY = "gfx/tiles/acreclaypit";
    public static final Instant SEEN = Instant.parse("2024-06-01T00:00:00Z");

    private final Map<List<Integer>, SourceGrid> grids = new LinkedHashMap<>();
    private final List<SourceMarker> markers = new ArrayList<>();
    private int segment = 1;
    private Instant time = SEEN;

    public static GridId idOf(int segment, int x, int y) {
        return new GridId(((long) segment << 48) + ((long) x << 24) + y);
    }

    /** Hills with lakes, cliffs and a village, different for each seed. */
    public static Grid hills(long seed) {
        Random random = new Random(seed);
        double phase = random.nextDouble() * 6;
        int[] tiles = new int[Grid.TILES];
        float[] heights = new float[Grid.TILES];
        for (int i = 0; i < Grid.TILES; i++) {
            int x = i % Grid.SIDE;
            int y = i / Grid.SIDE;
            heights[i] = Math.round(30 * Math.sin(x / 11.0 + phase) + 25 * Math.cos(y / 9.0 - phase));
            tiles[i] = heights[i] < -20 ? 1 : 0;
        }
        BitSet village = new BitSet();
        village.set(0, 1 + random.nextInt(Grid.TILES));
        return Grid.of(
                List.of(Tileset.named(GRASS), Tileset.named(WATER)),
                tiles,
                Heights.of(heights),
                List.of(Overlay.of(new ResourceRef("gfx/tiles/overlay/vlg-o", 1), village)));
    }

    /** What follows goes into this segment. */
    public Landscape inSegment(int number) {
        segment = number;
        return this;
    }

    /** The grids that follow were seen at this time. */
    public Landscape seen(Instant when) {
        time = when;
        return this;
    }

    public Landscape grid(GridId id, int x, int y, Grid grid) {
        grids.put(List.of(segment, x, y), new SourceGrid(id, segment, x, y, time.toEpochMilli(), grid));
        return this;
    }

    public Landscape grid(int x, int y, Grid grid) {
        return grid(idOf(segment, x, y), x, y, grid);
    }

    public Landscape grid(int x, int y, String tileset) {
        return grid(x, y, Grid.filled(tileset, 0));
    }

    /** A square of {@link #hills}, from one coordinate to another on both axes. */
    public Landscape hills(int from, int to) {
        for (int y = from; y <= to; y++) {
            for (int x = from; x <= to; x++) {
                grid(x, y, hills(idOf(segment, x, y).value()));
            }
        }
        return this;
    }

    /** A square of level ground, from one coordinate to another on both axes. */
    public Landscape square(int from, int to, String tileset) {
        Grid level = Grid.filled(tileset, 0);
        for (int y = from; y <= to; y++) {
            for (int x = from; x <= to; x++) {
                grid(x, y, level);
            }
        }
        return this;
    }

    public Landscape without(int x, int y) {
        grids.remove(List.of(segment, x, y));
        return this;
    }

    public Landscape flag(String name, int tileX, int tileY) {
        markers.add(new SourceMarker(segment, tileX, tileY, name, new MarkerStyle.Flag(0xff0000ff, false)));
        return this;
    }

    public Landscape icon(String name, String icon, int tileX, int tileY) {
        MarkerStyle style = new MarkerStyle.Icon(new ResourceRef("gfx/terobjs/mm/" + icon, 1), 0);
        markers.add(new SourceMarker(segment, tileX, tileY, name, style));
        return this;
    }

    public MapFile toMap() {
        return addTo(MapFile.inMemory());
    }

    public MapFile addTo(MapFile map) {
        map.importFrom(List.of(this), ImportOptions.DEFAULT.withUpdate(true));
        return map;
    }

    @Override
    public String name() {
        return "landscape";
    }

    @Override
    public void read(Sink sink) {
        grids.values().forEach(sink::grid);
        markers.forEach(sink::marker);
    }
}
