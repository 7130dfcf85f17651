package cairn.mapfile.segment;

import static cairn.mapfile.query.Landscape.GRASS;
import static cairn.mapfile.query.Landscape.idOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.query.Landscape;
import cairn.mapfile.share.Sharing;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SegmentCatalogTest {
    private static final Grid MINE = Grid.filled("gfx/tiles/mine", 0);

    @AutoClose
    private final MapFile map = new Landscape()
            .square(0, 9, GRASS)
            .flag("Home", 110, 120)
            .inSegment(2)
            .square(0, 1, "gfx/tiles/cave")
            .inSegment(3)
            .grid(5, 5, MINE)
            .flag("Silver", 510, 510)
            .inSegment(4)
            .square(-1, 1, "gfx/tiles/nil")
            .grid(0, 0, "gfx/tiles/boards")
            .inSegment(5)
            .grid(0, 0, GRASS)
            .inSegment(6)
            .square(0, 2, "gfx/tiles/mine")
            .toMap();

    @BeforeEach
    void addEntrances() {
        map.edit(editor -> {
            editor.addEntrance(new Place(idOf(1, 1, 1), 15, 20), new Place(idOf(2, 0, 0), 5, 7));
            editor.addEntrance(new Place(idOf(3, 5, 5), 0, 0), new Place(idOf(2, 1, 1), 50, 50));
            editor.addEntrance(new Place(idOf(1, 1, 1), 0, 0), new Place(idOf(4, 0, 0), 50, 50));
        });
    }

    @Test
    void kindsComeFromTheGroundAndTitlesFromWhatIsThere() {
        SegmentCatalog catalog = catalog();
        List<SegmentId> ids = List.of(id(1, 0), id(2, 0), id(3, 5), id(4, 0), id(5, 0), id(6, 0));

        assertThat(ids)
                .map(catalog::title)
                .containsExactly(
                        "Surface",
                        "Cave under Home",
                        "Cave with Silver",
                        "Interior near Home",
                        "Surface with grass",
                        "Cave " + id(6, 0));
        assertThat(catalog.cavesUnder(id(1, 0))).containsExactly(id(2, 0), id(3, 5));
    }

    @Test
    void aSharedTitleNamesNoMarkerThatIsLeftOut() {
        SegmentCatalog shared =
                Sharing.DEFAULT.withoutOwnMarkers().applyTo(map.snapshot()).catalog();

        assertThat(shared.title(id(2, 0)) + shared.title(id(3, 5))).doesNotContain("Home", "Silver");
    }

    @Test
    void aNameAndThePlacementOutliveAJoin() {
        SegmentId before = id(3, 5);
        map.edit(editor -> editor.nameSegment(before, "Deep  Mine"));
        assertThat(silverOnTheSurface()).isEqualTo(new SegmentTile(id(1, 0), 270, 273));

        new Landscape()
                .grid(idOf(3, 5, 5), 0, 0, MINE)
                .grid(idOf(6, 0, 0), 1, 0, MINE)
                .addTo(map);

        assertThat(id(3, 5)).isNotEqualTo(before);
        assertThat(silverOnTheSurface()).isEqualTo(new SegmentTile(id(1, 0), 270, 273));
        assertThat(List.of(" deep mine", before.toString()))
                .allMatch(typed -> catalog().find(typed).id().equals(id(6, 0)));
        assertThatThrownBy(() -> catalog().find("Deep")).hasMessageContaining("no segment \"Deep\"");
    }

    @Test
    void mostEntrancesDecideWhereTheyDisagree() {
        map.edit(editor -> {
            editor.addEntrance(new Place(idOf(1, 9, 9), 0, 0), new Place(idOf(6, 0, 0), 0, 0));
            editor.addEntrance(new Place(idOf(1, 3, 3), 0, 0), new Place(idOf(6, 1, 1), 0, 0));
            editor.addEntrance(new Place(idOf(1, 4, 4), 0, 0), new Place(idOf(6, 2, 2), 0, 0));
        });

        assertThat(catalog().originOnSurface(id(6, 0))).contains(new SegmentTile(id(1, 0), 200, 200));
        assertThat(catalog().layout().place(new SegmentTile(id(5, 0), 0, 0), id(1, 0)))
                .isEmpty();
    }

    private SegmentTile silverOnTheSurface() {
        SegmentTile silver =
                map.snapshot().resolve(new Place(idOf(3, 5, 5), 10, 10)).orElseThrow();
        return catalog().layout().place(silver, id(1, 0)).orElseThrow();
    }

    private SegmentCatalog catalog() {
        return SegmentCatalog.of(map.snapshot());
    }

    private SegmentId id(int segment, int diagonal) {
        return map.snapshot()
                .locate(idOf(segment, diagonal, diagonal))
                .orElseThrow()
                .segment();
    }
}
