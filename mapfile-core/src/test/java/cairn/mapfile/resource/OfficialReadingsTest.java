package cairn.mapfile.resource;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Made-up resources, with the values that the official client's loader reads from them. */
class OfficialReadingsTest {
    private static ResourceFile read(String name) throws IOException {
        return ResourceFile.parse(Files.readAllBytes(Path.of("src/test/resources/res", name + ".res")));
    }

    @Test
    void tilesets() throws IOException {
        ResourceFile meadow = read("meadow");
        assertThat(meadow.version()).isEqualTo(3);
        assertThat(meadow.image().orElseThrow().argb()).containsExactly(0xff3c8c32, 0xff46963c, 0xff328228, 0xff50a046);
        assertThat(meadow.ridgeThreshold()).hasValue(15);
        assertThat(meadow.tags()).containsExactly("outdoor");

        ResourceFile unseen = read("unseen");
        assertThat(unseen.image().orElseThrow().argb()).containsExactly(0xff101010);
        assertThat(unseen.ridgeThreshold()).isEmpty();
        assertThat(unseen.tags()).containsExactlyInAnyOrder("cave", "norepl");
    }

    @Test
    void anOverlay() throws IOException {
        assertThat(read("claim").tags()).containsExactlyInAnyOrder("cplot", "realm");
        assertThat(read("claim").overlayColor()).hasValue(0xffff0080);
    }

    @Test
    void anIcon() throws IOException {
        assertThat(read("well").image().orElseThrow().argb()).containsExactly(0xff0000ff, 0, 0, 0xffffffff);
        assertThat(read("well").tooltip()).hasValue("Brunn på ön");
    }

    @Test
    void sounds() throws IOException {
        assertThat(read("ping").sounds())
                .map(sound -> new String(sound.ogg(), US_ASCII) + " at " + sound.volume())
                .containsExactly("OggS-1 at 1.0", "OggS-2 at 0.5", "OggS-3 at 0.25");
    }
}
