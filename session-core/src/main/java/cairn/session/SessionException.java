package cairn.session;

/** A request that was refused. The message is for the player. */
public final class SessionException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public SessionException(String message) {
        super(message);
    }
}
