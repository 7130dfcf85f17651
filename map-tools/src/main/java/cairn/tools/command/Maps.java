package cairn.tools.command;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Segment;
import cairn.mapfile.client.Sources;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.tools.cli.Failure;
import cairn.tools.home.MapLocation;
import cairn.tools.home.MapOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Finds the map, and the segment, that a command line means. */
public final class Maps {
    private Maps() {}

    public static MapFile open(MapOptions options) {
        return existing(options).open();
    }

    /** Keeps the zoom cells that get built, if the map may be written. */
    public static MapFile openToDraw(MapOptions options) {
        return options.location().files().stream().anyMatch(MapFile::isWriteProtected)
                ? openReadOnly(options)
                : open(options);
    }

    public static MapFile openReadOnly(MapOptions options) {
        return existing(options).openReadOnly();
    }

    public static MapFile openOrCreate(MapOptions options) {
        options.location().files().forEach(Maps::refuseAnExport);
        return options.location().openOrCreate();
    }

    public static MapLocation existing(MapOptions options) {
        options.location().files().forEach(Maps::requireMap);
        return options.location();
    }

    private static void requireMap(Path file) {
        if (Files.notExists(file)) {
            throw new Failure("there is no map at " + file + "; 'cairn map import' makes one");
        }
        refuseAnExport(file);
    }

    public static void refuseAnExport(Path file) {
        if (Files.isRegularFile(file) && Sources.isExport(file)) {
            throw new Failure(file + " is not a Cairn map: it is an export, which is a SOURCE for 'cairn map import'");
        }
    }

    /** The segment that has the ground of that id today, or the largest if no id is given. */
    public static Segment segment(MapSnapshot map, @Nullable Long id) {
        if (id == null) {
            return map.segments().stream().findFirst().orElseThrow(() -> new Failure("the map has no ground yet"));
        }
        return map.segment(map.forward(new SegmentGrid(new SegmentId(id), 0, 0)).segment())
                .orElseThrow(() -> noSuchSegment(new SegmentId(id)));
    }

    public static Failure noSuchSegment(SegmentId id) {
        return new Failure("the map has no segment " + id + "; 'cairn map info' lists them");
    }
}
