package cairn.tools.secret;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.note.SecretPlace;
import cairn.mapfile.query.TypedText;
import cairn.tools.cli.Failure;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Report;
import cairn.tools.home.MapOptions;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "remove",
        description = "Let a secret's ground leave the map again. The marker stays.",
        footerHeading = MapTask.EXAMPLE,
        footer = "  cairn map secrets remove Home")
public final class RemoveSecretCommand extends MapTask {
    @Parameters(paramLabel = "MARKER", description = "The secret's name, or its marker's id as \"#12\".")
    private String name;

    @Mixin
    private final MapOptions maps = new MapOptions();

    @Override
    protected Report perform() {
        try (MapFile map = Maps.open(maps)) {
            List<MarkerId> found = find(map.snapshot());
            map.edit(editor -> found.forEach(editor::removeSecret));
            return SecretsCommand.list(map.snapshot(), new Report().line("\"" + name + "\" is no longer a secret."));
        }
    }

    /** By the name that the list shows, or else by id, or else by the name that the marker had when it was made secret. */
    private List<MarkerId> find(MapSnapshot map) {
        return Stream.<Function<SecretPlace, String>>of(
                        secret -> map.marker(secret.marker()).map(Marker::name).orElse(secret.name()),
                        secret -> "#" + secret.marker(),
                        SecretPlace::name)
                .map(nameOf -> map.secrets().stream()
                        .filter(secret -> TypedText.exact(nameOf.apply(secret)).equals(TypedText.exact(name)))
                        .map(SecretPlace::marker)
                        .distinct()
                        .toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElseThrow(() -> new Failure("no secret is named \"" + name + "\"; 'cairn map secrets' lists them"));
    }
}
