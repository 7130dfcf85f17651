package cairn.tools.segment;

import static cairn.mapfile.query.Landscape.CLAY;
import static cairn.mapfile.query.Landscape.GRASS;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.MapFile;
import cairn.mapfile.query.Landscape;
import cairn.tools.Cli;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SegmentsCommandTest {
    @TempDir
    private Path folder;

    private Cli cli;

    @BeforeEach
    void makeMap() {
        cli = Cli.in(folder);
        Landscape land = new Landscape().square(0, 3, GRASS).grid(0, 1, CLAY).flag("Cave", 130, 150);
        land.inSegment(2).grid(7, 7, "gfx/tiles/mine").flag("Cave", 750, 750);
        land.inSegment(3).grid(0, 0, "gfx/tiles/nil");
        land.addTo(MapFile.openOrCreate(cli.defaultMap())).close();
        cli.run("map", "segments", "name", 2, "Iron, deep").succeeded();
    }

    @Test
    void listsShowNamesAndFoldInteriors() {
        assertThat(cli.run("map", "segments").succeeded().out())
                .contains("Surface", "Iron, deep", "and 1 interior")
                .doesNotContain("Interior 3");
        assertThat(cli.run("map", "segments", "--all").succeeded().out()).contains("Interior 3");
        assertThat(cli.run("map", "markers", "--segment", "IRON, deep")
                        .succeeded()
                        .out())
                .contains("Iron, deep (2)")
                .doesNotContain("Surface");
    }

    @Test
    void exportAndWebTakeSeveralByIdOrName() {
        Path out = folder.resolve("out.hmap");
        cli.run("map", "export", out, "--segment", "iron, deep", "--segment", 3).succeeded();

        assertThat(Cli.read(out).gridCount()).isEqualTo(2);
        assertThat(cli.run("map", "web", folder.resolve("site"), "--segment", "1,3", "--json")
                        .json()
                        .get("grids")
                        .getAsInt())
                .isEqualTo(17);
        cli.run("map", "web", folder.resolve("site")).failed(1, "only some segments", "--with-segments");
        cli.run("map", "web", folder.resolve("site"), "--with-segments").succeeded();
        cli.run("map", "web", folder.resolve("site")).succeeded();
        cli.run("map", "web", folder.resolve("other"), "--segment", "Tin").failed(1, "no segment \"Tin\"");
        assertThat(folder.resolve("other")).doesNotExist();
    }

    @Test
    void aLinkedCaveIsDrawnUnderItsSurface() throws IOException {
        Path picture = folder.resolve("cave.png");
        cli.run("map", "render", picture, "--segment", 2, "--surface").failed(1, "segments link");
        cli.run("map", "segments", "link", "#1", "#1").failed(1, "both markers");

        cli.run("map", "segments", "link", "Cave", "Cave").succeeded();
        cli.run("map", "render", picture, "--segment", 2, "--surface", "--no-outlines")
                .succeeded();

        // The picture starts at tile 600 of the cave, which is tile -20 of the surface.
        BufferedImage image = ImageIO.read(picture.toFile());
        assertThat(image.getRGB(19, 150)).isZero();
        assertThat(image.getRGB(20, 150)).isNotZero().isNotEqualTo(image.getRGB(20, 50));
        assertThat(image.getRGB(119, 150)).as("the cave under clay").isNotEqualTo(image.getRGB(120, 150));

        cli.run("map", "segments", "unlink", "#2").succeeded();
        assertThat(cli.run("map", "segments").succeeded().out()).doesNotContain("under");
    }
}
