package cairn.mapfile.palette;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PaletteTest {
    private final Palette palette = Palette.builtIn();

    @Test
    void everyKindHasATileset() {
        assertThat(Palette.knownTilesets())
                .map(name -> palette.ground(name).kind())
                .contains(GroundKind.values());
    }

    @Test
    void waterHasNoCliffsAndForestHas() {
        Ground deep = palette.ground("gfx/tiles/deep");
        assertThat(deep.displayName()).isEqualTo("Deep water");
        assertThat(deep.isWater()).isTrue();
        assertThat(deep.hasCliffs()).isFalse();
        assertThat(palette.ground("gfx/tiles/wald").cliffHeight()).isEqualTo(20);
    }

    @Test
    void anUnknownTilesetGetsAKindAndAColourFromItsName() {
        Ground lagoon = palette.ground("gfx/tiles/lagoonwater");
        assertThat(lagoon.displayName()).isEqualTo("Lagoonwater");
        assertThat(lagoon.isWater()).isTrue();
        assertThat(Colors.blue(lagoon.color().rgb()))
                .isGreaterThan(Colors.red(lagoon.color().rgb()));
        assertThat(lagoon).isEqualTo(Palette.builtIn().ground("gfx/tiles/lagoonwater"));
        assertThat(lagoon.color().rgb())
                .isNotEqualTo(palette.ground("gfx/tiles/pondwater").color().rgb());
        assertThat(palette.ground("").kind()).isEqualTo(GroundKind.OPEN);
    }

    @Test
    void overlaysFallIntoLayersByName() {
        assertThat(palette.overlay("gfx/tiles/overlay/prov/3").tag()).isEqualTo(OverlayTag.PROVINCE);
        assertThat(palette.overlay("gfx/tiles/overlay/cplot-x").tag()).isEqualTo(OverlayTag.CLAIM);
        assertThat(palette.overlay("gfx/tiles/overlay/fog").tag()).isEqualTo(OverlayTag.OTHER);
    }

    @Test
    void artworkWinsWhereThereIsSome() {
        TileImage image = new TileImage(2, 1, new int[] {0xff200000, 0xff400000});
        Palette refined = Palette.refinedBy(new Artwork() {
            @Override
            public Optional<TilesetArt> tileset(String name) {
                return Optional.of(new TilesetArt(Optional.of(image), OptionalInt.empty()))
                        .filter(art -> name.endsWith("grass"));
            }

            @Override
            public Optional<OverlayArt> overlay(String name) {
                return Optional.of(new OverlayArt(Set.of("vlg"), OptionalInt.of(0x010203)));
            }
        });

        Ground grass = refined.ground("gfx/tiles/grass");
        assertThat(grass.color().rgb()).isEqualTo(0x300000);
        assertThat(grass.hasCliffs()).isFalse();
        assertThat(grass.image().orElseThrow().rgbAt(-1, 7)).isEqualTo(0x400000);
        assertThat(refined.ground("gfx/tiles/wald")).isEqualTo(palette.ground("gfx/tiles/wald"));
        assertThat(refined.overlay("x")).isEqualTo(new OverlayStyle(OverlayTag.VILLAGE, Color.ofRgb(0x010203)));
    }
}
