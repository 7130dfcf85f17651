package cairn.mapfile;

/**
 * Something of a source that an import did not take.
 *
 * @param what names it, such as "grid 00000000000009f3 at 4, -2"
 */
public record LeftOut(Reason reason, String what) {
    /** Why. */
    public enum Reason {
        UNREADABLE("cannot be read"),
        SKIPPED("the whole file was skipped"),
        CUT_SHORT("lost where the source breaks off"),
        NO_ID("has the id 0, which names no grid"),
        OUT_OF_RANGE("lies too far from its segment's origin"),
        DISAGREES("disagrees with the other shared grids on where the ground lies"),
        SECOND_PLACE("is a second place for one grid"),
        OCCUPIED("its coordinate holds another grid"),
        NO_GROUND("its segment has no grid in the source"),
        WOULD_COLLIDE("not joined, as two grids would collide");

        private final String explanation;

        Reason(String explanation) {
            this.explanation = explanation;
        }

        /** In words for a user. */
        public String explanation() {
            return explanation;
        }
    }

    @Override
    public String toString() {
        return what + ": " + reason.explanation();
    }
}
