package cairn.tools.village;

import cairn.mapfile.MapFile;
import cairn.mapfile.Progress;
import cairn.tools.cli.Failure;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Overwrites;
import cairn.tools.command.Report;
import cairn.tools.follow.FollowedSource;
import cairn.tools.follow.Follower;
import cairn.tools.postgres.PostgresLogin;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cairn map follow}. */
@Command(
        name = "follow",
        description = {
            "Keep the map current from another client's store, or from an inbox folder, until Ctrl-C.",
            "Sources are remembered, and all are followed. A map that has a village also syncs and uploads."
        },
        footerHeading = MapTask.EXAMPLE,
        footer = {"  cairn map follow ~/.haven/data", "  cairn map follow"})
public final class FollowCommand extends VillageTask {
    @Parameters(
            arity = "0..1",
            paramLabel = "SOURCE",
            description = "A client's cache directory, a fork's SQLite file, or a folder that exports are put in.")
    private @Nullable Path path;

    @Option(names = "--name", paramLabel = "DB", description = "Which map, if the client holds several.")
    private @Nullable String database;

    @Option(names = "--remove", description = "Stop following SOURCE. What it brought stays.")
    private boolean remove;

    @Mixin
    private final VillageOptions village = new VillageOptions();

    @Override
    protected Report perform() {
        List<FollowedSource> others = new ArrayList<>(settings().followed());
        if (path == null) {
            if (others.isEmpty() || remove || database != null) {
                throw usage("name a SOURCE; 'cairn map find' lists the clients' stores on this computer");
            }
            return follow(Optional.empty(), others);
        }
        Path real = Overwrites.real(remove && !path.toFile().exists() ? path : Follower.resolve(path));
        Optional<FollowedSource> known =
                others.stream().filter(each -> each.path().equals(real)).findFirst();
        known.ifPresent(others::remove);
        if (remove) {
            if (known.isEmpty()) {
                throw new Failure("the map does not follow " + real);
            }
            settings().setFollowed(others);
            return new Report().field("removed", real.toString()).line("No longer following " + real + ".");
        }
        if (maps.location().files().stream()
                .anyMatch(map -> Overwrites.real(map).startsWith(real))) {
            throw new Failure("cannot follow " + real + ", since the map is in it");
        }
        Optional<String> name = Optional.ofNullable(database).or(() -> known.flatMap(FollowedSource::database));
        try (Follower named = new Follower(new FollowedSource(real, name), this::warn)) {
            named.check(progress("Searching"));
            return follow(Optional.of(named), others);
        }
    }

    private Report follow(Optional<Follower> named, List<FollowedSource> others) {
        try (MapFile map = Maps.openOrCreate(maps)) {
            List<Follower> followers = new ArrayList<>();
            others.forEach(source -> followers.add(new Follower(source, this::warn)));
            named.ifPresent(follower -> {
                importFirst(follower, map, progress("Importing"));
                followers.add(follower);
                settings().setFollowed(followers.stream().map(Follower::source).toList());
            });
            followers.forEach(follower -> warn("following " + follower.source().path() + "; Ctrl-C stops"));
            return keepGoing(map, jobs -> {
                followers.forEach(jobs::follow);
                village.start(jobs, settings(), PostgresLogin::prompting, GameCache.usual(), Optional.empty());
            });
        }
    }

    /** In the foreground, so that a source which cannot be followed, such as another world's, fails the command. */
    private void importFirst(Follower follower, MapFile map, Progress progress) {
        try {
            if (follower.source().database().isPresent()) {
                follower.importNext(map, progress).ifPresent(this::warn);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
