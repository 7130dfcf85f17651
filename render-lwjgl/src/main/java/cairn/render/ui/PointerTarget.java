package cairn.render.ui;

import java.util.function.BiConsumer;

/** What a part of a panel does with the pointer. Places are in UI points. */
public interface PointerTarget {
    /** Returns whether the press is this target's, in which case so are the drags and the release that follow. */
    default boolean press(float x, float y, Press press) {
        return false;
    }

    default void drag(float x, float y) {}

    default void release(float x, float y) {}

    /** Returns whether the turn of the wheel, positive away from the player, is this target's. */
    default boolean scroll(float x, float y, double notches) {
        return false;
    }

    /** Which button went down, and whether Shift or Ctrl was held. */
    record Press(boolean primary, boolean secondary, boolean extending) {}

    /** Takes a press, and tells where the pointer is from then until it is released. */
    static PointerTarget following(BiConsumer<Float, Float> moved) {
        return new PointerTarget() {
            @Override
            public boolean press(float x, float y, Press press) {
                drag(x, y);
                return true;
            }

            @Override
            public void drag(float x, float y) {
                moved.accept(x, y);
            }
        };
    }
}
