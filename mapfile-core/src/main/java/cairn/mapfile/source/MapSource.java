package cairn.mapfile.source;

import java.util.Optional;

/** Ground and markers to import. Reading one never changes it. */
public interface MapSource {
    /** What reports call this source. */
    String name();

    /** The world that it is of, where it says. */
    default Optional<String> genus() {
        return Optional.empty();
    }

    /**
     * Hands every record to the sink, in any order, on the calling thread. Exceptions from the sink pass through.
     *
     * @throws CutShortException after the last whole record, if the source breaks off
     * @throws MapException if it cannot be read at all
     */
    void read(Sink sink);

    /** Receives a source's records. */
    interface Sink {
        void grid(SourceGrid grid);

        void marker(SourceMarker marker);

        /** A record that is lost, such as {@code unreadable("grid 9f3c", "the data ends too early")}. */
        void unreadable(String what, String why);

        /** How much has been read, from 0 to 1. */
        void progress(double fraction);
    }
}
