package cairn.mapfile.client;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.source.MapSource;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A Cairn map's file, as a source. It gives what an export of it would hold, so its secrets stay in, and also which
 * markers its keeper has renamed or removed. It holds nothing open, and may be read while the map is in use.
 */
public final class CairnMap implements MapSource {
    private final Path file;
    private final Optional<String> genus;
    private final boolean hasSecrets;
    private final boolean withSecrets;

    private CairnMap(Path file, Optional<String> genus, boolean hasSecrets, boolean withSecrets) {
        this.file = file;
        this.genus = genus;
        this.hasSecrets = hasSecrets;
        this.withSecrets = withSecrets;
    }

    /** Blocks, and throws {@link MapException} if the file is no map. */
    public static CairnMap at(Path file) {
        try (MapFile map = MapFile.openReadOnly(file)) {
            return new CairnMap(
                    file, map.snapshot().genus(), !map.snapshot().secrets().isEmpty(), false);
        }
    }

    /** The same map, whole. */
    public CairnMap withSecrets() {
        return new CairnMap(file, genus, hasSecrets, true);
    }

    public boolean hasSecrets() {
        return hasSecrets;
    }

    public Path file() {
        return file;
    }

    @Override
    public String name() {
        return String.valueOf(file.getFileName());
    }

    @Override
    public Optional<String> genus() {
        return genus;
    }

    @Override
    public long size() {
        return file.toFile().length();
    }

    @Override
    public void read(Sink sink) {
        try (MapFile map = MapFile.openReadOnly(file)) {
            MapSnapshot snapshot = map.snapshot();
            ExportOptions options = withSecrets ? ExportOptions.ALL.withSecrets() : ExportOptions.ALL;
            snapshot.asSource(name(), options).read(sink);
        }
    }
}
