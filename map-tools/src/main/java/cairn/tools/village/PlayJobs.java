package cairn.tools.village;

import cairn.mapfile.MapFile;
import cairn.mapfile.palette.Artwork;
import cairn.tools.home.Home;
import cairn.tools.home.MapLocation;
import cairn.tools.postgres.PostgresLogin;
import cairn.tools.upload.CharacterPosition;
import cairn.tools.village.JobStatus.State;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * Syncs and uploads the maps that {@code play} opens, as its options and each map's settings say. Mix it into the command.
 * The loop may call {@link #status}, {@link #nextWarning} and {@link #showPositions}, which answer from memory.
 */
public final class PlayJobs implements AutoCloseable {
    @Mixin
    private final VillageOptions options = new VillageOptions();

    @Option(
            names = "--share-positions",
            description = "Show your characters on the mapper server, outside secret ground.")
    private boolean sharePositions;

    private final List<VillageJobs> running = new CopyOnWriteArrayList<>();
    private final Queue<String> warnings = new ConcurrentLinkedQueue<>();
    private volatile List<CharacterPosition> positions = List.of();

    /**
     * Starts a map's jobs. It reads the settings, but waits for no server.
     *
     * @param isShared false for one character's own map, which the addresses on the command line are not for
     */
    public void start(MapFile map, MapLocation location, boolean isShared, Home home, Artwork artwork) {
        VillageSettings settings = new VillageSettings(home, location);
        VillageJobs jobs = new VillageJobs(map, settings, status -> {
            if (status.state() != State.UP_TO_DATE) {
                warnings.add(status.toString());
            }
        });
        running.add(jobs);
        Supplier<List<CharacterPosition>> onThisMap =
                () -> positions.stream().filter(who -> who.map().equals(map)).toList();
        (isShared ? options : options.withoutAddresses())
                .start(
                        jobs,
                        settings,
                        PostgresLogin::silent,
                        Optional.of(artwork),
                        Optional.of(onThisMap).filter(unused -> sharePositions));
    }

    /** A few words for each job, such as "Sync: up to date". Empty if there is none. */
    public List<String> status() {
        return running.stream()
                .flatMap(jobs -> jobs.status().stream())
                .map(JobStatus::brief)
                .toList();
    }

    /** Why a job has begun to fail, once. */
    public Optional<String> nextWarning() {
        return Optional.ofNullable(warnings.poll());
    }

    /** The supplier is called, on this thread, only if the player has asked to share positions. */
    public void showPositions(Supplier<List<CharacterPosition>> now) {
        if (sharePositions) {
            positions = now.get();
        }
    }

    /** Call it before the maps are closed. */
    @Override
    public void close() {
        running.forEach(VillageJobs::close);
    }
}
