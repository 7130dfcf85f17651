package cairn.mapfile.resource;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.internal.binary.ByteWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class FootprintTest {
    private static final int ONE = 0x3c00;
    private static final int MINUS_HALF = 0xb800;
    private static final int INFINITY = 0x7c00;

    @Test
    void anObstacleLayerWinsOverABoxAndOverALayerForBuilding() {
        ResourceFile file = new ResourceBuilder(1)
                .layer("neg", out -> box(out, -11, -22, 11, 22))
                .layer("obst", out -> triangle(out.u8(2).str("build"), MINUS_HALF))
                .layer("obst", out -> triangle(out.u8(2).str(""), ONE))
                .parse();

        assertThat(file.footprint())
                .contains(new Footprint(List.of(List.of(
                        new Footprint.Corner(1, 0), new Footprint.Corner(0, 1), new Footprint.Corner(-0.5, -0.5)))));
    }

    @Test
    void theBoxStandsInForAnObstacleLayerThatIsUnknownOrDamaged() {
        ResourceFile file = new ResourceBuilder(1)
                .layer("obst", out -> triangle(out.u8(3), ONE))
                .layer("obst", out -> triangle(out.u8(1), INFINITY))
                .layer("obst", out -> out.u8(1).u8(1).u8(200))
                .layer("neg", out -> box(out, -11, -22, 11, 22))
                .parse();

        assertThat(file.footprint()).contains(Footprint.box(-1, -2, 1, 2));
    }

    @Test
    void aBoxWithNoAreaBlocksNothingAndNoLayerSaysNothing() {
        assertThat(new ResourceBuilder(1)
                        .layer("neg", out -> box(out, 0, 0, 0, 0))
                        .parse()
                        .footprint())
                .contains(Footprint.NONE);
        assertThat(new ResourceBuilder(1).parse().footprint()).isEmpty();
    }

    private static void triangle(ByteWriter out, int size) {
        out.u8(1).u8(3).u16(size).u16(0).u16(0).u16(size).u16(MINUS_HALF).u16(MINUS_HALF);
    }

    private static void box(ByteWriter out, int left, int top, int right, int bottom) {
        out.u16(0).u16(0).u16(left).u16(top).u16(right).u16(bottom);
    }
}
