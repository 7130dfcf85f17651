package cairn.tools.command;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Segment;
import cairn.mapfile.client.Sources;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.segment.SegmentCatalog;
import cairn.tools.cli.Failure;
import cairn.tools.home.MapLocation;
import cairn.tools.home.MapOptions;
import com.google.common.base.Splitter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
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

    /** The segment of that id or name, or the default one if none is given. */
    public static Segment segment(MapSnapshot map, @Nullable String typed) {
        return typed == null
                ? map.defaultSegment().orElseThrow(() -> new Failure("the map has no ground yet"))
                : SegmentCatalog.of(map).find(typed);
    }

    /** Each once. One argument may list several with commas, unless it is a name itself. */
    public static List<Segment> segments(MapSnapshot map, List<String> typed) {
        SegmentCatalog catalog = SegmentCatalog.of(map);
        return typed.stream()
                .flatMap(each -> map.segmentNamed(each.strip()).isPresent()
                        ? Stream.of(each)
                        : Splitter.on(',').splitToStream(each))
                .map(catalog::find)
                .distinct()
                .toList();
    }

    public static Failure noSuchSegment(SegmentId id) {
        return new Failure("the map has no segment " + id + "; 'cairn map segments' lists them");
    }
}
