package cairn.mapfile.hmap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.grid.Tileset;
import cairn.mapfile.internal.codec.MarkerCodec;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.marker.MarkerStyle.Flag;
import cairn.mapfile.marker.MarkerStyle.ForkIcon;
import cairn.mapfile.marker.MarkerStyle.ForkKind;
import cairn.mapfile.marker.MarkerStyle.Icon;
import cairn.mapfile.palette.Color;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import com.google.common.hash.Hashing;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Constructed exports of every record version and fork, with what each holds in {@code expected.json}. */
final class DialectsTest {
    static final Path FIXTURES = Path.of("src/test/resources/dialects");

    static Set<String> files() throws IOException {
        return expected().keySet();
    }

    private static JsonObject expected() throws IOException {
        return JsonParser.parseString(Files.readString(FIXTURES.resolve("expected.json")))
                .getAsJsonObject();
    }

    @ParameterizedTest
    @MethodSource("files")
    void readsWhatTheFileHolds(String file) throws IOException {
        JsonObject expected = expected().getAsJsonObject(file);
        Collected found = Collected.from(FIXTURES.resolve(file));

        assertThat(found.unreadable).isEmpty();
        assertThat(found.markers).isEqualTo(Lists.transform(objects(expected, "markers"), DialectsTest::marker));
        assertThat(found.grids).zipSatisfy(objects(expected, "grids"), DialectsTest::assertGrid);
    }

    @ParameterizedTest
    @MethodSource("files")
    void exportsEveryMarkerInAFormThatTheGameReads(String file, @TempDir Path folder) {
        MapFile map = MapFile.inMemory();
        map.importFrom(List.of(HmapFile.at(FIXTURES.resolve(file))), ImportOptions.DEFAULT);
        map.snapshot().exportTo(folder.resolve(file), ExportOptions.ALL);

        assertThat(Lists.transform(Collected.from(folder.resolve(file)).markers, SourceMarker::style))
                .isEqualTo(Lists.transform(
                        Collected.from(FIXTURES.resolve(file)).markers,
                        marker -> MarkerCodec.portable(marker.style())));
    }

    @ParameterizedTest
    @MethodSource("files")
    void aRoundTripNeitherDoublesAMarkerNorBringsOneBack(String file, @TempDir Path folder) {
        HmapFile original = HmapFile.at(FIXTURES.resolve(file));
        HmapFile exported = HmapFile.at(folder.resolve(file));
        MapFile map = MapFile.inMemory();
        map.importFrom(List.of(original), ImportOptions.DEFAULT);
        int markers =
                map.snapshot().exportTo(folder.resolve(file), ExportOptions.ALL).markers();

        assertThat(map.importFrom(List.of(exported), ImportOptions.DEFAULT).changed())
                .isFalse();
        map.snapshot()
                .markers()
                .forEach(located -> map.removeMarker(located.marker().id()));
        assertThat(map.importFrom(List.of(exported), ImportOptions.DEFAULT).changed())
                .isFalse();
        for (List<HmapFile> both : List.of(List.of(original, exported), List.of(exported, original))) {
            MapFile merged = MapFile.inMemory();
            merged.importFrom(both, ImportOptions.DEFAULT);
            assertThat(merged.snapshot().markerCount()).isEqualTo(markers);

            MapFile inTurn = MapFile.inMemory();
            inTurn.importFrom(both.subList(0, 1), ImportOptions.DEFAULT);
            inTurn.snapshot()
                    .markers()
                    .forEach(located -> inTurn.removeMarker(located.marker().id()));
            inTurn.importFrom(both.subList(1, 2), ImportOptions.DEFAULT);
            assertThat(inTurn.snapshot().markers()).isEmpty();
        }
    }

    private static void assertGrid(SourceGrid found, JsonObject expected) {
        assertThat(List.<Object>of(found.id().value(), found.segment(), found.x(), found.y(), found.time()))
                .containsExactly(
                        id(expected, "id"),
                        id(expected, "segment"),
                        number(expected, "x"),
                        number(expected, "y"),
                        expected.get("mtime").getAsLong());
        Grid grid = found.content().get();
        String names = IntStream.range(0, Grid.TILES)
                .mapToObj(i -> grid.tileset(i).name())
                .collect(joining("\n"));
        assertThat(Hashing.sha256().hashString(names, UTF_8))
                .hasToString(expected.get("tilesSha256").getAsString());
        if (expected.has("palette")) {
            assertThat(grid.palette())
                    .isEqualTo(Lists.transform(
                            objects(expected, "palette"),
                            entry -> new Tileset(ref(entry, "name", "version"), number(entry, "prio"))));
        }
        for (JsonElement element : expected.getAsJsonArray("samples")) {
            JsonArray sample = element.getAsJsonArray();
            int index = Grid.index(sample.get(0).getAsInt(), sample.get(1).getAsInt());
            assertThat(grid.heights().at(index)).isCloseTo(sample.get(3).getAsFloat(), within(0.001f));
        }
        assertThat(grid.overlays()).zipSatisfy(objects(expected, "overlays"), (overlay, entry) -> {
            assertThat(overlay.ref()).isEqualTo(ref(entry, "name", "version"));
            assertThat(overlay.tiles().cardinality()).isEqualTo(number(entry, "count"));
        });
    }

    private static SourceMarker marker(JsonObject marker) {
        int rgba = marker.has("rgba")
                ? marker.getAsJsonArray("rgba").asList().stream()
                        .mapToInt(JsonElement::getAsInt)
                        .reduce(0, (high, low) -> high << 8 | low)
                : -1;
        String kind = marker.get("kind").getAsString();
        MarkerStyle style = switch (kind) {
            case "placed" -> new Flag(rgba, marker.get("showInWorld").getAsBoolean());
            case "icon" ->
                new Icon(
                        ref(marker, "icon", "iconVersion"),
                        id(marker, "objectId"),
                        HexFormat.of().parseHex(marker.get("dataHex").getAsString()));
            default ->
                new ForkIcon(
                        kind.equals("linked") ? ForkKind.ENTRANCE : ForkKind.valueOf(Ascii.toUpperCase(kind)),
                        Color.ofRgba(rgba),
                        ref(marker, "icon", "iconVersion"));
        };
        return new SourceMarker(
                id(marker, "segment"),
                number(marker, "tileX"),
                number(marker, "tileY"),
                marker.get("name").getAsString(),
                style);
    }

    private static List<JsonObject> objects(JsonObject parent, String key) {
        return Lists.transform(parent.getAsJsonArray(key).asList(), JsonElement::getAsJsonObject);
    }

    private static ResourceRef ref(JsonObject parent, String name, String version) {
        return new ResourceRef(parent.get(name).getAsString(), number(parent, version));
    }

    private static long id(JsonObject parent, String key) {
        return HexFormat.fromHexDigitsToLong(parent.get(key).getAsString());
    }

    private static int number(JsonObject parent, String key) {
        return parent.get(key).getAsInt();
    }
}
