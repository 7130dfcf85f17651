package cairn.render.sound;

import java.nio.ByteBuffer;
import java.util.Optional;
import org.lwjgl.stb.STBVorbis;
import org.lwjgl.stb.STBVorbisInfo;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/**
 * A short recording. It has one channel, because OpenAL places no other kind.
 *
 * @param rate samples a second
 * @param gain the factor to play it at
 */
@SuppressWarnings("ArrayRecordComponent") // never changed, compared or let out of this package
record Clip(short[] samples, int rate, double gain) {
    /** About three minutes. A small file can hold hours of silence. */
    private static final int MOST_SAMPLES = 8 << 20;

    /** Empty unless the bytes are Ogg Vorbis of a sensible length. */
    static Optional<Clip> decode(byte[] ogg, double gain) {
        ByteBuffer file = MemoryUtil.memAlloc(ogg.length + 1).put(ogg).flip();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long decoder = STBVorbis.stb_vorbis_open_memory(file, stack.mallocInt(1), null);
            if (decoder == MemoryUtil.NULL) {
                return Optional.empty();
            }
            STBVorbisInfo info = STBVorbis.stb_vorbis_get_info(decoder, STBVorbisInfo.malloc(stack));
            long length = (long) STBVorbis.stb_vorbis_stream_length_in_samples(decoder) * info.channels();
            short[] samples = new short[length > 0 && length <= MOST_SAMPLES ? (int) length : 0];
            int frames = STBVorbis.stb_vorbis_get_samples_short_interleaved(decoder, info.channels(), samples);
            STBVorbis.stb_vorbis_close(decoder);
            return frames > 0
                    ? Optional.of(new Clip(mixDown(samples, frames, info.channels()), info.sample_rate(), gain))
                    : Optional.empty();
        } finally {
            MemoryUtil.memFree(file);
        }
    }

    /** Asked for one channel, stb_vorbis writes two all the same, past the end of the array. */
    private static short[] mixDown(short[] interleaved, int frames, int channels) {
        short[] mono = new short[frames];
        for (int i = 0; i < frames * channels; i++) {
            mono[i / channels] += (short) (interleaved[i] / channels);
        }
        return mono;
    }
}
