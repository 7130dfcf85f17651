package cairn.tools.upkeep;

import static java.util.Objects.requireNonNull;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.edit.Effect;
import cairn.mapfile.edit.MapEditor;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.query.Circle;
import cairn.mapfile.query.MarkerNames;
import cairn.mapfile.segment.SegmentCatalog;
import cairn.tools.command.AreaOptions;
import cairn.tools.command.EditOptions;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Report;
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
    private record Target(String words, Consumer<MapEditor> removal) {}

    @Mixin
    private final EditOptions edit = new EditOptions();

    @Option(
            names = "--source",
            paramLabel = "NAME",
            description = "As 'cairn map sources' lists it. Ground that play or another source also brought stays.")
    private @Nullable String source;

    @Option(names = "--segment", paramLabel = "ID", description = "This segment, with its markers and entrances.")
    private @Nullable String segment;

    @Mixin
    private final AreaOptions around = new AreaOptions();

    @Override
    protected Report perform() {
        if (Stream.of(source, segment, around.marker()).filter(Objects::nonNull).count() != 1) {
            throw usage("give one of --source, --segment and --around");
        }
        around.check(this);
        try (MapFile map = edit.open()) {
            Target target = targetIn(map.snapshot());
            Effect effect = edit.apply(map, editor -> {
                target.removal().accept(editor);
                if (source == null) {
                    editor.describe(target.words());
                }
            });

            Report report = new Report().line((edit.isDryRun() ? "Would forget " : "Forgot ") + target.words() + ".");
            if (effect.gridsUnreplaced() > 0) {
                warn(
                        "its version of " + Counts.plain(effect.gridsUnreplaced(), "grid")
                                + " stays, as the map does not hold the other sources' versions; import those again with --update");
            }
            return EffectText.addTo(report, effect, map.snapshot(), edit.isDryRun());
        }
    }

    private Target targetIn(MapSnapshot map) {
        String name = source;
        if (name != null) {
            return new Target("the source " + name, editor -> editor.forgetSource(name));
        }
        Circle circle = around.in(map).orElse(null);
        if (circle != null) {
            return new Target(
                    Counts.plain(circle.radius(), "tile") + " around "
                            + MarkerNames.one(map, requireNonNull(around.marker()))
                                    .marker()
                                    .name(),
                    editor -> editor.forgetArea(circle.centre(), circle.radius()));
        }
        SegmentId id = Maps.segment(map, segment).id();
        return new Target(SegmentCatalog.of(map).label(id), editor -> editor.forgetSegment(id));
    }
}
