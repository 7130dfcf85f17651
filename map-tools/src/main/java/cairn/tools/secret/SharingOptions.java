package cairn.tools.secret;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.share.SharedView;
import cairn.mapfile.share.Sharing;
import cairn.tools.command.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What to leave out, to mix into each command whose result is handed to others. */
public final class SharingOptions {
    private static final int USUAL_RADIUS = 200;

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    @Option(names = "--no-markers", description = "Leave out all markers.")
    private boolean noMarkers;

    @Option(names = "--no-own-markers", description = "Leave out the markers that players placed, and keep the game's.")
    private boolean noOwnMarkers;

    @Option(
            names = "--hide",
            paramLabel = "MARKER",
            description = "Leave out the ground and the markers around each marker of this name. May be repeated.")
    private List<String> hidden = new ArrayList<>();

    @Option(
            names = "--hide-radius",
            paramLabel = "TILES",
            description = "Every grid that comes this near is left out whole (default: " + USUAL_RADIUS + ").")
    private @Nullable Integer radius;

    /** Throws {@link ParameterException} if the options make no sense together. */
    public Sharing sharing() {
        if (radius != null && (hidden.isEmpty() || radius < 0)) {
            throw new ParameterException(
                    requireNonNull(command).commandLine(),
                    radius < 0 ? "--hide-radius cannot be negative" : "--hide-radius needs --hide");
        }
        Sharing sharing = noOwnMarkers ? Sharing.EVERYTHING.withoutOwnMarkers() : Sharing.EVERYTHING;
        for (String name : hidden) {
            sharing = sharing.hiding(name, requireNonNullElse(radius, USUAL_RADIUS));
        }
        return noMarkers ? sharing.withoutMarkers() : sharing;
    }

    public SharedView applyTo(MapSnapshot map) {
        return sharing().applyTo(map);
    }

    /** Adds to a report what was left out. */
    public Report describe(SharedView view, Report report) {
        summary(view).ifPresent(report::line);
        return report.field("hiddenGrids", view.hiddenGrids()).field("hiddenMarkers", view.hiddenMarkers());
    }

    /** A line for the user, if anything was to be left out. */
    public Optional<String> summary(SharedView view) {
        return noMarkers || noOwnMarkers || !hidden.isEmpty()
                ? Optional.of(String.format(
                        Locale.ROOT,
                        "Kept private: %s and %s.",
                        Counts.plain(view.hiddenGrids(), "grid"),
                        Counts.plain(view.hiddenMarkers(), "marker")))
                : Optional.empty();
    }
}
