package cairn.tools.secret;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Segment;
import cairn.mapfile.segment.SegmentCatalog;
import cairn.mapfile.share.SharedView;
import cairn.mapfile.share.Sharing;
import cairn.tools.cli.Failure;
import cairn.tools.command.Report;
import cairn.tools.command.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What to leave out, to mix into each command whose result is handed to others. */
public final class SharingOptions {
    private static final String HOW_TO_SHARE = "'cairn map segments share ID' lets a segment out, without its secrets";

    private record WithheldFields(long id, int grids, String reason) {}

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    @Option(names = "--no-markers", description = "Leave out all markers.")
    private boolean noMarkers;

    @Option(names = "--no-own-markers", description = "Leave out the markers that players placed, and keep the game's.")
    private boolean noOwnMarkers;

    @Option(
            names = "--hide",
            paramLabel = "MARKER",
            description = "Treat each marker of this name as a secret. May be repeated.")
    private List<String> hidden = new ArrayList<>();

    @Option(
            names = "--hide-radius",
            paramLabel = "TILES",
            description = "How far --hide reaches at least (default: " + Sharing.USUAL_RADIUS + ").")
    private @Nullable Integer radius;

    @Option(names = "--with-secrets", description = "Include the map's secrets: for your own use only.")
    private boolean withSecrets;

    /** Throws {@link ParameterException} if the options make no sense together. */
    public Sharing sharing() {
        if (radius != null && (hidden.isEmpty() || radius < 0)) {
            throw new ParameterException(
                    requireNonNull(command).commandLine(),
                    radius < 0 ? "--hide-radius cannot be negative" : "--hide-radius needs --hide");
        }
        Sharing sharing = noOwnMarkers ? secretsOnly().withoutOwnMarkers() : secretsOnly();
        for (String name : hidden) {
            sharing = sharing.hiding(name, requireNonNullElse(radius, Sharing.USUAL_RADIUS));
        }
        return noMarkers ? sharing.withoutMarkers() : sharing;
    }

    /** What {@code --with-secrets} says, and nothing else. */
    public Sharing secretsOnly() {
        return withSecrets ? Sharing.DEFAULT.withSecrets() : Sharing.DEFAULT;
    }

    public boolean withSecrets() {
        return withSecrets;
    }

    public boolean noMarkers() {
        return noMarkers;
    }

    public boolean noOwnMarkers() {
        return noOwnMarkers;
    }

    public SharedView applyTo(MapSnapshot map) {
        return sharing().applyTo(map);
    }

    /** What may be shared of a segment that was asked for by name. Asking for it does not lift a secret. */
    public static Segment requireShared(SharedView view, MapSnapshot map, Segment segment) {
        return view.segment(segment.id())
                .orElseThrow(() -> new Failure(SegmentCatalog.of(map).label(segment.id()) + " is kept private: "
                        + view.withheldSegments().stream()
                                .filter(withheld -> withheld.segment().equals(segment))
                                .map(withheld -> withheld.reason().explanation() + "; " + HOW_TO_SHARE)
                                .findFirst()
                                .orElse("all of it lies near a secret")));
    }

    /** Adds to a report what was left out. */
    public Report describe(SharedView view, Report report) {
        summary(view).forEach(report::line);
        return addFields(view, report);
    }

    public static Report addFields(SharedView view, Report report) {
        return report.field("hiddenGrids", view.hiddenGrids())
                .field("hiddenMarkers", view.hiddenMarkers())
                .field(
                        "hiddenSegments",
                        view.withheldSegments().stream()
                                .map(each -> new WithheldFields(
                                        each.segment().id().value(),
                                        each.segment().gridCount(),
                                        Words.key(each.reason())))
                                .toList());
    }

    /** Lines for the user; none if nothing was left out. */
    public static List<String> summary(SharedView view) {
        List<String> lines = new ArrayList<>(view.summary());
        if (!view.withheldSegments().isEmpty()) {
            lines.add(HOW_TO_SHARE + ".");
        }
        return lines;
    }
}
