package cairn.session;

import cairn.session.internal.member.AccountNames;
import com.google.common.collect.ImmutableMap;
import java.util.Map;

/**
 * How many of the selected characters took an order. One that took it may still stop later: see {@link Member#order}.
 *
 * @param refusals why each of the others did not, by account
 */
public record Ordered(int sent, Map<String, String> refusals) {
    public Ordered {
        refusals = ImmutableMap.copyOf(refusals);
    }

    /** How many were selected. */
    public int of() {
        return sent + refusals.size();
    }

    /** Such as "ordered 2 of 3 (alt3: its connection is down)". */
    @Override
    public String toString() {
        String count = "ordered " + sent + " of " + of();
        return refusals.isEmpty()
                ? count
                : count + " (" + String.join("; ", AccountNames.groupedByReason(refusals, ": ")) + ")";
    }
}
