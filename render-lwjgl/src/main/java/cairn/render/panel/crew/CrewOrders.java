package cairn.render.panel.crew;

import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.internal.text.Counts;
import cairn.session.Member;
import cairn.session.Ordered;
import cairn.session.SessionException;
import cairn.session.Sessions;
import cairn.session.protocol.Speed;
import com.google.common.base.Ascii;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Orders for the selection or, with nobody selected, for the character on screen. The panels and the console share them. */
public record CrewOrders(Sessions sessions) {
    public List<Member> recipients() {
        List<Member> selection = sessions.control().selection();
        return selection.isEmpty() ? sessions.anchor().stream().toList() : selection;
    }

    /** A waypoint comes after the walk under way. */
    public Ordered walk(SegmentTile goal, boolean waypoint) {
        if (sessions.control().selection().isEmpty()) {
            return give(member -> {
                if (waypoint) {
                    member.addWaypoint(goal);
                } else {
                    member.walkTo(goal);
                }
            });
        }
        return waypoint
                ? sessions.control().addWaypoint(goal)
                : sessions.control().walk(goal);
    }

    public Ordered stop() {
        recipients().forEach(Member::stop);
        return give(member -> {});
    }

    public Ordered setSpeed(Speed speed) {
        return give(member -> {
            Speed highest =
                    member.highestSpeed().orElseThrow(() -> new SessionException("it has no speed of its own now"));
            if (speed.compareTo(highest) > 0) {
                throw new SessionException("it can " + word(highest) + " at most");
            }
            member.setSpeed(speed);
        });
    }

    public Ordered setSwimming(boolean on) {
        return give(member -> member.setSwimming(on));
    }

    public Ordered travelToHearth() {
        return give(Member::travelToHearth);
    }

    /** Retries every lost or quiet connection, selected or not, and says what came of it. */
    public String retry() {
        List<Member> down =
                sessions.members().stream().filter(Members::isLinkDown).toList();
        List<Member> retried = down.stream().filter(Member::retryNow).toList();
        if (retried.isEmpty()) {
            return down.isEmpty()
                    ? "No connection is down."
                    : "Nothing to retry: a login is under way, or none is saved.";
        }
        return "Retrying " + Counts.named(Members.accounts(retried)) + ".";
    }

    static String word(Speed speed) {
        return Ascii.toLowerCase(speed.name());
    }

    private Ordered give(Consumer<Member> order) {
        List<Member> recipients = recipients();
        Map<String, String> refusals = new LinkedHashMap<>();
        for (Member member : recipients) {
            try {
                if (Members.isLinkDown(member)) {
                    refusals.put(member.account(), "the server is not answering");
                } else {
                    order.accept(member);
                }
            } catch (SessionException refusal) {
                refusals.put(
                        member.account(),
                        String.valueOf(refusal.getMessage()).replaceFirst(Pattern.quote(member.account() + ": "), ""));
            }
        }
        return new Ordered(recipients.size() - refusals.size(), refusals);
    }
}
