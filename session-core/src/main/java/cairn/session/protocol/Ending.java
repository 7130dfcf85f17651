package cairn.session.protocol;

/** Why a session ended, or never began. */
public enum Ending {
    /** This side closed it. */
    LOGGED_OUT,
    ENDED_BY_SERVER,
    /** The server stopped answering. */
    LOST,
    /** No game server answered the handshake. */
    NO_ANSWER,
    ALREADY_LOGGED_IN,
    CLIENT_TOO_OLD,
    /** The server takes no encrypted session, and the player has not allowed a plain one. */
    ENCRYPTION_REFUSED,
    /** A bad or expired cookie, or a reason of the server's own. */
    REFUSED,
    /** The server sent something that the session could not survive. */
    BROKEN;

    /** Whether the network was at fault. A session that was refused or ended on purpose is not retried. */
    public boolean isWorthRetrying() {
        return this == LOST || this == NO_ANSWER;
    }
}
