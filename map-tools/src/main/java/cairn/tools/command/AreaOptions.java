package cairn.tools.command;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.query.Circle;
import cairn.mapfile.query.MarkerNames;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A circle round a marker, to mix into a command. */
public final class AreaOptions {
    @Option(
            names = "--around",
            paramLabel = "MARKER",
            description = "Only the markers within --radius of this marker, and every grid that comes that near.")
    private @Nullable String marker;

    @Option(names = "--radius", paramLabel = "TILES", description = "How far --around reaches.")
    private @Nullable Integer radius;

    /** Throws the task's usage error unless both options, or neither, are given. */
    public void check(MapTask task) {
        if ((marker == null) != (radius == null)) {
            throw task.usage("--around and --radius go together");
        }
        if (radius != null && radius < 0) {
            throw task.usage("--radius cannot be negative");
        }
    }

    /** The name as it was typed. */
    public @Nullable String marker() {
        return marker;
    }

    public Optional<Circle> in(MapSnapshot map) {
        return marker == null || radius == null
                ? Optional.empty()
                : Optional.of(new Circle(MarkerNames.one(map, marker).tile(), radius));
    }
}
