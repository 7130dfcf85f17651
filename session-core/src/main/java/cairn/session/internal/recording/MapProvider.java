package cairn.session.internal.recording;

import cairn.mapfile.MapFile;
import cairn.mapfile.grid.ResourceRef;

/** What recording needs of a {@link cairn.session.MapLibrary}. Any thread may call it, and every method may block. */
public interface MapProvider {
    /** The map that a character last chose, or else its world's shared one. */
    MapFile mapOf(String genus, String character);

    /** Gives a character the map of this name from now on, if that map can be opened. */
    MapFile choose(String genus, String character, String chrmap);

    /** Whether a tileset is temporary cover, which must not replace mapped ground. */
    boolean isNorepl(String tileset);

    /** The name for a server marker that came without one. */
    String nameOf(ResourceRef icon);
}
