package cairn.mapfile.internal.entrance;

import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.note.Entrance;
import cairn.mapfile.note.LocatedEntrance;
import java.util.List;
import java.util.stream.Stream;

/** An entrance, taken in one direction. */
public record Passage(Entrance entrance, SegmentTile from, SegmentTile to) {
    /** What going through counts for, in tiles walked. */
    public static final float COST = 5;

    public static List<Passage> bothWays(List<LocatedEntrance> entrances) {
        return entrances.stream()
                .flatMap(way -> Stream.of(
                        new Passage(way.entrance(), way.from(), way.to()),
                        new Passage(way.entrance(), way.to(), way.from())))
                .toList();
    }
}
