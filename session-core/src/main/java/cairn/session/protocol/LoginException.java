package cairn.session.protocol;

/** A login that did not succeed. The message is for the player. */
public final class LoginException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Why not. Only {@link #UNREACHABLE} is worth trying again unchanged. */
    public enum Reason {
        /** The server said no: a wrong password, or a token that it no longer knows. */
        REFUSED,
        UNREACHABLE,
        /** The server's certificate is not the one trusted. Nothing was sent to it. */
        UNTRUSTED,
        /** The server's answer was malformed, or asked for something that this client will not do. */
        UNSUPPORTED
    }

    private final Reason reason;

    public LoginException(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    public LoginException(Reason reason, String message, Throwable cause) {
        super(message, cause);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
