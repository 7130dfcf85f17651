package cairn.mapfile.share;

import static cairn.mapfile.query.Landscape.GRASS;
import static cairn.mapfile.query.Landscape.idOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.GridEntry;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Overlay;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.hmap.HmapFile;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.palette.Color;
import cairn.mapfile.query.Circle;
import cairn.mapfile.query.Landscape;
import cairn.mapfile.query.MarkerNames;
import cairn.mapfile.share.WithheldSegment.Reason;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharingTest {
    private static final String MINE = "gfx/tiles/mine";

    private final Grid grass = Grid.filled(GRASS, 0);

    @Test
    void everyLevelIsAsIfTheHiddenGridsHadNeverBeenExplored() {
        try (MapFile whole = unclaimedHills(Set.of()).flag("Home", 95, 50).toMap()) {
            MapSnapshot map = whole.snapshot();
            SharedView view = Sharing.DEFAULT.hiding("Home", 5).applyTo(map);
            Set<GridId> hidden = hiddenIn(map, view);
            assertThat(hidden).contains(idOf(1, 0, 0), idOf(1, 1, 0)).hasSize(view.hiddenGrids());

            try (MapFile holed = unclaimedHills(hidden).toMap()) {
                for (int level = 0; level <= CellKey.MAX_LEVEL; level++) {
                    for (GridEntry entry : map.entries(map.segments().get(0).id())) {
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
    }

    private static Landscape unclaimedHills(Set<GridId> without) {
        Landscape land = new Landscape();
        for (int i = 0; i < 49; i++) {
            if (!without.contains(idOf(1, i % 7 - 3, i / 7 - 3))) {
                land.grid(i % 7 - 3, i / 7 - 3, Landscape.hills(i).withOverlays(List.of()));
            }
        }
        return land;
    }

    private static Set<GridId> hiddenIn(MapSnapshot map, SharedView view) {
        return map.segments().stream()
                .flatMap(segment -> map.entries(segment.id()).stream())
                .filter(entry -> !view.shows(entry))
                .map(GridEntry::id)
                .collect(Collectors.toSet());
    }

    @Test
    void theHoleCoversTheRadiusAndIsOffCentreInNoOneDirection() {
        Random random = new Random(1);
        Set<List<Double>> directions = new HashSet<>();
        try (MapFile file = new Landscape().square(-9, 9, GRASS).toMap()) {
            MapSnapshot map = file.snapshot();
            for (int trial = 0; trial < 40; trial++) {
                Place place = new Place(idOf(1, trial % 3, 0), random.nextInt(100), random.nextInt(100));
                int radius = 200 + random.nextInt(100);
                SegmentTile secret = map.resolve(place).orElseThrow();
                SharedView view = Sharing.DEFAULT
                        .hiding(List.of(new HiddenPlace("", place, radius, false)))
                        .applyTo(map);
                List<SegmentGrid> hole = map.entries(secret.segment()).stream()
                        .filter(entry -> !view.shows(entry))
                        .map(GridEntry::at)
                        .toList();
                double dx = hole.stream()
                        .mapToInt(at -> at.corner().x() + 50 - secret.x())
                        .average()
                        .orElseThrow();
                double dy = hole.stream()
                        .mapToInt(at -> at.corner().y() + 50 - secret.y())
                        .average()
                        .orElseThrow();

                assertThat(view.entries(secret.segment()))
                        .noneMatch(entry -> new Circle(secret, radius).touches(entry.at()));
                assertThat(Math.hypot(dx, dy)).isBetween(50.0, 200.0);
                directions.add(List.of(Math.signum(dx), Math.signum(dy)));
            }
        }
        assertThat(directions).hasSizeGreaterThanOrEqualTo(4);
    }

    @Test
    void everyMarkerOfTheNameHidesItsGroundHoweverTheNameIsTyped() {
        Landscape land = new Landscape().grid(0, 0, GRASS).grid(9, 0, GRASS).grid(19, 0, GRASS);
        land.flag("Große Hütte", 50, 50).icon("Well", "well", 10, 10).icon("Cave", "cave", 950, 50);
        try (MapFile map = land.flag("große  hütte ", 1950, 50).toMap()) {
            SharedView view = Sharing.DEFAULT.hiding(" GROSSE HU\u0308TTE", 0).applyTo(map.snapshot());

            assertThat(view.segments()).singleElement().satisfies(left -> {
                assertThat(left.gridCount()).isEqualTo(1);
                assertThat(left.bounds()).isEqualTo(new GridBounds(9, 0, 9, 0));
            });
            assertThat(names(view)).containsExactly("Cave");
            assertThat(Sharing.DEFAULT
                            .hiding("Well", Integer.MAX_VALUE)
                            .applyTo(map.snapshot())
                            .segments())
                    .isEmpty();
        }
    }

    @Test
    void aSecretNeedsNoOptionAndHoldsWhereItsMarkerWasAndIs(@TempDir Path folder) {
        try (MapFile map =
                new Landscape().square(0, 15, GRASS).flag("Home", 50, 50).toMap()) {
            Marker home = MarkerNames.one(map.snapshot(), "Home").marker();
            map.edit(editor -> editor.addSecret(home.id(), 0));
            map.editMarker(home.id(), "Moved", home.style(), new Place(idOf(1, 12, 12), 5, 5));
            SharedView view = Sharing.DEFAULT.applyTo(map.snapshot());

            assertThat(hiddenIn(map.snapshot(), view))
                    .contains(idOf(1, 0, 0), idOf(1, 12, 12))
                    .doesNotContain(idOf(1, 6, 6));
            assertThat(view.markers()).isEmpty();
            assertThat(List.of(ExportOptions.ALL, ExportOptions.ALL.withSecrets()))
                    .map(options -> map.snapshot()
                            .exportTo(folder.resolve("out.hmap"), options)
                            .grids())
                    .containsExactly(256 - view.hiddenGrids(), 256);
            assertThat(Sharing.DEFAULT.withSecrets().applyTo(map.snapshot()).summary())
                    .isEmpty();
        }
    }

    @Test
    void aSegmentGoesOutOnlyIfItIsPlacedClearOrShared() {
        Landscape land = new Landscape().square(0, 15, GRASS).flag("Home", 50, 50);
        for (int cave = 2; cave <= 5; cave++) {
            land.inSegment(cave).grid(0, 0, MINE).grid(9, 0, MINE);
        }
        try (MapFile map = land.toMap()) {
            SegmentId shared =
                    map.snapshot().locate(idOf(5, 0, 0)).orElseThrow().segment();
            map.edit(editor -> {
                editor.addEntrance(new Place(idOf(1, 0, 0), 9, 9), new Place(idOf(2, 0, 0), 9, 9));
                editor.addEntrance(new Place(idOf(1, 12, 12), 9, 9), new Place(idOf(3, 0, 0), 9, 9));
                editor.addEntrance(new Place(idOf(2, 0, 0), 20, 20), new Place(idOf(5, 0, 0), 20, 20));
                editor.shareSegment(shared, true);
            });
            SharedView view = Sharing.DEFAULT.hiding("Home", 50).applyTo(map.snapshot());

            assertThat(view.withheldSegments())
                    .map(WithheldSegment::reason)
                    .containsExactlyInAnyOrder(Reason.NEAR_SECRET, Reason.UNPLACED);
            assertThat(hiddenIn(map.snapshot(), view))
                    .contains(idOf(2, 9, 0), idOf(4, 0, 0), idOf(5, 0, 0))
                    .doesNotContain(idOf(3, 0, 0), idOf(5, 9, 0));
            assertThat(view.entrancesFrom(view.segments().get(0).id())).hasSize(1);
            assertThat(view.summary()).hasSize(3);
            assertThat(Sharing.DEFAULT
                            .withoutOwnMarkers()
                            .applyTo(map.snapshot())
                            .entrancesFrom(shared))
                    .isEmpty();
        }
    }

    @Test
    void aSecretInACaveHidesTheSurfaceAboveIt() {
        Landscape land = new Landscape().square(0, 15, GRASS);
        try (MapFile map =
                land.inSegment(2).square(0, 9, MINE).flag("Vault", 950, 950).toMap()) {
            map.edit(editor -> editor.addEntrance(new Place(idOf(1, 2, 2), 0, 0), new Place(idOf(2, 0, 0), 0, 0)));

            assertThat(hiddenIn(
                            map.snapshot(), Sharing.DEFAULT.hiding("Vault", 0).applyTo(map.snapshot())))
                    .contains(idOf(1, 11, 11), idOf(2, 0, 0))
                    .doesNotContain(idOf(1, 2, 2));
        }
    }

    @Test
    void theClaimAroundASecretIsTakenOffAcrossGapsAndOwnersAndNoOtherIs(@TempDir Path folder) {
        Landscape land = new Landscape().flag("Home", 50, 50);
        for (int x = 0; x < 20; x++) {
            land.grid(x, 0, x < 12 || x > 16 ? covered(x < 5 ? "vlg-f" : "vlg-o", "prov/1") : covered("prov/1"));
        }
        try (MapFile map = land.without(7, 0).without(8, 0).toMap()) {
            MapSnapshot before = map.snapshot();
            SharedView view = Sharing.DEFAULT.hiding("Home", 0).applyTo(before);
            Path file = folder.resolve("out.hmap");
            before.exportTo(file, view.restrict(ExportOptions.ALL));

            try (MapFile friend = MapFile.inMemory()) {
                friend.importFrom(List.of(HmapFile.at(file)), ImportOptions.DEFAULT);
                assertThat(List.of(4, 6, 9, 11, 17))
                        .map(x -> friend.snapshot()
                                .grid(idOf(1, x, 0))
                                .orElseThrow()
                                .overlays()
                                .size())
                        .containsExactly(1, 1, 1, 1, 2);
            }
            CellKey far = CellKey.containing(before.locate(idOf(1, 4, 0)).orElseThrow(), 3);
            assertThat(view.cell(far).orElseThrow().grid().overlays()).hasSize(1);
            assertThat(map.importFrom(List.of(HmapFile.at(file)), ImportOptions.DEFAULT.withUpdate(true))
                            .refreshed())
                    .as("the keeper's own grids that his export replaces")
                    .isZero();
        }
    }

    private Grid covered(String... overlays) {
        BitSet all = new BitSet();
        all.set(0, Grid.TILES);
        return grass.withOverlays(Stream.of(overlays)
                .map(name -> Overlay.of(new ResourceRef("gfx/tiles/overlay/" + name, 1), all))
                .toList());
    }

    @Test
    void anotherMapsSecretIsPlacedByAnyGridInCommon() {
        Landscape friend = new Landscape().grid(idOf(1, 9, 9), 109, 9, grass).grid(new GridId(77), 101, 0, grass);
        try (MapFile keeper = new Landscape()
                        .grid(0, 0, GRASS)
                        .grid(9, 9, GRASS)
                        .flag("Home", 90, 50)
                        .toMap();
                MapFile merged = friend.toMap();
                MapFile foreign = new Landscape().inSegment(5).grid(0, 0, GRASS).toMap()) {
            keeper.edit(editor ->
                    editor.addSecret(keeper.snapshot().markers().get(0).marker().id(), 50));
            Sharing sharing = Sharing.DEFAULT.obeying(keeper.snapshot());

            assertThat(hiddenIn(merged.snapshot(), sharing.applyTo(merged.snapshot())))
                    .containsExactly(new GridId(77));
            assertThat(sharing.applyTo(foreign.snapshot()).summary()).isEmpty();
        }
    }

    @Test
    void aMisspeltNameIsRefused() {
        try (MapFile map =
                new Landscape().grid(0, 0, GRASS).flag("Home base", 5, 5).toMap()) {
            assertThatThrownBy(() -> Sharing.DEFAULT.hiding("home", 9).applyTo(map.snapshot()))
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

            assertThat(names(Sharing.DEFAULT.applyTo(map.snapshot()))).hasSize(3);
            assertThat(names(Sharing.DEFAULT.withoutOwnMarkers().applyTo(map.snapshot())))
                    .containsExactly("Cave");
            assertThat(names(
                            Sharing.DEFAULT.withoutMarkers().withoutOwnMarkers().applyTo(map.snapshot())))
                    .isEmpty();
        }
    }

    private static List<String> names(SharedView view) {
        return view.markers().stream().map(each -> each.marker().name()).toList();
    }

    @Test
    void aLinkIsKeptOnceEvenIfItBringsNoGroundAndOutlivesItsImportUnderWalkedGround() {
        Landscape apart = homeAndANeighbourApart();
        Landscape seam = new Landscape().grid(idOf(1, 0, 0), 7, 1, grass).grid(idOf(2, 5, 5), 8, 1, grass);
        try (MapFile map = apart.toMap()) {
            Sharing sharing = Sharing.DEFAULT.hiding("Home", 50);
            map.importFrom(List.of(seam), ImportOptions.DEFAULT);
            assertThat(hiddenIn(map.snapshot(), sharing.applyTo(map.snapshot())))
                    .contains(idOf(1, 0, 0));
            assertThat(map.importFrom(List.of(seam), ImportOptions.DEFAULT).changed())
                    .isFalse();

            map.record(List.of(new LiveGrid(new SessionGrid(0, 0), idOf(1, 0, 0), grass)), tileset -> false, true);
            map.undo();

            assertThat(hiddenIn(map.snapshot(), sharing.applyTo(map.snapshot())))
                    .contains(idOf(1, 0, 0));
        }
    }

    @Test
    void aWrongLinkDoesNotShadowTheRightOneNorAnUndoForgetIt() {
        Landscape apart = homeAndANeighbourApart();
        Landscape wrong = new Landscape().grid(idOf(1, 0, 0), 0, 0, grass).grid(idOf(2, 5, 5), 40, 0, grass);
        Landscape right = new Landscape().grid(idOf(1, 0, 0), 0, 0, grass).grid(idOf(2, 5, 5), 1, 0, grass);
        Sharing sharing = Sharing.DEFAULT.hiding("Home", 50);
        try (MapFile disputed = apart.toMap();
                MapFile parted = right.addTo(apart.toMap())) {
            disputed.importFrom(List.of(wrong, right), ImportOptions.DEFAULT);
            parted.record(List.of(new LiveGrid(new SessionGrid(0, 0), idOf(1, 0, 0), grass)), tileset -> false, true);
            parted.undo();

            assertThat(List.of(disputed.snapshot(), parted.snapshot())).allSatisfy(map -> {
                assertThat(map.segments()).hasSize(2);
                assertThat(hiddenIn(map, sharing.applyTo(map))).contains(idOf(1, 0, 0));
            });
        }
    }

    @Test
    void aSecretWhoseSegmentIsGoneIsRefused() {
        try (MapFile map = new Landscape().grid(0, 0, GRASS).flag("Home", 5, 5).toMap()) {
            Marker home = map.snapshot().markers().get(0).marker();
            map.edit(editor -> editor.addSecret(home.id(), 500));
            map.edit(editor ->
                    editor.forgetSegment(map.snapshot().segments().get(0).id()));
            new Landscape().grid(1, 0, GRASS).addTo(map);

            assertThatThrownBy(() -> Sharing.DEFAULT.applyTo(map.snapshot()))
                    .hasMessageContaining("its ground was undone");
        }
    }

    private Landscape homeAndANeighbourApart() {
        return new Landscape().grid(0, 0, grass).inSegment(2).grid(5, 5, grass).flag("Home", 510, 550);
    }
}
