package cairn.mapfile.picture;

import static cairn.mapfile.grid.Grid.index;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Heights;
import cairn.mapfile.grid.Overlay;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.grid.Tileset;
import cairn.mapfile.grid.ZoomGrid;
import cairn.mapfile.internal.paint.GroundPainter;
import cairn.mapfile.internal.paint.OverlayPainter;
import cairn.mapfile.internal.paint.PaddedSquare;
import cairn.mapfile.palette.Artwork;
import cairn.mapfile.palette.Colors;
import cairn.mapfile.palette.OverlayTag;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.palette.TileImage;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;

class CellPainterTest {
    private static final String GRASS = "gfx/tiles/grass";
    private static final String WATER = "gfx/tiles/water";
    private static final CellKey HERE = new CellKey(new SegmentId(1), 0, 0, 0);
    private static final CellKey EAST = new CellKey(new SegmentId(1), 0, 1, 0);
    private static final CellKey ABOVE = HERE.parent();

    private final Palette palette = Palette.builtIn();
    private final int grass = palette.ground(GRASS).color().argb();
    private final int water = palette.ground(WATER).color().argb();
    private final CellPainter painter = new CellPainter(palette, PictureStyle.DEFAULT);
    private final CellPainter unshaded = new CellPainter(palette, PictureStyle.DEFAULT.withHillShading(false));

    @Test
    void levelGroundHasItsColourAndUnexploredGroundNone() {
        Optional<ZoomGrid> none = Optional.empty();
        ZoomGrid quarter = ZoomGrid.above(List.of(Optional.of(ZoomGrid.of(Grid.filled(GRASS, 90))), none, none, none));

        int[] pixels = painter.paint(ABOVE, quarter);

        for (int i = 0; i < Grid.TILES; i++) {
            assertThat(pixels[i]).isEqualTo(i % 100 < 50 && i / 100 < 50 ? grass : 0);
        }
    }

    @Test
    void aBorderIsOnePixelWideAcrossAGridEdgeThoughEveryPriorityIsZero() {
        Map<CellKey, ZoomGrid> cells =
                Map.of(HERE, ZoomGrid.of(Grid.filled(WATER, 0)), EAST, ZoomGrid.of(Grid.filled(GRASS, 0)));

        int[] west = painter.paint(HERE, key -> Optional.ofNullable(cells.get(key)));

        assertThat(west[index(98, 50)]).isEqualTo(water);
        assertThat(brightness(west[index(99, 50)])).isLessThan(brightness(water));
        assertThat(painter.paint(EAST, key -> Optional.ofNullable(cells.get(key))))
                .containsOnly(grass);
    }

    @Test
    void aCliffNeedsAStepOverTheLimitOnRidgeGroundAtLevelZero() {
        int[] cliff = unshaded.paint(HERE, shaped(GRASS, (x, y) -> x > 40 ? 21 : 0));

        assertThat(brightness(cliff[index(40, 50)])).isLessThan(brightness(grass) / 2);
        assertThat(brightness(cliff[index(41, 50)])).isStrictlyBetween(brightness(grass) / 2, brightness(grass));
        assertThat(cliff[index(42, 50)]).isEqualTo(grass);
        assertThat(unshaded.paint(HERE, shaped(GRASS, (x, y) -> x > 40 ? 20 : 0)))
                .containsOnly(grass);
        assertThat(unshaded.paint(HERE, shaped(WATER, (x, y) -> x > 40 ? 99 : 0)))
                .containsOnly(water);
        assertThat(unshaded.paint(ABOVE, shaped(GRASS, (x, y) -> x > 40 ? 99 : 0)))
                .containsOnly(grass);
    }

    @Test
    void slopesThatFaceNorthWestAreLit() {
        int[] ridge = painter.paint(HERE, shaped(GRASS, (x, y) -> -3 * Math.abs(x - 50)));

        assertThat(brightness(ridge[index(25, 50)])).isGreaterThan(brightness(grass));
        assertThat(brightness(ridge[index(75, 50)])).isLessThan(brightness(grass));
    }

    @Test
    void anOverlayIsAWashWithALineAndOnlyInItsOwnLayer() {
        BitSet north = new BitSet();
        north.set(0, index(0, 50));
        Overlay village = Overlay.of(new ResourceRef("gfx/tiles/overlay/vlg-o", 1), north);
        ZoomGrid cell = ZoomGrid.of(
                Grid.of(List.of(Tileset.named(GRASS)), new int[Grid.TILES], Heights.flat(0), List.of(village)));
        int rgb = palette.overlay(village.name()).color().rgb();

        int[] layer = painter.paintOverlay(HERE, key -> Optional.of(cell), OverlayTag.VILLAGE)
                .orElseThrow();
        int[] pixels = new CellPainter(palette, PictureStyle.DEFAULT.withOverlays(Set.of(OverlayTag.VILLAGE)))
                .paint(HERE, cell);

        assertThat(layer[index(50, 48)]).isEqualTo(64 << 24 | rgb);
        assertThat(layer[index(50, 49)] >>> 24).isGreaterThan(200);
        assertThat(layer[index(50, 50)]).isZero();
        assertThat(pixels[index(0, 0)]).isEqualTo(0xff000000 | Colors.mix(grass, rgb, 64));
        assertThat(pixels[index(50, 50)]).isEqualTo(grass);
        assertThat(painter.paintOverlay(HERE, key -> Optional.of(cell), OverlayTag.CLAIM))
                .isEmpty();
    }

    @Test
    void theGamesImageRepeatsFromTheSegmentsOrigin() {
        TileImage stripes = new TileImage(3, 1, new int[] {0xff000010, 0xff000020, 0xff000030});
        Palette refined = Palette.refinedBy(new Artwork() {
            @Override
            public Optional<TilesetArt> tileset(String name) {
                return Optional.of(new TilesetArt(Optional.of(stripes), OptionalInt.empty()));
            }

            @Override
            public Optional<OverlayArt> overlay(String name) {
                return Optional.empty();
            }
        });

        int[] pixels = new CellPainter(refined, PictureStyle.DEFAULT).paint(EAST, ZoomGrid.of(Grid.filled(GRASS, 0)));

        assertThat(pixels).startsWith(0xff000020, 0xff000030, 0xff000010);
    }

    @Test
    void thePictureDoesNotDependOnWhereTheGridsEdgesFallNorOnWhatWasPaintedBefore() {
        PictureStyle style = PictureStyle.DEFAULT.withOverlays(Set.of(OverlayTag.VILLAGE));
        CellPainter reused = new CellPainter(palette, style);
        int[] middleOfFourCells = new int[Grid.TILES];
        for (CellKey key : ABOVE.children()) {
            int[] cell = reused.paint(key, each -> Optional.of(rough(each, 0)));
            for (int row = 0; row < 50; row++) {
                System.arraycopy(
                        cell,
                        index(50 - 50 * key.x(), 50 - 50 * key.y() + row),
                        middleOfFourCells,
                        index(50 * key.x(), 50 * key.y() + row),
                        50);
            }
        }

        assertThat(reused.paint(HERE, each -> Optional.of(rough(each, 50)))).isEqualTo(middleOfFourCells);
        assertThat(reused.paint(HERE, rough(HERE, 7)))
                .isEqualTo(new CellPainter(palette, style).paint(HERE, rough(HERE, 7)));
    }

    @Test
    void aSquareOfCellsWithAGapIsPaintedAsEachOfThemAlone() {
        Function<CellKey, Optional<ZoomGrid>> cells =
                key -> key.equals(EAST) ? Optional.empty() : Optional.of(rough(key, 0));
        PaddedSquare square = new PaddedSquare(HERE, 2, cells);

        int[] ground = new GroundPainter(palette, true, true).paint(square).pixels();
        int[] village = new OverlayPainter(palette)
                .paint(square, OverlayTag.VILLAGE)
                .orElseThrow()
                .pixels();

        for (CellKey key : ABOVE.children()) {
            assertThat(quarterOf(ground, key)).isEqualTo(painter.paint(key, cells));
            assertThat(quarterOf(village, key))
                    .isEqualTo(
                            painter.paintOverlay(key, cells, OverlayTag.VILLAGE).orElse(new int[Grid.TILES]));
        }
    }

    private static int[] quarterOf(int[] square, CellKey key) {
        int[] pixels = new int[Grid.TILES];
        Arrays.setAll(pixels, i -> square[(100 * key.y() + i / 100) * 200 + 100 * key.x() + i % 100]);
        return pixels;
    }

    /** Part of one endless field of specks of water, cliffs and village, moved so many tiles to the north-west. */
    private static ZoomGrid rough(CellKey key, int shift) {
        int[] tiles = new int[Grid.TILES];
        float[] heights = new float[Grid.TILES];
        BitSet village = new BitSet();
        for (int i = 0; i < Grid.TILES; i++) {
            int x = 100 * key.x() + i % 100 + shift;
            int y = 100 * key.y() + i / 100 + shift;
            SplittableRandom random = new SplittableRandom(1000L * x + y);
            tiles[i] = random.nextInt(9) == 0 ? 1 : 0;
            heights[i] = random.nextInt(20) == 0 ? 40 : random.nextInt(8);
            village.set(i, random.nextInt(30) > 0);
        }
        Overlay overlay = Overlay.of(new ResourceRef("gfx/tiles/overlay/vlg-o", 1), village);
        return ZoomGrid.of(Grid.of(
                List.of(Tileset.named(GRASS), Tileset.named(WATER)), tiles, Heights.of(heights), List.of(overlay)));
    }

    private static ZoomGrid shaped(String tileset, IntBinaryOperator height) {
        float[] heights = new float[Grid.TILES];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = height.applyAsInt(i % 100, i / 100);
        }
        return ZoomGrid.of(
                Grid.of(List.of(Tileset.named(tileset)), new int[Grid.TILES], Heights.of(heights), List.of()));
    }

    private static int brightness(int rgb) {
        return Colors.red(rgb) + Colors.green(rgb) + Colors.blue(rgb);
    }
}
