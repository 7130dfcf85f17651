package cairn.render.sound;

import static org.lwjgl.openal.AL10.*;
import static org.lwjgl.openal.ALC10.*;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.SOFTPauseDevice;
import org.lwjgl.system.MemoryUtil;

/** An OpenAL device and the voices that are playing on it. One thread uses it, and a process has one at a time. */
final class Mixer implements AutoCloseable {
    private static final int MOST_VOICES = 32;

    /** Within this many tiles a sound is at its loudest. Beyond, it halves as the distance doubles. */
    private static final float NEAR = 5;

    private record Voice(int source, int buffer) {}

    private final long device;
    private final long context;
    private final boolean canPause;
    private final List<Voice> voices = new ArrayList<>();

    private Mixer(long device, long context) {
        this.device = device;
        this.context = context;
        alcMakeContextCurrent(context);
        var abilities = ALC.createCapabilities(device);
        AL.createCapabilities(abilities);
        canPause = abilities.ALC_SOFT_pause_device;
    }

    /** The system's default device, if there is one. */
    static Optional<Mixer> ofSystem() {
        try {
            return on(alcOpenDevice((ByteBuffer) null), 0);
        } catch (LinkageError | IllegalStateException noOpenAl) {
            return Optional.empty();
        }
    }

    /** Takes over an open device. The attributes are those of {@code alcCreateContext}, and end with 0. */
    static Optional<Mixer> on(long device, int... attributes) {
        if (device == MemoryUtil.NULL) {
            return Optional.empty();
        }
        long context = alcCreateContext(device, attributes);
        if (context == MemoryUtil.NULL) {
            alcCloseDevice(device);
            return Optional.empty();
        }
        return Optional.of(new Mixer(device, context));
    }

    /** Starts a sound that many tiles to the right of the listener and ahead. With too many, the oldest is stopped. */
    void play(Clip clip, double gain, double speed, double right, double ahead) {
        if (voices.size() == MOST_VOICES) {
            free(voices.remove(0));
        }
        Voice voice = new Voice(alGenSources(), alGenBuffers());
        voices.add(voice);
        alBufferData(voice.buffer(), AL_FORMAT_MONO16, clip.samples(), clip.rate());
        alSourcei(voice.source(), AL_BUFFER, voice.buffer());
        alSourcef(voice.source(), AL_GAIN, (float) (gain * clip.gain()));
        alSourcef(voice.source(), AL_PITCH, (float) speed);
        alSourcef(voice.source(), AL_REFERENCE_DISTANCE, NEAR);
        alSource3f(voice.source(), AL_POSITION, (float) right, 0, (float) -ahead);
        alSourcePlay(voice.source());
        if (canPause) {
            SOFTPauseDevice.alcDeviceResumeSOFT(device);
        }
    }

    void setVolume(double volume) {
        alListenerf(AL_GAIN, (float) volume);
    }

    /** Frees the voices that have ended, and returns whether any plays on. A silent device is paused, to use no CPU. */
    boolean tidy() {
        for (Voice voice : List.copyOf(voices)) {
            if (alGetSourcei(voice.source(), AL_SOURCE_STATE) != AL_PLAYING) {
                voices.remove(voice);
                free(voice);
            }
        }
        if (voices.isEmpty() && canPause) {
            SOFTPauseDevice.alcDevicePauseSOFT(device);
        }
        return !voices.isEmpty();
    }

    void stopAll() {
        voices.forEach(Mixer::free);
        voices.clear();
    }

    @Override
    public void close() {
        stopAll();
        alcMakeContextCurrent(MemoryUtil.NULL);
        alcDestroyContext(context);
        alcCloseDevice(device);
    }

    private static void free(Voice voice) {
        alDeleteSources(voice.source());
        alDeleteBuffers(voice.buffer());
    }
}
