package cairn.mapfile.note;

/**
 * One source's version of a grid.
 *
 * @param source its name, or {@link #PLAY}
 * @param time when the source saw it, in milliseconds since 1970; 0 if that is unknown
 * @param fingerprint a checksum of that content; 0 if the map had a newer version and so never decoded it
 * @param arrived when that version reached this map
 */
public record Sighting(String source, long time, long fingerprint, long arrived) {
    /** The name of the source that stands for this map's own characters. */
    public static final String PLAY = "play";
}
