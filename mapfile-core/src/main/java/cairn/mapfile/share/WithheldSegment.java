package cairn.mapfile.share;

import cairn.mapfile.Segment;

/** A segment that stays in whole because of a secret, until the keeper shares it. */
public record WithheldSegment(Segment segment, Reason reason) {
    /** Why it stays in. */
    public enum Reason {
        HOLDS_SECRET("holds a secret"),
        NEAR_SECRET("lies under, inside or beside a secret"),
        UNPLACED("nothing places it clear of every secret");

        private final String explanation;

        Reason(String explanation) {
            this.explanation = explanation;
        }

        public String explanation() {
            return explanation;
        }
    }
}
