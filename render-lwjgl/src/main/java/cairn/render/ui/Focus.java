package cairn.render.ui;

/** Something that holds the keyboard, so that no bound key fires. */
public interface Focus {
    /** Returns whether the key was used. An unused Escape goes on to close a window. */
    boolean key(KeyChord chord);

    /** Whether keys that it does not use may be typing, and so must not fire what they are bound to. */
    default boolean takesText() {
        return true;
    }

    default void typed(int codePoint) {}

    /** Called when it loses the keyboard. */
    default void blur() {}
}
