package cairn.render.panel.crew;

import cairn.session.Member;
import cairn.session.MemberState;
import cairn.session.Offset;
import java.util.List;
import java.util.OptionalDouble;

/** Questions about members that several panels ask. */
final class Members {
    private Members() {}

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
