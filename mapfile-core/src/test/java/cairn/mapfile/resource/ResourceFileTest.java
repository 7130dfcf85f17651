package cairn.mapfile.resource;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.binary.Tto;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.palette.TileImage;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResourceFileTest {
    private static final int BLACK = 0xff000000;
    private static final int WHITE = 0xffffffff;
    private static final int[] PIXELS = {0x80102030, 0xff405060, 0, WHITE, BLACK, 0x01020304};
    private static final byte[] PNG = png(BufferedImage.TYPE_INT_ARGB, 3, PIXELS);

    private static ResourceBuilder tileset() {
        return new ResourceBuilder(12)
                .layer("code", out -> out.str("Evil").i32(0xcafebabe))
                .layer("image", out -> {
                    out.i32(0).u8(4).u16(0).i32(0);
                    out.str("scale").u8(4).f32(2).str("").bytes(PNG);
                })
                .layer("image", out -> out.u8(129).u16(0).str("").u8(1))
                .layer("tooltip", out -> out.bytes("Äng".getBytes(UTF_8)))
                .layer("tileset2", out -> {
                    list(out.u8(0).str("trn-r"), Tto.of(1), Tto.Items.of(Tto.of("rthres"), Tto.of(12.9)));
                    out.u8(1).u16(1).u16(100).str("gfx/flower").u16(2).u8(1);
                    out.u8(2).u8(2).str("norepl").str("soft");
                    out.u8(9).str("a part from the future");
                });
    }

    @Test
    void readsATileset() {
        ResourceFile file = tileset().parse();

        assertThat(file.version()).isEqualTo(12);
        assertThat(file.tags()).containsExactlyInAnyOrder("norepl", "soft");
        assertThat(file.ridgeThreshold()).hasValue(12);
        assertThat(file.tooltip()).hasValue("Äng");
        Bitmap image = file.image().orElseThrow();
        assertThat(List.of(image.width(), image.height())).containsExactly(3, 2);
        assertThat(image.argb()).isEqualTo(PIXELS);
    }

    @Test
    void aTilesetRefinesThePaletteAndAMissingOneLeavesItAlone() {
        ResourceSource game = name -> Optional.of(tileset().bytes()).filter(file -> name.equals("gfx/tiles/grass"));
        Resources resources = Resources.from(List.of(game), Runnable::run);

        Palette palette = Palette.refinedBy(resources.artwork());

        assertThat(palette.ground("gfx/tiles/grass").image()).hasValue(new TileImage(3, 2, PIXELS));
        assertThat(palette.ground("gfx/tiles/grass").cliffHeight()).isEqualTo(12);
        assertThat(palette.ground("gfx/tiles/beach"))
                .isEqualTo(Palette.builtIn().ground("gfx/tiles/beach"));
        assertThat(resources.isNorepl("gfx/tiles/grass")).isTrue();
        assertThat(resources.isNorepl("gfx/tiles/beach")).isFalse();
    }

    @Test
    void onlyRidgeTilesetsHaveAThreshold() {
        assertThat(withTiler("trn-r").ridgeThreshold()).hasValue(20);
        assertThat(withTiler("trn").ridgeThreshold()).isEmpty();
    }

    private static ResourceFile withTiler(String tiler) {
        return new ResourceBuilder(1)
                .layer("tileset2", out -> list(out.u8(0).str(tiler)))
                .parse();
    }

    @Test
    void anOverlayTakesTheColourOfItsOwnMaterial() {
        ResourceFile file = new ResourceBuilder(1)
                .layer("mat2", out -> list(out.u16(0).str("vcol"), new Tto.Colour(0x11111111)))
                .layer(
                        "overlay",
                        out -> list(
                                out.u8(1),
                                Tto.Items.of(Tto.of("tags"), Tto.of("vlg")),
                                Tto.Items.of(Tto.of("mat"), Tto.of(3))))
                .layer("mat2", out -> {
                    list(out.u16(3).str("blend"), Tto.of(1));
                    list(out.str("vcol"), new Tto.Colour(0x0080ff20));
                })
                .parse();

        assertThat(file.tags()).containsExactly("vlg");
        assertThat(file.overlayColor()).hasValue(0xff0080ff);
    }

    @Test
    void readsEveryVersionOfASoundAndSkipsDamagedOnes() {
        List<Sound> sounds = new ResourceBuilder(1)
                .layer("audio2", out -> out.u8(1).str("cl").u8(10))
                .layer("audio2", out -> out.u8(2).str("cl"))
                .layer("audio2", out -> out.u8(2).str("cl").u16(250).u8(20))
                .layer(
                        "audio2",
                        out -> out.u8(3)
                                .str("cl")
                                .str("vol")
                                .u8(15)
                                .f32(0.5f)
                                .str("")
                                .u8(30))
                .parse()
                .sounds();

        assertThat(sounds).extracting(Sound::volume).containsExactly(1.0, 0.25, 0.5);
        assertThat(sounds).extracting(Sound::ogg).containsExactly(new byte[] {10}, new byte[] {20}, new byte[] {30});
    }

    @ParameterizedTest
    @ValueSource(
            ints = {
                BufferedImage.TYPE_INT_RGB,
                BufferedImage.TYPE_BYTE_INDEXED,
                BufferedImage.TYPE_BYTE_BINARY,
                BufferedImage.TYPE_BYTE_GRAY,
                BufferedImage.TYPE_USHORT_GRAY
            })
    void decodesEveryKindOfPng(int type) {
        int[] pixels = {BLACK, WHITE, WHITE, WHITE, BLACK, BLACK};

        assertThat(Bitmap.decode(png(type, 2, pixels)).orElseThrow().argb()).isEqualTo(pixels);
    }

    @Test
    void theLargestIconShrinksWithoutADarkEdge() {
        int[] pixels = new int[1024 * 1024];
        Arrays.setAll(pixels, i -> i % 2 == 0 ? 0xffff8000 : 0);

        Bitmap icon = Bitmap.decode(png(BufferedImage.TYPE_INT_ARGB, 1024, pixels))
                .orElseThrow()
                .shrunkTo(256);

        assertThat(icon.width()).isEqualTo(256);
        assertThat(icon.argb()).hasSize(256 * 256).containsOnly(0x7fff8000);
    }

    @Test
    void aPictureThatIsHugeOrNoPngIsAbsent() {
        assertThat(Bitmap.decode(png(BufferedImage.TYPE_INT_RGB, 1025, new int[1025])))
                .isEmpty();
        assertThat(Bitmap.decode(Arrays.copyOf(PNG, 50))).isEmpty();
        assertThat(Bitmap.decode("GIF89a".getBytes(UTF_8))).isEmpty();
    }

    @Test
    void refusesWhatIsNoResource() {
        assertThatThrownBy(() -> ResourceFile.parse("<html>".getBytes(UTF_8))).hasMessageContaining("not a Haven");
        assertThatThrownBy(() -> ResourceFile.parse(new byte[ResourceFile.MAX_BYTES + 1]))
                .hasMessageContaining("16 MiB");
    }

    @Property(seed = "3", tries = 1000)
    void damageIsOnlyEverAMapException(@ForAll @IntRange(max = 10_000) int at, @ForAll byte value) {
        byte[] bytes = tileset().bytes();
        bytes[at % bytes.length] = value;

        Throwable thrown = catchThrowable(() -> ResourceFile.parse(bytes).image());

        assertThat(thrown == null || thrown instanceof MapException)
                .as("%s", thrown)
                .isTrue();
    }

    private static void list(ByteWriter out, Tto... values) {
        Tto.writeList(out, List.of(values));
        out.u8(0);
    }

    private static byte[] png(int type, int width, int[] argb) {
        BufferedImage image = new BufferedImage(width, argb.length / width, type);
        image.setRGB(0, 0, width, image.getHeight(), argb, 0, width);
        var file = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }
}
