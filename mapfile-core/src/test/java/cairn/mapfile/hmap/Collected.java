package cairn.mapfile.hmap;

import cairn.mapfile.source.MapSource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** All that an export hands over. */
public final class Collected implements MapSource.Sink {
    public final List<SourceGrid> grids = new ArrayList<>();
    public final List<SourceMarker> markers = new ArrayList<>();
    public final List<String> unreadable = new ArrayList<>();

    public static Collected from(Path file) {
        Collected collected = new Collected();
        HmapFile.at(file).read(collected);
        return collected;
    }

    @Override
    public void grid(SourceGrid grid) {
        grids.add(grid);
    }

    @Override
    public void marker(SourceMarker marker) {
        markers.add(marker);
    }

    @Override
    public void unreadable(String what, String why) {
        unreadable.add(what + ": " + why);
    }

    @Override
    public void progress(double fraction) {}
}
