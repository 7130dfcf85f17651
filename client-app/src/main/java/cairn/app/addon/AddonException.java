package cairn.app.addon;

/** An addon did something that it may not, or failed. The message is for its author. */
final class AddonException extends RuntimeException {
    private static final long serialVersionUID = 1;

    AddonException(String message) {
        super(message);
    }
}
