package cairn.render.sound;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.resource.Resources;
import cairn.session.SessionEvent;
import cairn.session.scene.Position;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.SOFTLoopback;

/** Listens through OpenAL's loopback device, which needs no sound card. */
class SoundPlayerTest {
    private static final int RATE = 48_000;
    private static final Position HERE = new Position(1_000_000, -2_000_000);
    private static final ListenerPose FACING_NORTH = new ListenerPose(HERE, 0);
    private static final SessionEvent SWITCH = new SessionEvent.AnchorChanged(Optional.of("alt2"));

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private final Map<String, byte[]> files = new HashMap<>();
    private final List<Runnable> heldLoads = new ArrayList<>();
    private final long device = SOFTLoopback.alcLoopbackOpenDeviceSOFT((ByteBuffer) null);
    private Executor loader = Runnable::run;
    private final Resources resources =
            Resources.from(List.of(name -> Optional.ofNullable(files.get(name))), load -> loader.execute(load));
    private final Optional<Mixer> mixer = Mixer.on(
            device,
            SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
            SOFTLoopback.ALC_STEREO_SOFT,
            SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
            SOFTLoopback.ALC_FLOAT_SOFT,
            ALC10.ALC_FREQUENCY,
            RATE,
            0);
    private final SoundPlayer speakers = new SoundPlayer(resources, thread, () -> mixer);

    private record Heard(double left, double right, int crossings) {
        double both() {
            return left + right;
        }
    }

    @AfterEach
    void close() {
        speakers.close();
    }

    @Test
    void aSoundComesFromItsSideOfTheCamera() throws Exception {
        Heard east = hear(knock(4, 0), FACING_NORTH);
        Heard west = hear(knock(-4, 0), FACING_NORTH);
        Heard northWhileFacingEast = hear(knock(0, -4), new ListenerPose(HERE, Math.PI / 2));

        assertThat(east.right()).isGreaterThan(3 * east.left());
        assertThat(west.left()).isGreaterThan(3 * west.right());
        assertThat(northWhileFacingEast.left()).isGreaterThan(3 * northWhileFacingEast.right());
    }

    @Test
    void distanceMakesItQuieter() throws Exception {
        double near = hear(knock(0, -5), FACING_NORTH).both();

        assertThat(hear(knock(0, -40), FACING_NORTH).both()).isPositive().isLessThan(near / 4);
    }

    @Test
    void aSwitchCutsOffWhatIsPlayingAndLeavesTheVolume() throws Exception {
        speakers.setVolume(0.5);
        double before = hear(knock(0, 0), FACING_NORTH).both();

        speakers.hear(List.of(knock(0, 0)), FACING_NORTH);
        thread.submit(() -> {}).get();
        assertThat(hear(SWITCH, FACING_NORTH).both()).isLessThan(before / 100);

        assertThat(hear(knock(0, 0), FACING_NORTH).both()).isBetween(before * 0.99, before * 1.01);
        speakers.setVolume(1);
        assertThat(hear(knock(0, 0), FACING_NORTH).both()).isBetween(before * 1.9, before * 2.1);
    }

    @Test
    void aSoundStillLoadingAtASwitchIsNeverPlayed() throws Exception {
        assertThat(hear(knock(0, 0), FACING_NORTH).both()).isPositive();
        loader = heldLoads::add;
        speakers.hear(List.of(unplaced("sfx/slow"), SWITCH), FACING_NORTH);
        heldLoads.forEach(Runnable::run);

        assertThat(listen().both()).isLessThan(1e-5);
    }

    @Test
    void theGamesRecordingPlaysAndABrokenOneHasAStandIn() throws Exception {
        byte[] halfASecondOf2000Hertz =
                getClass().getResourceAsStream("tone.ogg").readAllBytes();
        files.put("sfx/tone", resource(halfASecondOf2000Hertz));
        files.put("sfx/broken", resource("OggS and nothing more".getBytes(UTF_8)));

        assertThat(hear(unplaced("sfx/tone"), FACING_NORTH).crossings()).isBetween(980, 1020);
        assertThat(hear(unplaced("sfx/broken"), FACING_NORTH).both()).isGreaterThan(0.01);
    }

    @Test
    void withNoDeviceItIsSilentAndTriesOnce() throws Exception {
        assertThat(hear(knock(0, 0), FACING_NORTH).both()).isPositive();
        var tries = new AtomicInteger();
        var own = Executors.newSingleThreadScheduledExecutor();
        try (SoundPlayer deaf = new SoundPlayer(resources, own, () -> {
            tries.incrementAndGet();
            return Mixer.on(0);
        })) {
            deaf.hear(List.of(knock(0, 0), SWITCH, knock(1, 1)), FACING_NORTH);
            deaf.setVolume(0.3);
        }

        assertThat(tries).hasValue(1);
        assertThat(own.isTerminated()).isTrue();
        assertThat(listen().both()).isLessThan(1e-5);
    }

    private static SessionEvent knock(double east, double south) {
        return new SessionEvent.Sound(
                new ResourceRef("sfx/chop", 1), 1, 1, Optional.of(HERE.plus(new Position(east, south))));
    }

    private static SessionEvent unplaced(String name) {
        return new SessionEvent.Sound(new ResourceRef(name, 1), 1, 1, Optional.empty());
    }

    private static byte[] resource(byte[] ogg) {
        return ByteBuffer.allocate(33 + ogg.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("Haven Resource 1\1\0audio2\0".getBytes(UTF_8))
                .putInt(4 + ogg.length)
                .put("\1cl\0".getBytes(UTF_8))
                .put(ogg)
                .array();
    }

    private Heard hear(SessionEvent event, ListenerPose ear) throws Exception {
        speakers.hear(List.of(event), ear);
        return listen();
    }

    /** The next second: each side's root mean square, and how often the left one swings upwards. */
    private Heard listen() throws Exception {
        float[] samples = new float[2 * RATE];
        thread.submit(() -> SOFTLoopback.alcRenderSamplesSOFT(device, samples, RATE))
                .get();
        double[] power = new double[2];
        int crossings = 0;
        for (int i = 2; i < samples.length; i++) {
            power[i % 2] += samples[i] * samples[i] / RATE;
            crossings += i % 2 == 0 && samples[i - 2] < 0.02 && samples[i] >= 0.02 ? 1 : 0;
        }
        return new Heard(Math.sqrt(power[0]), Math.sqrt(power[1]), crossings);
    }
}
