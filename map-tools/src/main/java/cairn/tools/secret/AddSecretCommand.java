package cairn.tools.secret;

import static java.util.stream.Collectors.toMap;

import cairn.mapfile.MapFile;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.note.SecretPlace;
import cairn.mapfile.query.MarkerNames;
import cairn.mapfile.share.Sharing;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Report;
import cairn.tools.home.MapOptions;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "add",
        description = "Make the ground around every marker of a name secret, or change a secret's radius.",
        footerHeading = MapTask.EXAMPLE,
        footer = "  cairn map secrets add Home --radius 300")
public final class AddSecretCommand extends MapTask {
    @Parameters(paramLabel = "MARKER", description = "The marker's name, or its id as \"#12\".")
    private String name;

    @Option(
            names = "--radius",
            paramLabel = "TILES",
            description = "How far it reaches at least (default: as before, or " + Sharing.USUAL_RADIUS + ").")
    private @Nullable Integer radius;

    @Mixin
    private final MapOptions maps = new MapOptions();

    @Override
    protected Report perform() {
        if (radius != null && radius < 0) {
            throw usage("--radius cannot be negative");
        }
        try (MapFile map = Maps.open(maps)) {
            List<LocatedMarker> found = MarkerNames.all(map.snapshot(), name);
            Map<MarkerId, Integer> radii = map.snapshot().secrets().stream()
                    .collect(toMap(SecretPlace::marker, SecretPlace::radius, Math::max));
            map.edit(editor -> found.forEach(each -> {
                MarkerId id = each.marker().id();
                editor.addSecret(id, radius != null ? radius : radii.getOrDefault(id, Sharing.USUAL_RADIUS));
            }));
            return SecretsCommand.list(map.snapshot(), new Report());
        }
    }
}
