package cairn.mapfile.internal.export;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.internal.commit.MapState;
import cairn.mapfile.source.MapSource;
import java.util.Optional;

/** A snapshot as a source for another map's import. */
public record SnapshotSource(String name, MapState state, ExportOptions options) implements MapSource {
    @Override
    public Optional<String> genus() {
        return Optional.of(state.head().genus()).filter(genus -> !genus.isEmpty());
    }

    @Override
    public void read(Sink sink) {
        new Exporter(state, options).handTo(sink);
    }
}
