package cairn.session;

import java.util.Optional;

/** How one session's frame relates to the anchor's, or why it does not. */
public sealed interface Offset {
    /** Add this to a grid coordinate of the anchor's to name the same ground in the member's frame. */
    record Grids(int x, int y) implements Offset {}

    /** In the order that they are tested. */
    enum Refusal implements Offset {
        UNPROVED("one of the two bases is not proved"),
        /** Tested before the segments, whose ids mean nothing outside the map that gave them out. */
        OTHER_MAP("it records into a different map"),
        OTHER_SEGMENT("it is in a different segment");

        private final String reason;

        Refusal(String reason) {
            this.reason = reason;
        }

        public String reason() {
            return reason;
        }
    }

    static Offset between(Optional<Base> anchor, Optional<Base> member) {
        if (anchor.isEmpty() || member.isEmpty()) {
            return Refusal.UNPROVED;
        }
        if (!anchor.get().map().equals(member.get().map())) {
            return Refusal.OTHER_MAP;
        }
        var from = anchor.get().origin();
        var to = member.get().origin();
        return from.segment().equals(to.segment())
                ? new Grids(from.x() - to.x(), from.y() - to.y())
                : Refusal.OTHER_SEGMENT;
    }
}
