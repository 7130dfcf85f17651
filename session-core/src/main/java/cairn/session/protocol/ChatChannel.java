package cairn.session.protocol;

/** A place to talk. Its id belongs to one session. */
public record ChatChannel(int id, Kind kind, String title) {
    public enum Kind {
        /** The server's own log. */
        SYSTEM,
        /** Area or village chat. */
        GROUP,
        PARTY,
        PRIVATE
    }
}
