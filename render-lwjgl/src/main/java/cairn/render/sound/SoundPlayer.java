package cairn.render.sound;

import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.resource.ResourceFile;
import cairn.mapfile.resource.Resources;
import cairn.mapfile.resource.Sound;
import cairn.session.SessionEvent;
import cairn.session.scene.Position;
import com.google.common.base.Suppliers;
import com.google.common.util.concurrent.RateLimiter;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays what the character on screen hears. No method but {@link #close} blocks: loading, decoding and the device are
 * another thread's work, and the device is opened for the first sound. Without one, all is silent.
 *
 * <p>Dormant members are silent because the sessions pass on no sound of theirs, so the volume is only ever the
 * player's.
 */
public final class SoundPlayer implements AutoCloseable {
    /** The name of Cairn's own alarm, for {@link #play}. */
    public static final String ALARM = "alarm";

    /** A recording that takes longer to fetch is kept for next time, and a fallback tone plays now. */
    private static final long FETCH_TIMEOUT_MILLIS = 500;

    private static final long TIDY_SECONDS = 2;

    private final Resources resources;
    private final ScheduledExecutorService thread;
    private final Supplier<Optional<Mixer>> device;

    /** Counts the changes of screen, so that a sound still on its way from before one is dropped. */
    private final AtomicInteger screen = new AtomicInteger();

    private volatile double volume = 1;

    /** A dozen characters that see one bear sound one alarm. */
    private final RateLimiter alarms = RateLimiter.create(0.7);

    // These belong to the thread.
    private final Random random = new Random();
    private @Nullable Mixer mixer;
    private boolean tidying;

    public SoundPlayer(Resources resources) {
        this(
                resources,
                Executors.newSingleThreadScheduledExecutor(new ThreadFactoryBuilder()
                        .setNameFormat("cairn-sound")
                        .setDaemon(true)
                        .build()),
                Mixer::ofSystem);
    }

    SoundPlayer(Resources resources, ScheduledExecutorService thread, Supplier<Optional<Mixer>> device) {
        this.resources = resources;
        this.thread = thread;
        this.device = Suppliers.memoize(device::get);
    }

    /** Takes one tick's events. A change of screen cuts off whatever the last character was hearing. */
    public void hear(List<SessionEvent> events, ListenerPose listener) {
        for (SessionEvent event : events) {
            if (event instanceof SessionEvent.AnchorChanged) {
                screen.incrementAndGet();
                withMixer(Mixer::stopAll);
            } else if (event instanceof SessionEvent.Sound sound && volume > 0) {
                int heardOn = screen.get();
                fetch(sound, listener, () -> heardOn == screen.get());
            }
        }
    }

    /** Plays a resource's recording, or a fallback tone, at full volume. */
    public void play(String resource) {
        var sound = new SessionEvent.Sound(new ResourceRef(resource, ResourceRef.ANY_VERSION), 1, 1, Optional.empty());
        var listener = new ListenerPose(Position.ZERO, 0);
        if (volume > 0 && !resource.equals(ALARM)) {
            fetch(sound, listener, () -> true);
        } else if (volume > 0 && alarms.tryAcquire()) {
            thread.execute(() -> play(sound, List.of(), listener, () -> true));
        }
    }

    /** From 0 to 1. It applies to what is playing, too. */
    public void setVolume(double volume) {
        if (volume != this.volume) {
            this.volume = volume;
            withMixer(open -> open.setVolume(volume));
        }
    }

    @Override
    public void close() {
        screen.incrementAndGet();
        var unused = thread.submit(() -> {
            if (mixer != null) {
                mixer.close();
            }
            return thread.shutdownNow();
        });
        boolean unusedInTime = Uninterruptibles.awaitTerminationUninterruptibly(thread, Duration.ofSeconds(5));
    }

    private void fetch(SessionEvent.Sound sound, ListenerPose listener, BooleanSupplier stillWanted) {
        var unused = resources
                .loadLater(sound.resource())
                .thenApply(file -> file.map(ResourceFile::sounds).orElse(List.of()))
                .completeOnTimeout(List.of(), FETCH_TIMEOUT_MILLIS, TimeUnit.MILLISECONDS)
                .thenAcceptAsync(recordings -> play(sound, recordings, listener, stillWanted), thread);
    }

    private void play(
            SessionEvent.Sound sound, List<Sound> recordings, ListenerPose listener, BooleanSupplier stillWanted) {
        mixer = device.get().orElse(null);
        if (mixer == null || !stillWanted.getAsBoolean()) {
            return;
        }
        Clip clip = anyOf(recordings)
                .orElseGet(() -> FallbackSounds.of(sound.resource().name()));
        Position source = sound.at().orElse(listener.at());
        mixer.setVolume(volume);
        mixer.play(clip, sound.volume(), sound.speed(), listener.toTheRight(source), listener.ahead(source));
        if (!tidying) {
            tidyLater();
        }
    }

    private Optional<Clip> anyOf(List<Sound> recordings) {
        if (recordings.isEmpty()) {
            return Optional.empty();
        }
        Sound recording = recordings.get(random.nextInt(recordings.size()));
        return Clip.decode(recording.ogg(), recording.volume());
    }

    private void tidyLater() {
        tidying = true;
        var unused = thread.schedule(this::tidy, TIDY_SECONDS, TimeUnit.SECONDS);
    }

    private void tidy() {
        tidying = false;
        if (mixer != null && mixer.tidy()) {
            tidyLater();
        }
    }

    private void withMixer(Consumer<Mixer> action) {
        thread.execute(() -> Optional.ofNullable(mixer).ifPresent(action));
    }
}
