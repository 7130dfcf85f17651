package cairn.app.play;

import cairn.mapfile.fault.MapException;
import cairn.testkit.server.PracticeOptions;
import cairn.testkit.world.World;
import cairn.tools.cli.Failure;
import com.google.common.collect.ImmutableList;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options that shape the practice world. */
final class WorldOptions {
    static final ImmutableList<String> NAMES = ImmutableList.of("--world", "--characters", "--speed");

    private static final long SEED = 1;

    @Option(
            names = "--world",
            paramLabel = "FILE.hmap",
            description = "Practise on the ground of this export (default: a generated world).")
    private @Nullable Path export;

    @Option(names = "--characters", paramLabel = "N", description = "How many accounts, alt1 to altN (default: 3).")
    private int characters = 3;

    @Option(names = "--speed", paramLabel = "X", description = "Run the practice world's clock X times as fast.")
    private double speed = 1;

    PracticeOptions options(CommandSpec command) {
        try {
            return PracticeOptions.of(characters).withSpeed(speed);
        } catch (MapException outOfRange) {
            throw new ParameterException(command.commandLine(), Failure.describe(outOfRange));
        }
    }

    World world() {
        return export == null ? World.generated(SEED) : World.over(export);
    }
}
