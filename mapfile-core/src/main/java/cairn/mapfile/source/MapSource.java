package cairn.mapfile.source;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.note.Entrance;
import cairn.mapfile.note.SecretPlace;
import java.util.Optional;

/** Ground and markers to import. Reading one never changes it. */
public interface MapSource {
    /** What reports call this source. */
    String name();

    /** The world that it is of, where it says. */
    default Optional<String> genus() {
        return Optional.empty();
    }

    /** Roughly how many bytes there are to read, or 0 if that is not known. */
    default long size() {
        return 0;
    }

    /**
     * Whether an import goes on without this source if it cannot be read, and reports it as skipped. That is so for
     * what was found in a folder or a zip, and not named by the user.
     */
    default boolean optional() {
        return false;
    }

    /**
     * Hands every record to the sink, in any order, on the calling thread. Exceptions from the sink pass through. An
     * import calls this again if an undo has meanwhile taken ground from the map.
     *
     * @throws CutShortException after the last whole record, if the source breaks off
     * @throws MapException if it cannot be read at all
     */
    void read(Sink sink);

    /** Receives a source's records. */
    interface Sink {
        void grid(SourceGrid grid);

        void marker(SourceMarker marker);

        /** A marker that its player has renamed. For one of the game's icons, that name beats the server's. */
        default void renamed(SourceMarker marker) {
            marker(marker);
        }

        /**
         * A marker as it was before its player removed, renamed or moved it. The import takes no equal marker from
         * any source, and an update also removes the one that the map has.
         */
        default void retired(SourceMarker marker) {}

        /**
         * Where the source has a grid that the map should know already. It counts as a shared grid in placing the
         * others and their markers, but brings no ground, and is ignored if the map lacks it.
         */
        default void anchor(GridId id, long segment, int x, int y) {}

        /** What its keeper calls one of the source's segments. A name that the map has stays. */
        default void segmentName(long segment, String name) {}

        /** Ignored unless the map knows both ends after the import. */
        default void entrance(Entrance entrance) {}

        /** Ground that the map is to keep secret too. The marker's id is the source's, and is not used. */
        default void secret(SecretPlace secret) {}

        /** A record that is lost, such as {@code unreadable("grid 9f3c", "the data ends too early")}. */
        void unreadable(String what, String why);

        /** How much has been read, from 0 to 1. */
        void progress(double fraction);
    }
}
