package cairn.mapfile.source;

import java.util.List;

/** Ground and markers that a program has made or converted itself. */
public record InMemorySource(String name, List<SourceGrid> grids, List<SourceMarker> markers) implements MapSource {
    public InMemorySource {
        grids = List.copyOf(grids);
        markers = List.copyOf(markers);
    }

    @Override
    public void read(Sink sink) {
        grids.forEach(sink::grid);
        markers.forEach(sink::marker);
    }
}
