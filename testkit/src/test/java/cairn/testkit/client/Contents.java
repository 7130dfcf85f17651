package cairn.testkit.client;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.source.MapSource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** All that a source hands over, with every grid decoded. */
final class Contents implements MapSource.Sink {
    final Map<Long, SourceGrid> grids = new HashMap<>();
    final Map<Long, Grid> ground = new HashMap<>();
    /** Such as "7 at 1:0,-2": grid, segment, x, y. */
    final List<String> places = new ArrayList<>();

    final List<SourceMarker> markers = new ArrayList<>();
    final List<String> losses = new ArrayList<>();

    static Contents of(List<? extends MapSource> sources) {
        Contents contents = new Contents();
        sources.forEach(source -> source.read(contents));
        return contents;
    }

    /** The name and content of every file in a folder. */
    static Map<Path, String> fingerprint(Path folder) throws IOException {
        Map<Path, String> hashes = new HashMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                hashes.put(
                        file,
                        Hashing.sha256().hashBytes(Files.readAllBytes(file)).toString());
            }
        }
        return hashes;
    }

    @Override
    public void grid(SourceGrid grid) {
        try {
            ground.put(grid.id().value(), grid.content().get());
            grids.put(grid.id().value(), grid);
            places.add(grid.id().value() + " at " + grid.segment() + ":" + grid.x() + "," + grid.y());
        } catch (MapException e) {
            unreadable("grid " + grid.id(), e.getMessage());
        }
    }

    @Override
    public void marker(SourceMarker marker) {
        markers.add(marker);
    }

    @Override
    public void unreadable(String what, String why) {
        losses.add(what.replaceFirst("grid 0+(?=.)", "grid ") + ": " + why);
    }

    @Override
    public void progress(double fraction) {}
}
