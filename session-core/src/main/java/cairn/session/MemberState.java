package cairn.session;

import java.util.Locale;

/** How far a session has got. */
public enum MemberState {
    CONNECTING,
    CHARACTER_LIST,
    /** A character is chosen, and no ground has come yet. */
    LOADING,
    PLAYING,
    /** The connection was lost, and is being tried again. */
    RECONNECTING,
    /** Dropped, and on the list only until the server has been told. */
    DEAD;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
