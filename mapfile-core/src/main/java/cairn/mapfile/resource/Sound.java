package cairn.mapfile.resource;

/** One recording from a resource. Immutable. */
public final class Sound {
    private final byte[] ogg;
    private final double volume;

    Sound(byte[] ogg, double volume) {
        this.ogg = ogg;
        this.volume = volume;
    }

    /** A copy of the Ogg Vorbis file. */
    public byte[] ogg() {
        return ogg.clone();
    }

    /** The factor to play it at; 1 is as recorded. */
    public double volume() {
        return volume;
    }
}
