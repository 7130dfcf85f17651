package cairn.session.internal.client;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Overlay;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.grid.Tileset;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.session.internal.wire.Vectors;
import cairn.session.protocol.Event;
import com.google.common.collect.Iterables;
import com.google.common.hash.Hashing;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GridVectorsTest {
    private final ScriptedNetwork stage = ScriptedNetwork.connected(false);

    static Stream<Named<JsonObject>> vectors() {
        return Vectors.cases("map");
    }

    @ParameterizedTest
    @MethodSource("vectors")
    void decodesAsTheOfficialClientDoes(JsonObject vector) {
        IntStream.of(10, 11, 20, 21).forEach(id -> stage.peer().define(id, "id/" + id));
        for (JsonElement hex : vector.getAsJsonArray("payloads")) {
            byte[] payload = Vectors.hex(hex.getAsString());
            var in = new ByteReader(payload);
            stage.connection.requestGrid(new SessionGrid(in.i32(), in.i32()));
            stage.tick();
            stage.peer().grid(payload);
        }
        if (vector.has("rejected")) {
            stage.peer().tell(0, "err", "still here");
            assertThat(stage.events()).containsExactly(new Event.Notice("still here", true));
        } else {
            assertDecoded(Iterables.getLast(stage.events(Event.GridArrived.class)), vector.getAsJsonObject("decoded"));
        }
    }

    private static void assertDecoded(Event.GridArrived arrived, JsonObject expected) {
        Grid grid = arrived.grid();
        assertThat("[" + arrived.at().x() + "," + arrived.at().y() + "]")
                .isEqualTo(expected.get("grid").toString());
        assertThat(arrived.id()).hasToString(expected.get("id").getAsString());

        var ids = new HashMap<ResourceRef, Integer>();
        expected.getAsJsonObject("tilesets")
                .asMap()
                .forEach((id, resource) -> ids.put(refOf(resource.getAsJsonObject()), Integer.valueOf(id)));
        assertThat(sha256((out, i) -> out.u16(ids.get(grid.tileset(i).ref()))))
                .isEqualTo(expected.get("tilesSha256").getAsString());
        assertThat(sha256((out, i) -> out.f32(grid.heights().at(i))))
                .isEqualTo(expected.get("heightsSha256").getAsString());

        // A priority is the tileset's number or, where the numbers do not fit a byte, its rank.
        List<Integer> numbers =
                grid.palette().stream().map(tileset -> ids.get(tileset.ref())).toList();
        assertThat(numbers).isSorted();
        assertThat(grid.palette())
                .extracting(Tileset::priority)
                .isEqualTo(Collections.max(numbers) < 256 ? numbers : List.of(0, 1));

        List<JsonObject> overlays =
                expected.get("overlays").isJsonNull() ? List.of() : Vectors.list(expected.get("overlays"));
        assertThat(grid.overlays().stream()
                        .collect(toMap(Overlay::ref, overlay -> sha256((out, i) -> out.u8(overlay.covers(i) ? 1 : 0)))))
                .isEqualTo(overlays.stream()
                        .collect(toMap(
                                GridVectorsTest::refOf,
                                overlay -> overlay.get("sha256").getAsString())));
    }

    private static ResourceRef refOf(JsonObject resource) {
        JsonArray named = resource.getAsJsonArray("res");
        return named == null
                ? new ResourceRef("id/" + resource.get("resid"), 1)
                : new ResourceRef(named.get(0).getAsString(), named.get(1).getAsInt());
    }

    private static String sha256(ObjIntConsumer<ByteWriter> tile) {
        var out = new ByteWriter();
        IntStream.range(0, Grid.TILES).forEach(i -> tile.accept(out, i));
        return Hashing.sha256().hashBytes(out.toByteArray()).toString();
    }
}
