package cairn.mapfile.client;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.internal.secret.SecretHoles;
import cairn.mapfile.note.SecretPlace;
import cairn.mapfile.share.SharedView;
import cairn.mapfile.share.Sharing;
import cairn.mapfile.source.MapSource;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A Cairn map's file, as a source. It gives what an export of it would hold, so its secrets stay in, and also that
 * ground's names and entrances, and which markers its keeper has renamed or removed. It holds nothing open, and may be read while the map is in use.
 */
public final class CairnMap implements MapSource {
    private final Path file;
    private final String name;
    private final Optional<String> genus;
    private final boolean hasSecrets;
    private final boolean withSecrets;

    private CairnMap(Path file, String name, Optional<String> genus, boolean hasSecrets, boolean withSecrets) {
        this.file = file;
        this.name = name;
        this.genus = genus;
        this.hasSecrets = hasSecrets;
        this.withSecrets = withSecrets;
    }

    /** Blocks, and throws {@link MapException} if the file is no map. */
    public static CairnMap at(Path file) {
        try (MapFile map = MapFile.openReadOnly(file)) {
            return new CairnMap(
                    file,
                    String.valueOf(file.getFileName()),
                    map.snapshot().genus(),
                    !map.snapshot().secrets().isEmpty(),
                    false);
        }
    }

    /** The same map, whole. Its secrets become those of the map that imports it. */
    public CairnMap withSecrets() {
        return new CairnMap(file, name, genus, hasSecrets, true);
    }

    CairnMap named(String other) {
        return new CairnMap(file, other, genus, hasSecrets, withSecrets);
    }

    public boolean hasSecrets() {
        return hasSecrets;
    }

    public Path file() {
        return file;
    }

    @Override
    public String name() {
        return name;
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
            SharedView view = (withSecrets ? Sharing.DEFAULT.withSecrets() : Sharing.DEFAULT).applyTo(snapshot);
            snapshot.asSource(name, view.restrict(ExportOptions.ALL)).read(sink);
            snapshot.segmentNames()
                    .forEach((segment, called) ->
                            view.segment(segment).ifPresent(shown -> sink.segmentName(segment.value(), called)));
            snapshot.entrances().stream().filter(view::shows).forEach(each -> sink.entrance(each.entrance()));
            if (withSecrets) {
                SecretHoles.secretsOf(snapshot).forEach(secret -> sink.secret(onGround(secret, snapshot)));
            }
        }
    }

    /** The importing map never hears of a grid that was forgotten here, so a secret on one is tied to another. */
    private static SecretPlace onGround(SecretPlace secret, MapSnapshot map) {
        return map.resolve(secret.place())
                .filter(tile -> map.locate(secret.place().grid()).isEmpty())
                .flatMap(map::placeOf)
                .map(place -> new SecretPlace(secret.marker(), secret.name(), place, secret.radius()))
                .orElse(secret);
    }
}
