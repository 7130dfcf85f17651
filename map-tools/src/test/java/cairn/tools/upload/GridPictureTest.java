package cairn.tools.upload;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Heights;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.grid.Tileset;
import cairn.mapfile.palette.Artwork;
import cairn.mapfile.palette.TileImage;
import com.google.common.io.Resources;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

final class GridPictureTest {
    /** Has the made-up tilesets "0" to "3", and grass that looks like the first. */
    static final Artwork ART = new Artwork() {
        @Override
        public Optional<TilesetArt> tileset(String name) {
            return Optional.of(name.endsWith("/grass") ? "0" : name)
                    .filter(number -> number.matches("[0-3]"))
                    .map(number -> image("texture-" + number + ".png"))
                    .map(image -> new TileImage(image.getWidth(), image.getHeight(), pixelsOf(image)))
                    .map(image -> new TilesetArt(Optional.of(image), OptionalInt.of(20)));
        }

        @Override
        public Optional<OverlayArt> overlay(String name) {
            return Optional.empty();
        }
    };

    @Test
    void itIsThePictureThatARealClientSent() {
        int[] drawn = GridPicture.of(grid(0, 0), (dx, dy) -> Optional.of(grid(dx, dy)), ART::tileset)
                .orElseThrow();
        int[] sent = pixelsOf(image("hurricane-0_0.png"));

        // A cliff runs through the rows between, and the fixture has no heights.
        assertThat(IntStream.range(0, Grid.TILES)
                        .filter(i -> drawn[i] != sent[i])
                        .map(i -> i / Grid.SIDE)
                        .distinct())
                .allMatch(row -> row >= 44 && row <= 74);
    }

    @Test
    void aCliffIsBlackAndShadesTheTilesRoundIt() {
        float[] heights = new float[Grid.TILES];
        heights[Grid.index(50, 50)] = 21;
        heights[Grid.index(10, 10)] = 20;
        Grid hilly = Grid.of(List.of(Tileset.named("0")), new int[Grid.TILES], Heights.of(heights), List.of());

        int[] flat = alone(Grid.filled("0", 0)).orElseThrow();
        int[] drawn = alone(hilly).orElseThrow();

        assertThat(IntStream.range(0, Grid.TILES).filter(i -> drawn[i] == 0xff000000))
                .containsExactly(Grid.index(49, 49), Grid.index(50, 49), Grid.index(49, 50), Grid.index(50, 50));
        assertThat(IntStream.range(0, Grid.TILES).filter(i -> drawn[i] != flat[i]))
                .hasSize(16);
        assertThat(drawn[Grid.index(48, 48)] & 0xff).isEqualTo((flat[Grid.index(48, 48)] & 0xff) * 230 / 255);
    }

    @Test
    void thereIsNoPictureWithoutTheGamesImage() {
        assertThat(alone(Grid.filled("gfx/tiles/moor", 0))).isEmpty();
    }

    private static Optional<int[]> alone(Grid grid) {
        return GridPicture.of(grid, (dx, dy) -> Optional.empty(), ART::tileset);
    }

    private static Grid grid(int x, int y) {
        try {
            String text = Resources.toString(
                    Resources.getResource(GridPictureTest.class, "tiles-" + x + "_" + y + ".txt"), US_ASCII);
            return Grid.of(
                    IntStream.range(0, 4)
                            .mapToObj(n -> new Tileset(new ResourceRef("" + n, 1), n))
                            .toList(),
                    text.chars()
                            .filter(Character::isDigit)
                            .map(digit -> digit - '0')
                            .toArray(),
                    Heights.flat(0),
                    List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static BufferedImage image(String name) {
        try {
            return ImageIO.read(Resources.getResource(GridPictureTest.class, name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int[] pixelsOf(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
