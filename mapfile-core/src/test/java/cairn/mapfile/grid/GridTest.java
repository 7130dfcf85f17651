package cairn.mapfile.grid;

import static java.util.Comparator.comparingInt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.codec.GridCodec;
import com.google.common.collect.Lists;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

final class GridTest {
    @Property(tries = 60, seed = "2")
    void whatIsReadBackEqualsWhatWentIn(@ForAll long seed) {
        Random random = new Random(seed);
        int tilesets = new int[] {1, 7, 128, 129, 256, 257, 900}[random.nextInt(7)];
        List<Tileset> palette = IntStream.range(0, tilesets)
                .mapToObj(i -> new Tileset(new ResourceRef("t" + i, i - 1), i % 256))
                .toList();
        int[] tiles = random.ints(Grid.TILES, 0, tilesets).toArray();
        int steps = new int[] {1, 256, 257, 65_536, 1_000_000}[random.nextInt(5)];
        float step = new float[] {1, 0.5f, 0.1f, 3.3333f}[random.nextInt(4)];
        float[] heights = new float[Grid.TILES];
        IntStream.range(0, Grid.TILES).forEach(i -> heights[i] = -70 + random.nextInt(steps) * step);
        BitSet some = BitSet.valueOf(random.longs(150).toArray());
        Grid grid =
                Grid.of(palette, tiles, Heights.of(heights), List.of(Overlay.of(new ResourceRef("claim", 3), some)));

        ByteWriter packed = new ByteWriter();
        new GridCodec.Packing().pack(packed, ZoomGrid.of(grid, some));
        ZoomGrid read = new GridCodec.Packing().unpack(new ByteReader(packed.toByteArray()));

        assertThat(read).isEqualTo(ZoomGrid.of(grid, some));
        assertThat(read.grid().palette()).isEqualTo(palette);
        assertThat(read.grid().heights().toArray()).isEqualTo(heights);
        assertThat(IntStream.range(0, Grid.TILES).map(read.grid()::paletteIndex).toArray())
                .isEqualTo(tiles);
    }

    @Property(tries = 40, seed = "3")
    void eachSampleAboveFollowsTheRulesOverItsExploredSamples(@ForAll long seed) {
        Random random = new Random(seed);
        List<Optional<ZoomGrid>> children = IntStream.range(0, 4)
                .mapToObj(i ->
                        i > 0 && random.nextInt(4) == 0 ? Optional.<ZoomGrid>empty() : Optional.of(anyCell(random)))
                .toList();
        ZoomGrid above = ZoomGrid.above(children);

        for (int sample = random.nextInt(7); sample < Grid.TILES; sample += 7) {
            int x = sample % 100;
            int y = sample / 100;
            ZoomGrid child = children.get(x / 50 + y / 50 * 2).orElse(null);
            int first = Grid.index(x % 50 * 2, y % 50 * 2);
            List<Integer> voters = Stream.of(first, first + 1, first + 100, first + 101)
                    .filter(i -> child != null && child.isExplored(i))
                    .toList();
            assertThat(above.isExplored(sample)).isEqualTo(!voters.isEmpty());
            if (!voters.isEmpty()) {
                List<String> names =
                        Lists.transform(voters, i -> child.grid().tileset(i).name());
                long covered = voters.stream()
                        .filter(child.grid().overlays().get(0)::covers)
                        .count();
                assertThat(above.grid().tileset(sample).name())
                        .isEqualTo(Collections.max(names, comparingInt(name -> Collections.frequency(names, name))));
                assertThat(above.grid().heights().at(sample))
                        .isCloseTo(
                                Collections.min(
                                        Lists.transform(voters, child.grid().heights()::at)),
                                within(1 / 64f));
                assertThat(above.grid().overlays().get(0).covers(sample)).isEqualTo(2 * covered >= voters.size());
            }
        }
    }

    private static ZoomGrid anyCell(Random random) {
        int tilesets = new int[] {1, 3, 200, 300}[random.nextInt(4)];
        List<Tileset> palette = random.ints(tilesets, 0, 2 * tilesets)
                .mapToObj(name -> Tileset.named("t" + name))
                .toList();
        Heights heights = Heights.ofSteps(
                random.nextInt(100) - 50,
                new float[] {1, 1, 0.3f, -2}[random.nextInt(4)],
                random.ints(Grid.TILES, 0, new int[] {1, 200, 3000}[random.nextInt(3)])
                        .toArray());
        Overlay claim = Overlay.of(new ResourceRef("claim", 1), anyMask(random));
        Grid grid = Grid.of(palette, random.ints(Grid.TILES, 0, tilesets).toArray(), heights, List.of(claim));
        return ZoomGrid.of(grid, random.nextBoolean() ? new BitSet() : anyMask(random));
    }

    /** Noise, then whole rows, then nothing. */
    private static BitSet anyMask(Random random) {
        BitSet mask = BitSet.valueOf(random.longs(100).toArray());
        mask.set(6400, 6400 + random.nextInt(3601));
        return mask;
    }

    @Test
    void equalityGoesByNameNotByPaletteOrder() {
        int[] second = new int[Grid.TILES];
        Arrays.fill(second, 1);
        Grid reordered =
                Grid.of(List.of(Tileset.named("unused"), Tileset.named("grass")), second, Heights.flat(2), List.of());

        assertThat(reordered)
                .isEqualTo(Grid.filled("grass", 2))
                .hasSameHashCodeAs(Grid.filled("grass", 2))
                .isNotEqualTo(Grid.filled("unused", 2));
    }

    @Test
    void refusesATileBeyondThePaletteAndAHeightThatIsNoNumber() {
        assertThatThrownBy(() -> Grid.of(List.of(), new int[Grid.TILES], Heights.flat(0), List.of()))
                .hasMessageContaining("palette");
        assertThatThrownBy(() -> Heights.flat(Float.NaN)).hasMessageContaining("not a number");
    }
}
