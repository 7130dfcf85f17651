package cairn.tools.route;

import static cairn.mapfile.query.Landscape.GRASS;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.query.Landscape;
import cairn.tools.Cli;
import com.google.gson.JsonObject;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RouteCommandTest {
    @TempDir
    private Path folder;

    private Cli cli;

    /** Two rows of three grids, with a lake in the middle of the first; an island beyond; and a cave. */
    @BeforeEach
    void makeMap() {
        cli = Cli.in(folder);
        Landscape land = new Landscape().flag("Home", -50, 50).flag("Pit", 150, 50);
        for (int x = -1; x <= 1; x++) {
            land.grid(x, 0, x == 0 ? "gfx/tiles/deep" : GRASS).grid(x, 1, GRASS);
        }
        land.grid(2, 0, "gfx/tiles/odeep").grid(3, 0, GRASS);
        land.inSegment(2).grid(0, 0, "gfx/tiles/mine").flag("Vein", 5, 5);
        Path export = folder.resolve("land.hmap");
        try (MapFile map = land.toMap()) {
            map.snapshot().exportTo(export, ExportOptions.ALL);
        }
        cli.run("map", "import", export).succeeded();
    }

    @Test
    void goesRoundTheLake() {
        JsonObject route = cli.run("map", "route", "--from", "-50, 50", "--to", "pit", "--json")
                .succeeded()
                .json();

        assertThat(route.get("length").getAsDouble()).isBetween(241.0, 245.0);
        assertThat(route.getAsJsonArray("waypoints").asList())
                .hasSize(4)
                .extracting(point -> point.getAsJsonObject().get("x").getAsInt())
                .startsWith(-50)
                .endsWith(150);
    }

    @Test
    void saysWhyThereIsNoRoute() {
        cli.run("map", "route", "--from", "Home", "--to", "350,50").failed(1, "across deep water");
        cli.run("map", "route", "--from", "Home", "--to", "Vein").failed(1, "no known entrance");
        cli.run("map", "route", "--from", "Home", "--to", "50,50", "--by", "boat")
                .failed(1, "the start is on land");
        cli.run("map", "route", "--from", "Home", "--to", "Nowhere").failed(1, "no marker is named");
        cli.run("map", "route", "--from", "Home").failed(2, "--to");
    }

    @Test
    void drawsTheRouteAndOverwritesOnlyPictures() throws IOException {
        Path picture = folder.resolve("way.png");
        cli.run("map", "route", "--from", "Home", "--to", "Pit", "--picture", picture)
                .succeeded();

        BufferedImage image = ImageIO.read(picture.toFile());
        // The picture begins one grid west and north of the route's first.
        assertThat(image.getRGB(150, 150)).isEqualTo(0xffff3355);
        assertThat(image.getRGB(150, 120)).isNotEqualTo(0xffff3355);

        Files.writeString(picture, "notes");
        cli.run("map", "route", "--from", "Home", "--to", "Pit", "--picture", picture)
                .failed(1, "not a PNG");
    }
}
