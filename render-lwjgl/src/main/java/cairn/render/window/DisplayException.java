package cairn.render.window;

/** There is no display, or no OpenGL 3.3. The message is for users. */
public final class DisplayException extends RuntimeException {
    private static final long serialVersionUID = 1;

    DisplayException(String message) {
        super(message);
    }
}
