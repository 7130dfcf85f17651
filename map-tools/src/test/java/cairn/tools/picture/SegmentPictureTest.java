package cairn.tools.picture;

import static cairn.mapfile.query.Landscape.GRASS;
import static cairn.mapfile.query.Landscape.SEEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Progress;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.picture.CellPainter;
import cairn.mapfile.picture.PictureStyle;
import cairn.mapfile.query.Landscape;
import cairn.mapfile.share.SharedView;
import cairn.mapfile.share.Sharing;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SegmentPictureTest {
    private static final int GRASS_COLOR =
            Palette.builtIn().ground(GRASS).color().argb();

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({"0, 500, -300", "1, 250, -150", "3, 63, -38", "16, 2, -1"})
    void eachLevelIsItsCellsCroppedToTheExploredGrids(int level, int side, int corner) throws IOException {
        try (MapFile map = new Landscape().hills(-3, 1).without(0, -1).toMap()) {
            MapSnapshot snapshot = map.snapshot();
            PixelBuffer expected = new PixelBuffer(corner, corner, side, side);
            CellPainter painter = new CellPainter(Palette.builtIn(), PictureStyle.DEFAULT);
            for (var entry : snapshot.entries(snapshot.segments().get(0).id())) {
                CellKey key = CellKey.containing(entry.at(), level);
                expected.putCell(
                        key.x() >> level,
                        key.y() >> level,
                        painter.paint(key, each -> snapshot.cell(each).value()));
            }

            BufferedImage picture = draw(map, level, PictureOptions.plain());

            assertThat(picture.getWidth()).isEqualTo(side);
            assertThat(picture.getRGB(0, 0, side, picture.getHeight(), null, 0, side))
                    .isEqualTo(expected.pixels());
        }
    }

    @Test
    void groundTooWideForOneStripIsStillWhole() throws IOException {
        Landscape land = new Landscape().grid(899, 0, GRASS);
        for (int x = 0; x < 850; x++) {
            land.grid(x, 0, GRASS);
        }
        try (MapFile map = land.toMap()) {
            BufferedImage picture = draw(map, 0, PictureOptions.plain());

            assertThat(picture.getRGB(84_900, 0, 100, 100, null, 0, 100)).containsOnly(GRASS_COLOR);
            assertThat(picture.getRGB(85_000, 0, 100, 100, null, 0, 100)).containsOnly(0);
            assertThat(picture.getRGB(89_900, 0, 100, 100, null, 0, 100)).containsOnly(GRASS_COLOR);
        }
    }

    @Test
    void tintsTellNewGroundFromOld() throws IOException {
        Landscape land = new Landscape().grid(0, 0, GRASS);
        try (MapFile map =
                land.seen(SEEN.plus(Duration.ofDays(10))).grid(1, 0, GRASS).toMap()) {
            PictureOptions since = PictureOptions.plain().withTint(Tint.since(SEEN.plus(Duration.ofDays(10))));
            BufferedImage changes = draw(map, 1, since);
            BufferedImage ages =
                    draw(map, 0, PictureOptions.plain().withTint(Tint.byAge(SEEN.plus(Duration.ofDays(10)))));

            assertThat(changes.getRGB(49, 0)).isNotEqualTo(GRASS_COLOR).isEqualTo(changes.getRGB(0, 49));
            assertThat(changes.getRGB(50, 0)).isEqualTo(GRASS_COLOR);
            assertThat(draw(map, 9, since).getRGB(0, 0))
                    .as("the newest grid in the pixel")
                    .isEqualTo(GRASS_COLOR);
            assertThat(new int[] {ages.getRGB(99, 0), ages.getRGB(100, 0), GRASS_COLOR})
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void markersCrossStripsAndNamesKeepOffEachOther() throws IOException {
        Landscape land = new Landscape()
                .grid(0, 0, GRASS)
                .grid(0, 1, GRASS)
                .flag("First", 5, 100)
                .flag("Second", 5, 104);
        try (MapFile map = land.toMap()) {
            BufferedImage picture = draw(map, 0, PictureOptions.plain().withMarkers(Optional.of(new Blocks())));

            assertThat(picture.getRGB(5, 96)).isEqualTo(picture.getRGB(5, 104)).isEqualTo(0xffff0000);
            assertThat(Arrays.stream(picture.getRGB(0, 0, 100, 200, null, 0, 100))
                            .filter(argb -> argb == -1))
                    .hasSize(10 * 50);
            assertThat(draw(map, 0, PictureOptions.plain()).getRGB(5, 100)).isEqualTo(GRASS_COLOR);
        }
    }

    @Test
    void aMarkerAndItsNameReachOverUnexploredGround() throws IOException {
        Landscape land = new Landscape().grid(0, 0, GRASS).grid(40, 2, GRASS).flag("Edge", 99, 99);
        try (MapFile map = land.toMap()) {
            BufferedImage picture = draw(map, 0, PictureOptions.plain().withMarkers(Optional.of(new Blocks())));

            assertThat(picture.getRGB(101, 101)).isEqualTo(0xffff0000);
            assertThat(picture.getRGB(109, 94, 40, 10, null, 0, 40)).containsOnly(-1);
            assertThat(picture.getRGB(149, 104)).as("the name's rim").isNotZero();
            assertThat(picture.getRGB(150, 0, 3850, 300, null, 0, 3850)).containsOnly(0);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 0", "70, 70, 0", "100, 100, 1", "160, 1, 0", "161, 1, 1", "20000000, 3, 16"})
    void theDefaultLevelIsTheFinestThatViewersOpen(int width, int height, int level) {
        Segment segment = new Segment(new SegmentId(1), 2, new GridBounds(-width / 2, 0, (width - 1) / 2, height - 1));

        assertThat(PictureBounds.viewable(segment).level()).isEqualTo(level);
    }

    @Test
    void aPictureTooLargeIsRefusedWithALevelThatFits() {
        try (MapFile map =
                new Landscape().grid(0, 0, GRASS).grid(999, 999, GRASS).toMap()) {
            assertThatThrownBy(() -> draw(map, 0, PictureOptions.plain()))
                    .isInstanceOf(MapException.class)
                    .hasMessageContainingAll("100,000 by 100,000", "fits is 1");
        }
    }

    @Test
    void aCancelledPictureLeavesTheOldFile() throws IOException {
        Path file = Files.writeString(folder.resolve("old.png"), "old");
        try (MapFile map = new Landscape().hills(0, 2).toMap()) {
            assertThatThrownBy(() -> pictureOf(map, 0, PictureOptions.plain()).writeTo(file, Runnable::run, done -> {
                        if (done > 0.5) {
                            throw new CancellationException();
                        }
                    }))
                    .isInstanceOf(CancellationException.class);
        }
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).hasSize(1);
    }

    private static SegmentPicture pictureOf(MapFile map, int level, PictureOptions options) {
        SharedView view = Sharing.DEFAULT.applyTo(map.snapshot());
        return new SegmentPicture(view, new PictureBounds(view.segments().get(0), level), options);
    }

    private BufferedImage draw(MapFile map, int level, PictureOptions options) throws IOException {
        Path file = folder.resolve("picture.png");
        pictureOf(map, level, options).writeTo(file, ForkJoinPool.commonPool(), Progress.NONE);
        return ImageIO.read(file.toFile());
    }

    /** Every letter is a full square, ten pixels a side. */
    private static final class Blocks implements LabelFont {
        @Override
        public int height() {
            return 10;
        }

        @Override
        public int width(String text) {
            return 10 * text.length();
        }

        @Override
        public byte[] coverage(String text) {
            byte[] full = new byte[height() * width(text)];
            Arrays.fill(full, (byte) 0xff);
            return full;
        }
    }
}
