package cairn.testkit.simulation;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.GridEntry;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.marker.Marker;
import cairn.session.Member;
import cairn.session.scene.Position;
import cairn.session.scene.Scene;
import cairn.session.scene.SceneObject;
import cairn.testkit.server.Operator;
import cairn.testkit.server.Whereabouts;
import cairn.testkit.world.Landmark;
import cairn.testkit.world.WorldGrid;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Multimap;
import com.google.common.collect.Multiset;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Holds what the client believes against what the server knows. Grid ids are the only link between the two. */
final class Truth {
    private final Operator operator;
    private final Multiset<String> tally;
    private final Multimap<SegmentGrid, Grid> earlierGround = ArrayListMultimap.create();
    private Map<GridId, SegmentGrid> places = Map.of();

    Truth(Operator operator, Multiset<String> tally) {
        this.operator = operator;
        this.tally = tally;
    }

    boolean paint(SegmentTile tile, String tileset) {
        earlierGround.put(tile.grid(), groundAt(tile.grid()));
        return operator.paint(tile, tileset);
    }

    /** The tile of the world that a scene shows at a position. */
    Optional<SegmentTile> shownAt(Scene scene, Position at) {
        return scene.grids().stream()
                .filter(grid -> grid.x() == Math.floorDiv(at.tileX(), Grid.SIDE)
                        && grid.y() == Math.floorDiv(at.tileY(), Grid.SIDE))
                .findFirst()
                .map(grid -> placeOf(grid.id())
                        .corner()
                        .plus(Math.floorMod(at.tileX(), Grid.SIDE), Math.floorMod(at.tileY(), Grid.SIDE)));
    }

    /** A scene laid out on the map shows each object once, and all its ground is one piece of the world. */
    void compare(Scene scene) {
        assertThat(scene.objects()).extracting(SceneObject::id).doesNotHaveDuplicates();
        // While the anchor is offline, its map may have no live ground on it.
        if (scene.map().isPresent() && !scene.grids().isEmpty()) {
            assertThat(scene.grids().stream()
                            .map(grid -> placeOf(grid.id()).plus(-grid.x(), -grid.y()))
                            .distinct())
                    .as("where the scene lies in the world")
                    .hasSize(1);
        }
    }

    /** A base is absent or right. */
    void compareBase(Member member) {
        member.base().ifPresent(base -> {
            MapSnapshot map = base.map().snapshot();
            SegmentGrid under = member.location().orElseThrow().grid();
            map.entryAt(map.forward(under)).ifPresent(entry -> {
                SegmentGrid origin = placeOf(entry.id())
                        .plus(base.origin().x() - under.x(), base.origin().y() - under.y());
                SegmentGrid trueOrigin = whereabouts(member).origin();
                if (!origin.equals(trueOrigin)) {
                    throw new AssertionError(member.account() + " is based at " + trueOrigin + ", not " + origin);
                }
            });
        });
    }

    /** Each segment is one piece of one area, and each grid and marker in it is the world's. */
    void compare(MapSnapshot map) {
        assertThat(map.check().problems()).isEmpty();
        for (Segment segment : map.segments()) {
            Set<SegmentGrid> origins = new HashSet<>();
            for (GridEntry entry : map.entries(segment.id())) {
                SegmentGrid place = placeOf(entry.id());
                origins.add(place.plus(-entry.at().x(), -entry.at().y()));
                Grid stored = map.grid(entry).orElseThrow();
                assertThat(stored.equals(groundAt(place)) || earlierGround.containsEntry(place, stored))
                        .as("the ground of %s is the world's", place)
                        .isTrue();
                tally.add("grids compared");
            }
            assertThat(origins)
                    .as("where segment %s lies in the world", segment.id())
                    .hasSize(1);
        }
        map.markers().forEach(located -> compare(located.marker()));
    }

    /** Once all is calm, the member is where the server has it, and the map has today's ground all around. */
    void compareAround(Member member, MapSnapshot map) {
        SegmentTile truly = whereabouts(member).tile();
        SegmentTile believed = member.location().orElseThrow(() -> new AssertionError(member.where()));
        for (int dy = -Grid.SIDE; dy <= Grid.SIDE; dy += Grid.SIDE) {
            for (int dx = -Grid.SIDE; dx <= Grid.SIDE; dx += Grid.SIDE) {
                Optional<GridEntry> entry = map.entryAt(believed.plus(dx, dy).grid());
                Optional<WorldGrid> world = operator.grid(truly.plus(dx, dy).grid());
                assertThat(entry.map(GridEntry::id)).as("around %s", member).isEqualTo(world.map(WorldGrid::id));
                assertThat(entry.map(found -> map.grid(found).orElseThrow()))
                        .as("the ground around %s", member)
                        .isEqualTo(world.map(WorldGrid::grid));
            }
        }
        assertThat(map.placeOf(believed).map(this::tileOf)).as("%s", member).contains(truly);
    }

    private void compare(Marker marker) {
        SegmentTile tile = tileOf(marker.place());
        assertThat(operator.grid(tile.grid()).orElseThrow().scenery())
                .filteredOn(scenery -> scenery.at().equals(tile))
                .extracting(scenery -> scenery.landmark().map(Landmark::name))
                .as("the landmark at %s", tile)
                .contains(Optional.of(marker.name()));
        tally.add("markers compared");
    }

    private SegmentTile tileOf(Place place) {
        return placeOf(place.grid()).corner().plus(place.dx(), place.dy());
    }

    private SegmentGrid placeOf(GridId id) {
        if (!places.containsKey(id)) {
            places = operator.gridsSent();
        }
        return requireNonNull(places.get(id), "the client has a grid that was never sent");
    }

    private Grid groundAt(SegmentGrid at) {
        return operator.grid(at).orElseThrow().grid();
    }

    private Whereabouts whereabouts(Member member) {
        return operator.whereabouts(member.account())
                .orElseThrow(() -> new AssertionError(member + " is not in the server's world"));
    }
}
