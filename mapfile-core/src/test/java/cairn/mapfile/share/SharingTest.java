package cairn.mapfile.share;

import static cairn.mapfile.query.Landscape.GRASS;
import static cairn.mapfile.query.Landscape.idOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.GridEntry;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.palette.Color;
import cairn.mapfile.query.Landscape;
import cairn.mapfile.query.MarkerNames;
import java.util.List;
import org.junit.jupiter.api.Test;

class SharingTest {
    private final Grid grass = Grid.filled(GRASS, 0);

    @Test
    void everyLevelIsAsIfTheHiddenGridsHadNeverBeenExplored() {
        try (MapFile whole = new Landscape().hills(-3, 3).flag("Home", 95, 50).toMap();
                MapFile holed =
                        new Landscape().hills(-3, 3).without(0, 0).without(1, 0).toMap()) {
            MapSnapshot map = whole.snapshot();
            SharedView view = Sharing.EVERYTHING.hiding("Home", 5).applyTo(map);

            assertThat(view.hiddenGrids()).isEqualTo(2);
            for (int level = 0; level <= CellKey.MAX_LEVEL; level++) {
                for (var entry : map.entries(map.segments().get(0).id())) {
                    CellKey key = CellKey.containing(entry.at(), level);
                    assertThat(map.cell(key).value())
                            .as("stored with the secret in it")
                            .isPresent();
                    assertThat(view.cell(key))
                            .isEqualTo(holed.snapshot().cell(key).value());
                    assertThat(view.fingerprint(key).isPresent())
                            .isEqualTo(view.cell(key).isPresent());
                }
            }
        }
    }

    @Test
    void theRadiusIsACircleThatIncludesItsRim() {
        try (MapFile map = new Landscape().hills(-1, 1).flag("Home", 2, 3).toMap()) {
            assertThat(List.of(0, 2, 3, 4, 5))
                    .map(radius -> Sharing.EVERYTHING
                            .hiding("Home", radius)
                            .applyTo(map.snapshot())
                            .hiddenGrids())
                    .containsExactly(1, 1, 2, 3, 4);
            assertThat(Sharing.EVERYTHING
                            .hiding("Home", Integer.MAX_VALUE)
                            .applyTo(map.snapshot())
                            .segments())
                    .isEmpty();
        }
    }

    @Test
    void everyMarkerOfTheNameHidesItsGroundHoweverTheNameIsTyped() {
        Landscape land = new Landscape().grid(0, 0, GRASS).grid(1, 0, GRASS);
        land.flag("Große Hütte", 50, 50).icon("Well", "well", 10, 10).icon("Cave", "cave", 150, 50);
        land.inSegment(2).grid(0, 0, GRASS).flag("große  hütte ", 50, 50);
        try (MapFile map = land.toMap()) {
            SharedView view =
                    Sharing.EVERYTHING.hiding(" GROSSE HU\u0308TTE", 0).applyTo(map.snapshot());

            assertThat(view.segments()).singleElement().satisfies(left -> {
                assertThat(left.gridCount()).isEqualTo(1);
                assertThat(left.bounds()).isEqualTo(new GridBounds(1, 0, 1, 0));
            });
            assertThat(names(view)).containsExactly("Cave");
        }
    }

    @Test
    void aMisspeltNameIsRefused() {
        try (MapFile map =
                new Landscape().grid(0, 0, GRASS).flag("Home base", 5, 5).toMap()) {
            assertThatThrownBy(() -> Sharing.EVERYTHING.hiding("home", 9).applyTo(map.snapshot()))
                    .isInstanceOf(MapException.class)
                    .hasMessage("no marker is named \"home\"; did you mean \"Home base\"?");
        }
    }

    @Test
    void oneOfTwoNamesakesIsNamedByItsId() {
        try (MapFile map = new Landscape()
                .grid(0, 0, GRASS)
                .flag("Mine", 5, 5)
                .flag("mine", 9, 9)
                .toMap()) {
            var second = map.snapshot().markers().get(1);
            String id = "#" + second.marker().id();

            assertThatThrownBy(() -> MarkerNames.one(map.snapshot(), "MINE")).hasMessageContaining(id);
            assertThat(MarkerNames.one(map.snapshot(), id)).isEqualTo(second);
        }
    }

    @Test
    void ownMarkersAreAllButTheGames() {
        try (MapFile map = new Landscape()
                .grid(0, 0, GRASS)
                .flag("Stash", 5, 5)
                .icon("Cave", "cave", 9, 9)
                .toMap()) {
            MarkerStyle custom =
                    new MarkerStyle.ForkIcon(MarkerStyle.ForkKind.CUSTOM, Color.WHITE, new ResourceRef("radar/x", 1));
            map.addMarker("Truffles", custom, new Place(Landscape.idOf(1, 0, 0), 1, 1));

            assertThat(names(Sharing.EVERYTHING.applyTo(map.snapshot()))).hasSize(3);
            assertThat(names(Sharing.EVERYTHING.withoutOwnMarkers().applyTo(map.snapshot())))
                    .containsExactly("Cave");
            assertThat(names(Sharing.EVERYTHING
                            .withoutMarkers()
                            .withoutOwnMarkers()
                            .applyTo(map.snapshot())))
                    .isEmpty();
        }
    }

    private static List<String> names(SharedView view) {
        return view.markers().stream().map(each -> each.marker().name()).toList();
    }

    @Test
    void groundThatAnImportPutInALinkedSegmentIsHiddenToo() {
        Landscape apart = new Landscape().grid(0, 0, grass).grid(1, 0, grass);
        apart.inSegment(2).grid(0, 0, grass).flag("Home", 10, 50).inSegment(3).grid(7, 7, grass);
        Landscape bridge = new Landscape().inSegment(9).grid(idOf(1, 0, 0), 0, 0, grass);
        bridge.grid(idOf(1, 1, 0), 1, 0, grass).grid(2, 0, grass).grid(3, 0, grass);
        bridge.grid(idOf(2, 0, 0), 4, 0, grass).flag("Next door", 390, 50);
        try (MapFile map = apart.toMap()) {
            map.importFrom(List.of(bridge), ImportOptions.DEFAULT);
            SharedView view = Sharing.EVERYTHING.hiding("Home", 50).applyTo(map.snapshot());

            assertThat(map.snapshot().segments()).hasSize(3);
            assertThat(view.segments().stream().flatMap(segment -> view.entries(segment.id()).stream()))
                    .map(GridEntry::id)
                    .containsExactlyInAnyOrder(idOf(1, 0, 0), idOf(1, 1, 0), idOf(9, 2, 0), idOf(3, 7, 7));
            assertThat(names(view)).isEmpty();

            map.undo();
            assertThat(map.snapshot().links()).isEmpty();
        }
    }

    @Test
    void aLinkIsKeptOnceEvenIfItBringsNoGroundAndOutlivesItsImportUnderWalkedGround() {
        Landscape apart = homeAndANeighbourApart();
        Landscape seam = new Landscape().grid(idOf(1, 0, 0), 7, 1, grass).grid(idOf(2, 5, 5), 8, 1, grass);
        try (MapFile map = apart.toMap()) {
            Sharing sharing = Sharing.EVERYTHING.hiding("Home", 50);
            map.importFrom(List.of(seam), ImportOptions.DEFAULT);
            assertThat(sharing.applyTo(map.snapshot()).hiddenGrids()).isEqualTo(2);
            assertThat(map.importFrom(List.of(seam), ImportOptions.DEFAULT).changed())
                    .isFalse();

            map.record(List.of(new LiveGrid(new SessionGrid(0, 0), idOf(1, 0, 0), grass)), tileset -> false, true);
            map.undo();

            assertThat(sharing.applyTo(map.snapshot()).hiddenGrids()).isEqualTo(2);
        }
    }

    @Test
    void aWrongLinkDoesNotShadowTheRightOneNorAnUndoForgetIt() {
        Landscape apart = homeAndANeighbourApart();
        Landscape wrong = new Landscape().grid(idOf(1, 0, 0), 0, 0, grass).grid(idOf(2, 5, 5), 40, 0, grass);
        Landscape right = new Landscape().grid(idOf(1, 0, 0), 0, 0, grass).grid(idOf(2, 5, 5), 1, 0, grass);
        Sharing sharing = Sharing.EVERYTHING.hiding("Home", 50);
        try (MapFile disputed = apart.toMap();
                MapFile parted = right.addTo(apart.toMap())) {
            disputed.importFrom(List.of(wrong, right), ImportOptions.DEFAULT);
            parted.record(List.of(new LiveGrid(new SessionGrid(0, 0), idOf(1, 0, 0), grass)), tileset -> false, true);
            parted.undo();

            assertThat(List.of(disputed.snapshot(), parted.snapshot())).allSatisfy(map -> {
                assertThat(map.segments()).hasSize(2);
                assertThat(sharing.applyTo(map).hiddenGrids()).isEqualTo(2);
            });
        }
    }

    @Test
    void aMarkerWhoseSegmentWasUndoneIsRefused() {
        try (MapFile map = new Landscape().grid(0, 0, GRASS).flag("Home", 5, 5).toMap()) {
            Marker home = map.snapshot().markers().get(0).marker();
            map.editMarker(home.id(), "Mine", home.style(), home.place());
            map.undo();
            new Landscape().grid(1, 0, GRASS).addTo(map);

            assertThatThrownBy(() -> Sharing.EVERYTHING.hiding("Mine", 500).applyTo(map.snapshot()))
                    .hasMessageContaining("its ground was undone");
        }
    }

    private Landscape homeAndANeighbourApart() {
        return new Landscape().grid(0, 0, grass).inSegment(2).grid(5, 5, grass).flag("Home", 510, 550);
    }
}
