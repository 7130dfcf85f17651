package cairn.session.protocol;

/**
 * A mouse click as the server counts it.
 *
 * @param button 1 left, 3 right
 * @param modifiers the sum of 1 shift, 2 control, 4 alt and 8 super
 */
public record Click(int button, int modifiers) {
    public static final Click LEFT = new Click(1, 0);
    public static final Click RIGHT = new Click(3, 0);
}
