package cairn.tools.upkeep;

import static java.util.Objects.requireNonNull;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.edit.Effect;
import cairn.mapfile.edit.MapEditor;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.query.MarkerNames;
import cairn.mapfile.segment.SegmentCatalog;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Report;
import cairn.tools.home.MapOptions;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "forget",
        description = {
            "Remove what one source brought, a segment or an area.",
            "It is one entry of the history, which 'cairn map undo' takes back. Secrets stay."
        },
        footerHeading = MapTask.EXAMPLE,
        footer = {
            "  cairn map forget --source anna.hmap --dry-run",
            "  cairn map forget --around \"Old village\" --radius 500"
        })
public final class ForgetCommand extends MapTask {
    @Mixin
    private final MapOptions maps = new MapOptions();

    @Option(
            names = "--source",
            paramLabel = "NAME",
            description = "As 'cairn map sources' lists it. Ground that play or another source also brought stays.")
    private @Nullable String source;

    @Option(names = "--segment", paramLabel = "ID", description = "This segment, with its markers and entrances.")
    private @Nullable String segment;

    @Option(
            names = "--around",
            paramLabel = "MARKER",
            description = "Every grid that comes within --radius of this marker, and the markers that near.")
    private @Nullable String around;

    @Option(names = "--radius", paramLabel = "TILES", description = "How far --around reaches.")
    private @Nullable Integer radius;

    @Option(names = "--dry-run", description = "Say what would happen, and change nothing.")
    private boolean dryRun;

    @Override
    protected Report perform() {
        if (Stream.of(source, segment, around).filter(Objects::nonNull).count() != 1) {
            throw usage("give one of --source, --segment and --around");
        }
        if ((around == null) != (radius == null)) {
            throw usage("--around and --radius go together");
        }
        if (radius != null && radius < 0) {
            throw usage("--radius cannot be negative");
        }
        try (MapFile map = dryRun ? Maps.openReadOnly(maps) : Maps.open(maps)) {
            String what = subject(map.snapshot());
            Consumer<MapEditor> forgetting = forgetting(map.snapshot(), what);
            Effect effect = dryRun ? map.preview(forgetting) : map.edit(forgetting);

            Report report = new Report().line((dryRun ? "Would forget " : "Forgot ") + what + ".");
            if (effect.gridsUnreplaced() > 0) {
                warn(
                        "its version of " + Counts.plain(effect.gridsUnreplaced(), "grid")
                                + " stays, as the map does not hold the other sources' versions; import those again with --update");
            }
            return EffectText.addTo(report, effect, map.snapshot(), dryRun);
        }
    }

    private String subject(MapSnapshot map) {
        if (around != null) {
            return Counts.plain(requireNonNull(radius), "tile") + " around "
                    + MarkerNames.one(map, around).marker().name();
        }
        return source != null
                ? "the source " + source
                : SegmentCatalog.of(map).label(Maps.segment(map, segment).id());
    }

    private Consumer<MapEditor> forgetting(MapSnapshot map, String subject) {
        if (around != null) {
            LocatedMarker centre = MarkerNames.one(map, around);
            int tiles = requireNonNull(radius);
            return editor -> {
                editor.forgetArea(centre.tile(), tiles);
                editor.describe(subject);
            };
        }
        if (segment != null) {
            SegmentId id = Maps.segment(map, segment).id();
            return editor -> {
                editor.forgetSegment(id);
                editor.describe(subject);
            };
        }
        return editor -> editor.forgetSource(requireNonNull(source));
    }
}
