package cairn.mapfile.query;

import static cairn.mapfile.query.Landscape.CLAY;
import static cairn.mapfile.query.Landscape.GRASS;
import static cairn.mapfile.query.Landscape.WATER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Progress;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Heights;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.grid.Tileset;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.palette.Color;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class SearchTest {
    @AutoClose
    private final MapFile map = new Landscape()
            .grid(0, 0, grassWithClayAt(Grid.index(70, 10)))
            .grid(1, 0, grassWithClayAt())
            .grid(-2, 0, CLAY)
            .grid(-3, 0, CLAY)
            .grid(-1, 0, grassWithClayAt(Grid.index(50, 10)))
            .grid(0, 1, WATER)
            .grid(0, 2, "gfx/tiles/rocks/cassiterite")
            .flag("Home", 10, 10)
            .flag("Good clay", 110, 10)
            .flag("Ёлка у ручья", 1, 1)
            .icon("Old Tjárn", "thingwall", 2, 2)
            .inSegment(2)
            .grid(0, 0, CLAY)
            .toMap();

    @Test
    void findsAForksMarkerByItsIcon() {
        MarkerStyle style = new MarkerStyle.ForkIcon(
                MarkerStyle.ForkKind.REALM, Color.WHITE, new ResourceRef("custom/realmcairn", 1));
        map.addMarker("X", style, new Place(Landscape.idOf(1, 0, 0), 1, 1));

        assertThat(new Search("realmcairn", Optional.empty()).run(map.snapshot(), Runnable::run, Progress.NONE))
                .hasSize(1);
    }

    @Test
    void findsMarkersAndPatchesNearestFirstAndOtherSegmentsLast() {
        SegmentTile home = MarkerNames.one(map.snapshot(), "home").tile();
        Search search = new Search("Clay", Optional.of(home.plus(1, 0)));

        assertThat(search.run(map.snapshot(), Runnable::run, Progress.NONE))
                .map(hit ->
                        describe(hit) + " " + hit.distanceFrom(home.plus(1, 0)).orElse(-1.0))
                .containsExactly(
                        "1 of Acre clay pit at 70,10 59.0",
                        "1 of Acre clay pit at -50,10 61.0",
                        "Good clay at 110,10 99.0",
                        "20000 of Acre clay pit at -101,10 112.0",
                        "10000 of Acre clay pit at 50,50 -1.0");
    }

    @Test
    void withNowhereToStartMarkersComeFirstAndThenTheLargestPatch() {
        assertThat(find("clay"))
                .map(found -> found.substring(0, found.indexOf(' ')))
                .containsExactly("Good", "20000", "10000", "1", "1");
    }

    @Test
    void reachesThroughAnEntrance() {
        map.recordEntrance(new Place(Landscape.idOf(1, 0, 0), 10, 80), new Place(Landscape.idOf(2, 0, 0), 5, 5));
        Search search = new Search(
                "clay", Optional.of(MarkerNames.one(map.snapshot(), "home").tile()));

        assertThat(search.first(3, map.snapshot(), Runnable::run, Progress.NONE).hits())
                .map(SearchTest::describe)
                .endsWith("10000 of Acre clay pit at 5,5");
    }

    @Test
    void theFirstHitsAreThoseOfAWholeSearch() {
        Random random = new Random(1);
        Landscape land = new Landscape().inSegment(3);
        for (int i = 0; i < 900; i++) {
            int[] clay = random.ints(random.nextLong(3) * random.nextLong(200), 0, Grid.TILES)
                    .toArray();
            land.grid(i % 30 - 15, i / 30 - 15, clay.length == 0 ? Grid.filled(GRASS, 0) : grassWithClayAt(clay));
        }
        MapSnapshot large = land.flag("Clay store", 333, -444)
                .flag("Camp", -321, 123)
                .addTo(map)
                .snapshot();
        SegmentTile camp = MarkerNames.one(large, "camp").tile();
        Search search = new Search("clay", Optional.of(camp));
        List<Hit> all = search.run(large, Runnable::run, Progress.NONE);

        for (int limit : List.of(0, 1, 20, all.size() - 6, all.size() - 1, all.size(), all.size() + 1)) {
            Search.Results first = search.first(limit, large, Runnable::run, Progress.NONE);
            assertThat(first.hasMore()).isEqualTo(limit < all.size());
            assertThat(first.hits())
                    .map(hit -> hit.distanceFrom(camp))
                    .isEqualTo(all.stream()
                            .limit(limit)
                            .map(hit -> hit.distanceFrom(camp))
                            .toList());
        }
    }

    @Test
    void textMatchesHoweverItIsTyped() {
        assertThat(find(" ЕЛКА ")).containsExactly("Ёлка у ручья at 1,1");
        assertThat(find("oldtjarn")).containsExactly("Old Tjárn at 2,2").isEqualTo(find("Thing wall"));
        assertThat(find("ore"))
                .containsExactly("10000 of Cassiterite at 50,250")
                .isEqualTo(find("gfx/tiles/rocks/"));
        assertThat(find("tiles")).isEmpty();
        assertThat(find(".*")).isEmpty();
        assertThatThrownBy(() -> find(" ")).isInstanceOf(MapException.class).hasMessageContaining("blank");
    }

    private List<String> find(String text) {
        return new Search(text, Optional.empty())
                .run(map.snapshot(), Runnable::run, Progress.NONE).stream()
                        .map(SearchTest::describe)
                        .toList();
    }

    private static String describe(Hit hit) {
        String area = hit instanceof Hit.OfGround ground ? ground.tiles() + " of " : "";
        return area + hit.name() + " at " + hit.tile().x() + "," + hit.tile().y();
    }

    private static Grid grassWithClayAt(int... indices) {
        int[] tiles = new int[Grid.TILES];
        for (int index : indices) {
            tiles[index] = 1;
        }
        return Grid.of(List.of(Tileset.named(GRASS), Tileset.named(CLAY)), tiles, Heights.flat(0), List.of());
    }
}
