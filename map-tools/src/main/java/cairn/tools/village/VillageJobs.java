package cairn.tools.village;

import cairn.mapfile.MapFile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.palette.Artwork;
import cairn.tools.follow.Follower;
import cairn.tools.postgres.PostgresLogin;
import cairn.tools.sync.SyncConnection;
import cairn.tools.sync.SyncReport;
import cairn.tools.upload.CharacterPosition;
import cairn.tools.upload.MapperAddress;
import cairn.tools.upload.UploadReport;
import cairn.tools.upload.Uploader;
import cairn.tools.village.VillageSettings.Service;
import com.google.common.base.Suppliers;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Keeps one map following, syncing and uploading, each on a thread of its own, so that a slow server holds up nothing
 * else. Any thread may call, and only {@link #close} blocks.
 */
final class VillageJobs implements AutoCloseable {
    private static final Duration SYNC_PAUSE = Duration.ofMillis(400);
    private static final Duration UPLOAD_PAUSE = Duration.ofSeconds(1);

    /** Servers forget a position after ten seconds. */
    private static final Duration POSITION_PAUSE = Duration.ofSeconds(2);

    private static final Duration TIME_TO_FINISH = Duration.ofSeconds(3);
    private static final Duration TIME_TO_CANCEL = Duration.ofMillis(500);

    private final MapFile map;
    private final VillageSettings settings;
    private final Consumer<JobStatus> listener;
    private final List<Job> jobs = new CopyOnWriteArrayList<>();

    /** The listener hears, on the jobs' threads, of each thing done, each new failure and each recovery. */
    VillageJobs(MapFile map, VillageSettings settings, Consumer<JobStatus> listener) {
        this.map = map;
        this.settings = settings;
        this.listener = listener;
    }

    void follow(Follower follower) {
        start("Follow", Duration.ZERO, progress -> follower.importNext(map, progress), follower::close);
    }

    void sync(PostgresLogin login) {
        sync(new SyncConnection(map, login, settings.syncOptions(Follower.FOLD_KEY)));
    }

    void sync(SyncConnection connection) {
        start(
                Service.SYNC.title,
                SYNC_PAUSE,
                progress -> Optional.of(connection.sync(progress))
                        .filter(report -> !report.isEmpty())
                        .map(SyncReport::describe),
                connection::close);
    }

    /** Positions go only if there is a supplier of them, which is called on another thread. */
    void upload(
            MapperAddress address, Optional<Artwork> artwork, Optional<Supplier<List<CharacterPosition>>> positions) {
        Supplier<Uploader> uploader =
                Suppliers.memoize(() -> new Uploader(address, settings.uploadLog(address), artwork));
        start(
                Service.UPLOAD.title,
                UPLOAD_PAUSE,
                progress -> Optional.of(uploader.get().send(map.refresh(), progress))
                        .filter(report -> !report.isEmpty())
                        .map(UploadReport::describe)
                        .map("sent "::concat),
                () -> {});
        positions.ifPresent(where -> start(
                "Positions",
                POSITION_PAUSE,
                progress -> {
                    uploader.get().sendPositions(map.refresh(), where.get());
                    return Optional.empty();
                },
                () -> {}));
    }

    /** Whether a remembered address is for this map. If not, the job is shown as failing, with the remedy. */
    boolean mayResume(Service service) {
        boolean isForThisMap = settings.isFor(service, map.snapshot());
        if (!isForThisMap) {
            String why = "the address was given for an earlier map at this path. Check this one's secrets,"
                    + " and run 'cairn map " + service.command() + "' once";
            start(
                    service.title,
                    Duration.ZERO,
                    progress -> {
                        throw new MapException(why);
                    },
                    () -> {});
        }
        return isForThisMap;
    }

    private void start(String name, Duration pause, Job.Step step, Runnable tidy) {
        Job job = new Job(name, pause, step, tidy, listener);
        jobs.add(job);
        job.start();
    }

    /** One for each job, from memory. */
    List<JobStatus> status() {
        return jobs.stream().map(Job::status).toList();
    }

    /** Gives each job a few seconds for a last step, and leaves the map open. */
    @Override
    public void close() {
        jobs.forEach(Job::finish);
        awaitJobs(TIME_TO_FINISH);
        jobs.forEach(Job::cancel);
        awaitJobs(TIME_TO_CANCEL);
    }

    private void awaitJobs(Duration limit) {
        long deadline = System.nanoTime() + limit.toNanos();
        jobs.forEach(job -> job.awaitEnd(deadline));
    }
}
