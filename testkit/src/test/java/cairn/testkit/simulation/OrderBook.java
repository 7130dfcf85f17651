package cairn.testkit.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.coord.SegmentTile;
import cairn.session.Member;
import cairn.session.Ordered;
import cairn.session.Sessions;
import cairn.session.scene.Position;
import cairn.session.scene.Scene;
import cairn.session.scene.SceneCharacter;
import cairn.testkit.server.Operator;
import cairn.testkit.server.Whereabouts;
import cairn.testkit.world.World;
import com.google.common.collect.Multiset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Gives orders as a player does, by pointing at the scene, and checks where the server takes them to point. */
final class OrderBook {
    /** One click. The client says how many it reached but not whom, so each one selected waits until all have landed. */
    private static final class Order {
        final SegmentTile aim;
        int underWay;

        Order(SegmentTile aim, int underWay) {
            this.aim = aim;
            this.underWay = underWay;
        }
    }

    private final Sessions sessions;
    private final Operator operator;
    private final Truth truth;
    private final Multiset<String> tally;
    private final Map<String, Order> awaited = new TreeMap<>();
    private final Map<String, SegmentTile> walkingTo = new TreeMap<>();
    private final Map<String, Integer> takenByCharacter = new HashMap<>();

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
        tally.add("orders refused", ordered.of() - ordered.sent());
        if (ordered.sent() > 0) {
            var order = new Order(trulyHere.get().plus(away.tileX(), away.tileY()), ordered.sent());
            walkers.forEach(walker -> awaited.put(walker.account(), order));
        }
        return true;
    }

    boolean awaits(Member member) {
        return awaited.containsKey(member.account());
    }

    /** The member's walk will be cut short. */
    void callOff(Member member) {
        walkingTo.remove(member.account());
    }

    boolean isEmpty() {
        return awaited.isEmpty() && walkingTo.isEmpty();
    }

    /** Call after each tick. */
    void follow() {
        for (String account : sessions.users()) {
            operator.whereabouts(account).ifPresent(at -> follow(account, at));
        }
        awaited.values().removeIf(order -> order.underWay == 0);
    }

    @Override
    public String toString() {
        return "orders awaited by " + awaited.keySet() + ", walking " + walkingTo;
    }

    private void follow(String account, Whereabouts at) {
        int taken = at.ordersTaken() - takenByCharacter.getOrDefault(at.character(), 0);
        takenByCharacter.put(at.character(), at.ordersTaken());
        if (taken > 0) {
            Order order = awaited.remove(account);
            assertThat(order != null && taken == 1)
                    .as("%s was given the order that it took", account)
                    .isTrue();
            assertThat(at.lastOrder()).as("%s's order", account).contains(order.aim);
            order.underWay--;
            tally.add("orders landed");
            // Indoors, a wall may stop the walk.
            if (order.aim.segment().equals(World.SURFACE)) {
                walkingTo.put(account, order.aim);
            }
        }
        if (!at.walking() && walkingTo.containsKey(account)) {
            assertThat(at.tile().equals(walkingTo.remove(account)) || isBesideObstacle(at.tile()))
                    .as("%s arrived or was stopped by something", account)
                    .isTrue();
        }
    }

    private boolean isBesideObstacle(SegmentTile tile) {
        return IntStream.range(0, 25).anyMatch(i -> !operator.isOpenGround(tile.plus(i % 5 - 2, i / 5 - 2)));
    }
}
