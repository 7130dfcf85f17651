package cairn.testkit.client;

import static cairn.testkit.client.ClientRecords.MAP_IDENTITY;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import cairn.mapfile.client.Sources;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.grid.Tileset;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.marker.MarkerStyle.ForkKind;
import cairn.mapfile.palette.Color;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import cairn.testkit.client.ClientRecords.Cell;
import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every version of every database record, against what the fixture says that it holds. */
class DatabaseDialectsTest {
    private static final long SEGMENT = 0xa03aa8c439d7b147L;

    @TempDir
    static Path cache;

    private static List<JsonObject> records;

    @BeforeAll
    static void writeCache() throws IOException {
        String json = Resources.toString(Resources.getResource(DatabaseDialectsTest.class, "db-records.json"), UTF_8);
        records = objects(JsonParser.parseString(json)).toList();
        ClientRecords all = new ClientRecords("");
        records.forEach(
                record -> all.put(text(record, "name"), Base64.getDecoder().decode(text(record, "payloadBase64"))));
        all.writeCache(cache, MAP_IDENTITY);
        // The forks' samples are lone records, so give their grids somewhere to be.
        new ClientRecords("map/sloth/")
                .segment(SEGMENT, List.of(new Cell(0x5c99ea281dada5aaL, 0, 0)))
                .writeCache(cache, MAP_IDENTITY);
        new ClientRecords("map/ard/")
                .index(List.of(SEGMENT))
                .segment(SEGMENT, List.of(new Cell(0xbcd8f7e45a1ee02L, 0, 0)))
                .writeCache(cache, MAP_IDENTITY);
        new ClientRecords("map/hamster/").explored(SEGMENT, new Cell(1, 0, 0)).writeCache(cache, MAP_IDENTITY);
    }

    @Test
    void filesAreNamedAsTheClientNamesThem() {
        assertThat(records)
                .allSatisfy(record ->
                        assertThat(cache.resolve(text(record, "cacheFile"))).exists());
    }

    @ParameterizedTest
    @CsvSource({
        "w, grid-v1",
        "w, grid-v2",
        "w, grid-v3",
        "w, grid-v4",
        "w, grid-v5",
        "sloth, grid-v3-int-heights",
        "ard, grid-v2-trailing-heights"
    })
    void readsGrids(String database, String key) {
        JsonObject expected = expected(key);
        Contents contents = read(database);
        long id = hex(expected, "id");
        Grid grid = contents.ground.get(id);

        assertThat(contents.grids.get(id).time())
                .isEqualTo(
                        expected.get("mtime").isJsonNull()
                                ? 0
                                : expected.get("mtime").getAsLong());
        assertThat(grid.palette())
                .containsExactlyElementsOf(objects(expected.get("palette"))
                        .map(entry -> new Tileset(
                                new ResourceRef(text(entry, "name"), number(entry, "version")), number(entry, "prio")))
                        .toList());
        String names = IntStream.range(0, Grid.TILES)
                .mapToObj(i -> grid.tileset(i).ref().name())
                .collect(joining("\n"));
        assertThat(Hashing.sha256().hashString(names, UTF_8)).hasToString(text(expected, "tilesSha256"));
        for (JsonElement element : expected.getAsJsonArray("samples")) {
            JsonArray sample = element.getAsJsonArray();
            float height = grid.heights()
                    .at(Grid.index(sample.get(0).getAsInt(), sample.get(1).getAsInt()));
            assertThat(height).isCloseTo(sample.get(3).getAsFloat(), within(0.001f));
        }
        assertThat(grid.overlays())
                .hasSize(
                        expected.has("overlays")
                                ? expected.getAsJsonArray("overlays").size()
                                : 0);
    }

    @Test
    void placesGridsWhereTheirRecordsSay() {
        Contents contents = read("w");

        assertThat(contents.grids).hasSize(5);
        for (int i = 1; i <= 5; i++) {
            JsonObject info = expected("gi-" + i);
            SourceGrid grid = contents.grids.get(hex(info, "id"));
            assertThat(List.of(grid.segment(), grid.x(), grid.y()))
                    .isEqualTo(List.of(hex(info, "segment"), number(info, "x"), number(info, "y")));
        }
    }

    @ParameterizedTest
    @CsvSource({"w, index index-ender", "sloth, index-v2", "hamster, index-v3"})
    void readsMarkers(String database, String keys) {
        assertThat(read(database).markers)
                .containsExactlyInAnyOrderElementsOf(Stream.of(keys.split(" ", -1))
                        .flatMap(key -> objects(expected(key).get("markers")))
                        .map(marker -> new SourceMarker(
                                hex(marker, "segment"),
                                number(marker, "tileX"),
                                number(marker, "tileY"),
                                text(marker, "name"),
                                style(marker)))
                        .toList());
    }

    private static MarkerStyle style(JsonObject marker) {
        return switch (text(marker, "kind")) {
            case "placed" ->
                new MarkerStyle.Flag(rgba(marker), marker.get("showInWorld").getAsBoolean());
            case "icon" ->
                new MarkerStyle.Icon(
                        icon(marker), hex(marker, "objectId"), HexFormat.of().parseHex(text(marker, "dataHex")));
            case "custom" -> new MarkerStyle.ForkIcon(ForkKind.CUSTOM, Color.ofRgba(rgba(marker)), icon(marker));
            case "linked" -> new MarkerStyle.ForkIcon(ForkKind.ENTRANCE, Color.ofRgba(rgba(marker)), icon(marker));
            case "waypoint" -> new MarkerStyle.ForkIcon(ForkKind.WAYPOINT, Color.ofRgba(rgba(marker)), icon(marker));
            default -> new MarkerStyle.ForkIcon(ForkKind.REALM, Color.WHITE, icon(marker));
        };
    }

    private static Contents read(String database) {
        Contents contents = Contents.of(Sources.at(cache, database));
        assertThat(contents.losses).isEmpty();
        return contents;
    }

    private static JsonObject expected(String key) {
        return records.stream()
                .filter(record -> text(record, "key").equals(key))
                .findFirst()
                .orElseThrow()
                .getAsJsonObject("expected");
    }

    private static Stream<JsonObject> objects(JsonElement array) {
        return array.getAsJsonArray().asList().stream().map(JsonElement::getAsJsonObject);
    }

    private static ResourceRef icon(JsonObject marker) {
        return new ResourceRef(text(marker, "icon"), number(marker, "iconVersion"));
    }

    private static int rgba(JsonObject marker) {
        return marker.getAsJsonArray("rgba").asList().stream()
                .mapToInt(JsonElement::getAsInt)
                .reduce(0, (rgba, channel) -> rgba << 8 | channel);
    }

    private static String text(JsonObject object, String key) {
        return object.get(key).getAsString();
    }

    private static int number(JsonObject object, String key) {
        return object.get(key).getAsInt();
    }

    private static long hex(JsonObject object, String key) {
        return Long.parseUnsignedLong(text(object, key), 16);
    }
}
