package cairn.tools.segment;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.Tiles;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.query.MarkerNames;
import cairn.mapfile.segment.SegmentCatalog;
import cairn.mapfile.segment.SegmentLayout;
import cairn.tools.cli.Failure;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Report;
import cairn.tools.home.MapOptions;
import cairn.tools.segment.SegmentList.TileFields;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "link",
        description = "Say that two markers are the two ends of one entrance, which places a cave under the surface.",
        footerHeading = MapTask.EXAMPLE,
        footer = "  cairn map segments link \"Mine hole\" Ladder")
public final class LinkSegmentsCommand extends MapTask {
    @Parameters(index = "0", paramLabel = "MARKER", description = "One end: a marker's name, or its id as \"#12\".")
    private String first;

    @Parameters(index = "1", paramLabel = "MARKER", description = "The other end, in another segment.")
    private String second;

    @Mixin
    private final MapOptions maps = new MapOptions();

    @Override
    protected Report perform() {
        try (MapFile map = Maps.open(maps)) {
            MapSnapshot before = map.snapshot();
            List<LocatedMarker> ends = findEnds(before);
            SegmentTile from = ends.get(0).tile();
            SegmentTile to = ends.get(1).tile();
            if (from.segment().equals(to.segment())) {
                throw new Failure(
                        "both markers are in " + SegmentCatalog.of(before).label(from.segment())
                                + ", and an entrance leads to another segment");
            }
            SegmentLayout.of(before)
                    .place(from, to.segment())
                    .map(expected -> Math.round(expected.distanceTo(to)))
                    .filter(tiles -> tiles > Tiles.PER_GRID / 2)
                    .ifPresent(tiles -> warn("this disagrees by " + Counts.plain(tiles, "tile")
                            + " with what connected these segments before; 'cairn map undo' takes it back"));
            Marker one = ends.get(0).marker();
            Marker other = ends.get(1).marker();
            map.edit(editor -> {
                editor.addEntrance(one.place(), other.place());
                editor.describe("link " + one.name() + " with " + other.name());
            });
            SegmentCatalog catalog = SegmentCatalog.of(map.snapshot());
            return new Report()
                    .field("from", TileFields.of(from))
                    .field("to", TileFields.of(to))
                    .line("Linked " + describe(from, catalog) + " with " + describe(to, catalog) + ".");
        }
    }

    /** Both sides of a cave mouth often have one name, and giving it twice then means those two. */
    private List<LocatedMarker> findEnds(MapSnapshot map) {
        List<LocatedMarker> named = MarkerNames.all(map, first);
        return named.size() == 2 && named.equals(MarkerNames.all(map, second))
                ? named
                : List.of(MarkerNames.one(map, first), MarkerNames.one(map, second));
    }

    private static String describe(SegmentTile tile, SegmentCatalog catalog) {
        return tile.x() + "," + tile.y() + " of \"" + catalog.title(tile.segment()) + "\"";
    }
}
