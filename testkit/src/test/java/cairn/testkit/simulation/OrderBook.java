package cairn.testkit.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.coord.SegmentTile;
import cairn.session.Member;
import cairn.session.Order;
import cairn.session.Ordered;
import cairn.session.Sessions;
import cairn.session.scene.Position;
import cairn.session.scene.Scene;
import cairn.session.scene.SceneCharacter;
import cairn.testkit.server.Operator;
import cairn.testkit.server.Whereabouts;
import com.google.common.collect.Multiset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives orders as a player does, by pointing at the scene, and checks where the server has the characters at the end. */
final class OrderBook {
    /** A group spreads out, and a goal inside a building stands for the ground beside it. In tiles. */
    private static final int NEAR = 12;

    private final Sessions sessions;
    private final Operator operator;
    private final Truth truth;
    private final Multiset<String> tally;
    private final Map<Member, SegmentTile> walkingTo = new LinkedHashMap<>();

    OrderBook(Sessions sessions, Operator operator, Truth truth, Multiset<String> tally) {
        this.sessions = sessions;
        this.operator = operator;
        this.truth = truth;
        this.tally = tally;
    }

    /** Clicks this far from the character on screen, if there is one and it has ground under it. */
    boolean walk(List<Member> walkers, Position away) {
        Scene scene = sessions.scene();
        truth.compare(scene);
        Optional<Position> here = scene.onScreen().map(SceneCharacter::at);
        Optional<SegmentTile> trulyHere = here.flatMap(at -> truth.shownAt(scene, at));
        if (walkers.isEmpty() || trulyHere.isEmpty()) {
            return false;
        }
        sessions.control().select(walkers.stream().map(Member::account).toList());
        Position target =
                Position.centreOf(here.get().tileX(), here.get().tileY()).plus(away);
        Ordered ordered = sessions.control().walk(target);
        tally.add("orders refused", ordered.refusals().size());
        walkers.stream()
                .filter(walker -> !ordered.refusals().containsKey(walker.account()))
                .forEach(walker -> walkingTo.put(walker, trulyHere.get().plus(away.tileX(), away.tileY())));
        return true;
    }

    /** Whether a click of the member's may be on its way to the server. */
    boolean awaits(Member member) {
        return walkingTo.containsKey(member)
                && operator.whereabouts(member.account())
                        .filter(Whereabouts::walking)
                        .isEmpty();
    }

    /** The member's walk will be cut short. */
    void callOff(Member member) {
        walkingTo.remove(member);
    }

    boolean isEmpty() {
        return walkingTo.isEmpty();
    }

    /** Call after each tick. */
    void follow() {
        walkingTo.entrySet().removeIf(walk -> hasEnded(walk.getKey(), walk.getValue()));
    }

    @Override
    public String toString() {
        return "walking " + walkingTo;
    }

    private boolean hasEnded(Member member, SegmentTile aim) {
        Order order = member.order();
        if (order.state() == Order.State.ARRIVED) {
            SegmentTile at =
                    operator.whereabouts(member.account()).orElseThrow().tile();
            assertThat(at.segment()).as("%s's area", member.account()).isEqualTo(aim.segment());
            assertThat(at.distanceTo(aim))
                    .as("%s's distance from its goal", member.account())
                    .isLessThan(NEAR);
            tally.add("orders landed");
        } else if (order.state() == Order.State.STOPPED) {
            tally.add("orders stopped");
        }
        return order.state() != Order.State.WALKING;
    }
}
