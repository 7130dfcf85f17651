package cairn.render.sound;

import com.google.common.primitives.Shorts;

/** Sounds made from a resource's name, for when the game's own recording is missing or broken. */
final class FallbackSounds {
    private static final int RATE = 22_050;
    private static final double ATTACK_SECONDS = 0.004;
    private static final double LOUDNESS = 0.4 * Short.MAX_VALUE;

    private FallbackSounds() {}

    /** An alarm, a buzz for an error, a chime for a message, and for all else a knock whose pitch is the name's own. */
    static Clip of(String name) {
        if (name.equals(SoundPlayer.ALARM)) {
            return alarm();
        }
        if (name.contains("error")) {
            return struck(0.3, 147, 156, 294);
        }
        if (name.contains("msg") || name.contains("hud/")) {
            return struck(0.6, 784, 1175);
        }
        double pitch = 180 + Math.floorMod(name.hashCode(), 240);
        return struck(0.18, pitch, pitch * 2.76, pitch * 5.4);
    }

    /** Two falling notes, twice: unlike anything that the game plays. */
    private static Clip alarm() {
        short[] high = struck(0.22, 988, 1976).samples();
        short[] low = struck(0.3, 740, 1480).samples();
        return new Clip(Shorts.concat(high, low, high, low), RATE, 1);
    }

    /** Tones that start together and die away. */
    private static Clip struck(double seconds, double... hertz) {
        short[] samples = new short[(int) (seconds * RATE)];
        for (int i = 0; i < samples.length; i++) {
            double time = (double) i / RATE;
            double wave = 0;
            for (double tone : hertz) {
                wave += Math.sin(2 * Math.PI * tone * time) / hertz.length;
            }
            double envelope = Math.min(1, time / ATTACK_SECONDS) * Math.pow(1 - time / seconds, 3);
            samples[i] = (short) (wave * envelope * LOUDNESS);
        }
        return new Clip(samples, RATE, 1);
    }
}
