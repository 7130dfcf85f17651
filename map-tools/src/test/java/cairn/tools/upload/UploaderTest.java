package cairn.tools.upload;

import static cairn.tools.village.TestWorld.CLAY;
import static cairn.tools.village.TestWorld.FLAG;
import static cairn.tools.village.TestWorld.area;
import static cairn.tools.village.TestWorld.id;
import static cairn.tools.village.TestWorld.place;
import static cairn.tools.village.TestWorld.update;
import static cairn.tools.village.TestWorld.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.MapFile;
import cairn.mapfile.Progress;
import cairn.mapfile.coord.Place;
import cairn.mapfile.palette.Artwork;
import cairn.tools.upload.MockMapper.Cell;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class UploaderTest {
    @TempDir
    Path folder;

    @AutoClose
    private final MockMapper server = new MockMapper();

    private final MapFile map = MapFile.inMemory();

    UploaderTest() throws IOException {}

    private Uploader uploader(Optional<Artwork> art) {
        return new Uploader(MapperAddress.parse(server.address() + "/ "), folder.resolve("log"), art);
    }

    private UploadReport upload() {
        return uploader(Optional.of(GridPictureTest.ART)).send(map.snapshot(), Progress.NONE);
    }

    private Cell cell(int x, int y) {
        return Objects.requireNonNull(server.grids.get(Long.toString(id(x, y).value())));
    }

    @Test
    void groundArrivesAsOneMapWithAPictureOfEachGridAndOnlyOnce() {
        update(map, area("field", 0, 0, 10, 7, 0));
        update(map, area("tail", 7, 3, 6, 1, 0));

        assertThat(upload()).isEqualTo(new UploadReport(70, 70, 0, 3, 0));

        assertThat(server.mapCount()).isOne();
        assertThat(cell(9, 6))
                .isEqualTo(new Cell(
                        cell(0, 0).map(), cell(0, 0).x() + 9, cell(0, 0).y() + 6));
        assertThat(server.pictures.values())
                .hasSize(70)
                .allMatch(png -> png.getWidth() == 100 && png.getHeight() == 100);
        assertThat(Collections.frequency(server.calls, "gridUpdate")).isLessThan(25);
        server.calls.clear();
        assertThat(upload().isEmpty()).isTrue();
        assertThat(server.calls).containsExactly("checkVersion?version=4");
    }

    @Test
    void picturesWaitUntilTheGamesImagesAreAtHand() {
        walk(map, 0, 0);

        assertThat(uploader(Optional.empty()).send(map.snapshot(), Progress.NONE))
                .isEqualTo(new UploadReport(9, 0, 0, 0, 9));
        assertThat(upload().pictures()).isEqualTo(9);
    }

    @Test
    void aWalkThatJoinsTwoSegmentsJoinsTheServersMaps() {
        Uploader uploader = uploader(Optional.empty());
        for (int x : List.of(0, 6, 1, 2, 3, 4)) {
            walk(map, x, 0);
            uploader.send(map.snapshot(), Progress.NONE);
        }

        assertThat(server.mapCount()).isOne();
        assertThat(cell(7, 0).x() - cell(-1, 0).x()).isEqualTo(8);
    }

    @Test
    void secretsAndPrivateFlagsStayIn() {
        update(map, area("field", 0, 0, 20, 3, 0));
        map.edit(editor ->
                editor.addSecret(editor.addMarker("Base", FLAG, place(19, 1)).id(), 10));
        map.addMarker("Beside the base", CLAY, new Place(id(19, 1), 11, 20));
        map.addMarker("Private", FLAG, place(0, 0));
        map.addMarker("Åsa's \"pit\"", CLAY, new Place(id(0, 0), 110, 20));
        map.shareMarkers(List.of(map.addMarker("Gate", FLAG, place(2, 0)).id()), true);

        upload();
        uploader(Optional.empty())
                .sendPositions(
                        map.snapshot(),
                        List.of(
                                new CharacterPosition(
                                        5,
                                        "Out",
                                        map,
                                        map.snapshot().resolve(place(1, 1)).orElseThrow()),
                                new CharacterPosition(
                                        6,
                                        "At home",
                                        map,
                                        map.snapshot().resolve(place(19, 1)).orElseThrow())));

        assertThat(server.grids).doesNotContainKey(Long.toString(id(19, 1).value()));
        assertThat(JsonParser.parseString(server.markers.toString()))
                .isEqualTo(JsonParser.parseString("""
                [{"name": "Åsa's \\"pit\\"", "gridID": "%d", "x": 10, "y": 20, "type": "shared", "id": -7, "image": "gfx/terobjs/mm/claypit"},
                 {"name": "Gate", "gridID": "%d", "x": 10, "y": 20, "type": "player", "color": "ff00ff00"}]
                """.formatted(id(1, 0).value(), id(2, 0).value())));
        assertThat(server.positions)
                .containsExactly(
                        JsonParser.parseString("""
                {"5": {"name": "Out", "type": "player", "gridID": "%d", "coords": {"x": 10, "y": 20}}}
                """.formatted(id(1, 1).value())).getAsJsonObject());
    }

    @Test
    void whatAFailingServerMissedGoesNextTime() {
        update(map, area("field", 0, 0, 5, 3, 0));
        server.script.addAll(List.of(200, 200, 200, 429, 200, 500));

        assertThatThrownBy(this::upload).hasMessageContaining("status 500").hasMessageNotContaining(MockMapper.TOKEN);
        assertThat(server.pictures).hasSize(2);
        upload();

        assertThat(server.pictures).hasSize(15);
    }

    @Test
    void aRedirectIsNotFollowed() {
        server.script.add(301);

        assertThatThrownBy(this::upload).hasMessageContaining("redirects");
        assertThat(server.calls).hasSize(1);
    }
}
