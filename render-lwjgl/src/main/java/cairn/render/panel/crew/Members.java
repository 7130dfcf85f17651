package cairn.render.panel.crew;

import cairn.session.Member;
import cairn.session.MemberState;
import cairn.session.Offset;
import cairn.session.Sessions;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Look-ups among the members that the panels share. */
public final class Members {
    private Members() {}

    /** The account's member, unless it is offline or logging out. */
    public static Optional<Member> find(Sessions sessions, String account) {
        return sessions.members().stream()
                .filter(member ->
                        member.state() != MemberState.DEAD && member.account().equalsIgnoreCase(account))
                .findFirst();
    }

    static boolean isLinkDown(Member member) {
        return member.isLinkQuiet() || member.state() == MemberState.RECONNECTING;
    }

    /** In tiles. Empty unless both are on one segment of one map. */
    static OptionalDouble distance(Member one, Member other) {
        return Offset.between(one.base(), other.base()) instanceof Offset.Grids
                        && one.location().isPresent()
                        && other.location().isPresent()
                ? OptionalDouble.of(
                        one.location().get().distanceTo(other.location().get()))
                : OptionalDouble.empty();
    }

    static List<String> accounts(List<Member> members) {
        return members.stream().map(Member::account).toList();
    }
}
