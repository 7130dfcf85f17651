package cairn.testkit.client;

import static cairn.testkit.client.ClientRecords.MAP_IDENTITY;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.client.Sources;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.source.SourceMarker;
import cairn.testkit.client.ClientRecords.Cell;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways in which a client's database is damaged or disagrees with itself. */
class ContradictionsTest {
    private static final Grid GRASS = Grid.filled("gfx/tiles/grass", 0);
    private static final Cell A = new Cell(1, 0, 0);
    private static final Cell B = new Cell(2, 1, 0);
    private static final Cell C = new Cell(3, 2, 0);
    private static final List<String> ALL = List.of("1 at 7:0,0", "2 at 7:1,0", "3 at 7:2,0");

    @TempDir
    Path cache;

    private final ClientRecords records =
            new ClientRecords("map/w/").explored(7, A, B, C).index(List.of(7L));

    private Contents read() throws IOException {
        records.writeCache(cache, MAP_IDENTITY);
        return readAsItIs();
    }

    private Contents readAsItIs() throws IOException {
        var before = Contents.fingerprint(cache);
        Contents contents = Contents.of(Sources.at(cache));
        assertThat(Contents.fingerprint(cache)).isEqualTo(before);
        return contents;
    }

    private Path fileOf(String name) {
        return cache.resolve(ClientRecords.fileName(MAP_IDENTITY, "map/w/" + name));
    }

    private void cutShort(String name, int bytes) throws IOException {
        byte[] whole = Files.readAllBytes(fileOf(name));
        Files.write(fileOf(name), Arrays.copyOf(whole, whole.length - bytes));
    }

    private static SourceMarker flag(long segment, int x, int y) {
        return new SourceMarker(segment, x, y, "Home", new MarkerStyle.Flag(-1, false));
    }

    @Test
    void aTruncatedOrMissingGridCostsOnlyItself() throws IOException {
        read();
        cutShort("grid-1", 2);
        Files.delete(fileOf("grid-3"));

        Contents contents = readAsItIs();

        assertThat(contents.places).containsExactly("2 at 7:1,0");
        assertThat(contents.losses).containsExactly("grid 1: its record is cut short", "grid 3: its record is missing");
    }

    @Test
    void anEmptyIndexCostsOnlyTheMarkers() throws IOException {
        records.put("index", new byte[0]);

        Contents contents = read();

        assertThat(contents.places).isEqualTo(ALL);
        assertThat(contents.losses).containsExactly("the index, which holds the markers: its record is empty");
    }

    @Test
    void markersBeforeADamagedOneAreKept() throws IOException {
        records.index(List.of(7L), flag(7, 1, 1), flag(7, 2, 2)).writeCache(cache, MAP_IDENTITY);
        cutShort("index", 3);

        Contents contents = readAsItIs();

        assertThat(contents.markers).containsExactly(flag(7, 1, 1));
        assertThat(contents.losses).singleElement().asString().contains("1 of its 2 markers are lost");
    }

    @Test
    void aMissingSegmentIsRebuiltFromItsGrids() throws IOException {
        read();
        Files.delete(fileOf("seg-7"));

        Contents contents = readAsItIs();

        assertThat(contents.places).isEqualTo(ALL);
        assertThat(contents.losses).containsExactly("segment 7: its record is missing");
    }

    @Test
    void groundNewerThanTheSegmentsAndTheIndexIsKept() throws IOException {
        records.segment(7, List.of(A)).explored(8, new Cell(4, 5, 5));
        records.grid(5, 1, GRASS).gridInfo(9, new Cell(5, -1, -1));

        Contents contents = read();

        assertThat(contents.places).containsAll(ALL).contains("4 at 8:5,5", "5 at 9:-1,-1");
        assertThat(contents.losses).isEmpty();
    }

    @Test
    void theSegmentDecidesAPlaceThatTwoGridsClaim() throws IOException {
        records.grid(4, 1, GRASS).gridInfo(7, new Cell(4, 1, 0)).grid(5, 1, GRASS);

        Contents contents = read();

        assertThat(contents.places).isEqualTo(ALL);
        assertThat(contents.losses)
                .containsExactly(
                        "grid 4: the client has since given its place to another grid", "grid 5: it is in no segment");
    }

    @Test
    void gridInfoDecidesBetweenTwoPlacesOfOneGrid() throws IOException {
        records.segment(7, List.of(new Cell(2, -5, -5), A, B, C));

        Contents contents = read();

        assertThat(contents.places).isEqualTo(ALL);
        assertThat(contents.losses).containsExactly("grid 2: it is listed at a second place, which is left out");
    }

    @Test
    void gridInfoThatLosesToItsSegmentIsListed() throws IOException {
        records.gridInfo(7, new Cell(2, -5, -5));

        Contents contents = read();

        assertThat(contents.places).containsExactlyInAnyOrderElementsOf(ALL);
        assertThat(contents.losses).containsExactly("grid 2: it is listed at a second place, which is left out");
    }

    @Test
    void aMergedAwaySegmentHandsItsMarkersAndLeftoversToTheWinner() throws IOException {
        records.segment(8, List.of(new Cell(2, 11, 20), new Cell(3, 12, 20), new Cell(4, 13, 20)))
                .grid(4, 1, GRASS);
        for (List<Long> listed : List.of(List.of(7L), List.of(8L, 7L))) {
            records.index(listed, flag(8, 1105, 2006));

            Contents contents = read();

            assertThat(contents.places).containsAll(ALL).contains("4 at 7:3,0").hasSize(4);
            assertThat(contents.markers).containsExactly(flag(7, 105, 6));
            assertThat(contents.losses).isEmpty();
        }
    }

    @Test
    void oneStrayGridDoesNotMergeTwoSegments() throws IOException {
        records.explored(8, new Cell(4, 0, 0), new Cell(5, 1, 0)).index(List.of(7L, 8L));
        records.segment(8, List.of(new Cell(4, 0, 0), new Cell(5, 1, 0), new Cell(1, 2, 0)));

        assertThat(read().places)
                .containsAll(ALL)
                .contains("4 at 8:0,0", "5 at 8:1,0")
                .hasSize(5);
    }

    @Test
    void aSegmentThatThePlayerRemovedStaysRemoved() throws IOException {
        records.explored(8, new Cell(4, 0, 0)).put("seg-8", new byte[0]);

        Contents contents = read();

        assertThat(contents.places).isEqualTo(ALL);
        assertThat(contents.losses).containsExactly("grid 4: it is in no segment");
    }

    @Test
    void aNameIsFoundPastAnotherInItsSlot() throws IOException {
        read();
        Path slot0 = fileOf("grid-2");
        Files.move(slot0, Path.of(slot0.toString().replaceFirst("0$", "1")));
        Files.copy(fileOf("grid-1"), slot0);
        Files.write(cache.resolve("cache123.new"), new byte[] {1, 0});
        Files.write(cache.resolve("0123456789abcdef.0"), new byte[] {1, 0});

        assertThat(readAsItIs().places).isEqualTo(ALL);
    }

    @Test
    void recordsPastTheLimitsAreLeftOut() throws IOException {
        records.put(
                "grid-1",
                ClientRecords.compressed(
                        5, new ByteWriter().i64(1).bytes(new byte[5 << 20]).toByteArray()));
        records.put(
                "seg-8",
                ClientRecords.compressed(1, new ByteWriter().i64(8).i32(-1).toByteArray()));
        records.writeCache(cache, MAP_IDENTITY);
        try (var file = new RandomAccessFile(fileOf("grid-2").toFile(), "rw")) {
            file.setLength(25 << 20);
        }

        Contents contents = Contents.of(Sources.at(cache));

        assertThat(contents.places).containsExactly("3 at 7:2,0");
        assertThat(contents.losses)
                .containsExactly(
                        "segment 8: it claims more than 1000000 grids",
                        "grid 1: its record inflates past its limit",
                        "grid 2: it cannot be read: it is larger than 24 MiB");
    }
}
