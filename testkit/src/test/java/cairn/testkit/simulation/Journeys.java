package cairn.testkit.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.grid.Grid;
import cairn.session.Member;
import cairn.session.MemberState;
import cairn.session.Order;
import cairn.session.Sessions;
import cairn.session.scene.SceneObject;
import cairn.testkit.server.Operator;
import cairn.testkit.world.Scenery;
import cairn.testkit.world.World;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Sends a crew to random spots that the server's rules make reachable: on the surface, inside a building and on both
 * levels of the mine. Half of the crew has swimming on, so that nothing but the client keeps it out of deep water. A
 * run throws {@link AssertionError} at the first broken promise.
 */
final class Journeys implements AutoCloseable {
    static final String ORDERED = "orders to reachable spots";
    static final String ARRIVED = "orders that arrived";

    private static final int ORDERS_EACH = 2;
    private static final long MOST_STEPS = Duration.ofMinutes(10).dividedBy(SimulatedCrew.STEP);

    /** In tiles: how far from its goal one character may end, and how far one of a group. */
    private static final double ALONE = 1.5;

    private static final double IN_A_GROUP = 6;

    /** An order, in the world's coordinates. */
    private record Trip(SegmentTile from, SegmentTile goal, double tolerance) {}

    private final Multiset<String> tally = TreeMultiset.create();
    private final World world;
    private final ReachableGround reachable;
    private final RandomGenerator random;
    private final SimulatedCrew crew;
    private final Sessions sessions;
    private final Operator operator;
    private final List<SegmentTile> landings = new ArrayList<>();
    private final Map<String, Trip> underWay = new TreeMap<>();
    private final Set<String> linkFailed = new HashSet<>();

    Journeys(World world, ReachableGround reachable, long seed) {
        this.world = world;
        this.reachable = reachable;
        random = new SplittableRandom(seed);
        crew = new SimulatedCrew(world, random);
        sessions = crew.sessions;
        operator = crew.operator;
    }

    /** Returns how often each kind of thing happened. */
    Multiset<String> run() {
        logEveryoneIn();
        sessions.users().subList(0, 4).forEach(account -> operator.setSwimming(account, true));
        discoverEntrances();
        for (int round = 0; round < ORDERS_EACH; round++) {
            sessions.members().forEach(this::sendAlone);
            awaitOrders();
        }
        sendTogether();
        awaitOrders();
        sendIntoDeepWater(sessions.members().get(0));
        return tally;
    }

    @Override
    public void close() {
        crew.close();
    }

    /** Losses can defeat a login, which is then tried again. */
    private void logEveryoneIn() {
        stepUntil("everyone is online", () -> {
            List<String> offline = new ArrayList<>(sessions.users());
            sessions.members().stream()
                    .filter(member -> member.state() != MemberState.DEAD)
                    .forEach(member -> offline.remove(member.account()));
            offline.forEach(sessions::add);
            return offline.isEmpty() && sessions.isIdle();
        });
    }

    /** The map learns each entrance as a player teaches it: by a right click on it. */
    private void discoverEntrances() {
        SegmentTile start = world.starts(1).get(0);
        List<Scenery> entrances = entrancesOn(start.grid());
        Scenery building = pick(
                entrances.stream().filter(entrance -> !isMineHole(entrance)).toList());
        Scenery mine =
                entrances.stream().filter(Journeys::isMineHole).findFirst().orElseThrow();
        Scenery shaft = entrancesOn(mine.leadsTo().orElseThrow().grid()).stream()
                .filter(Journeys::isMineHole)
                .findFirst()
                .orElseThrow();
        Stream.of(building, mine, shaft).forEach(this::goThrough);
        landings.addAll(Collections.nCopies(3, start));
    }

    private void goThrough(Scenery entrance) {
        Member scout = pick(sessions.members());
        SegmentTile beyond = entrance.leadsTo().orElseThrow();
        SegmentTile doorstep = entrancesOn(beyond.grid()).get(0).leadsTo().orElseThrow();
        operator.relocate(scout.account(), doorstep);
        sessions.take(scout.account());
        stepUntil(
                "the scout is at " + entrance.resource(),
                () -> isSettled(scout) && nearest(scout, entrance).isPresent());
        sessions.control()
                .clickObject(
                        nearest(scout, entrance).orElseThrow().id(),
                        scout.position().orElseThrow(),
                        3,
                        0);
        stepUntil(
                "the scout is through " + entrance.resource(),
                () -> tileOf(scout).equals(beyond) && isSettled(scout));
        landings.add(beyond);
    }

    private void sendAlone(Member member) {
        SegmentTile goal = randomGoal();
        member.walkTo(onMap(goal).orElseThrow());
        expect(member, goal, ALONE);
    }

    private void sendTogether() {
        SegmentTile goal = randomGoal();
        sessions.control().selectAll();
        assertThat(sessions.control().walk(onMap(goal).orElseThrow()).refusals())
                .isEmpty();
        sessions.members().forEach(member -> expect(member, goal, IN_A_GROUP));
    }

    /** Wherever it gets to, it is never in the water, and it does not claim to be there. */
    private void sendIntoDeepWater(Member swimmer) {
        List<SegmentTile> offshore = IntStream.range(0, 20 * 20)
                .mapToObj(i -> new SegmentTile(World.SURFACE, i % 20 * 10 - 100, i / 20 * 5 + 100))
                .filter(tile ->
                        around(tile, 5).allMatch(near -> operator.accessAt(near).isDeepWater()))
                .flatMap(tile -> onMap(tile).stream())
                .toList();
        if (!offshore.isEmpty()) {
            swimmer.walkTo(pick(offshore));
            stepUntil("the swimmer gives up", () -> swimmer.order().state() != Order.State.WALKING);
            assertThat(swimmer.order().reason()).containsAnyOf("deep water", "connection");
            tally.add("orders into deep water, refused");
        }
    }

    private void expect(Member member, SegmentTile goal, double tolerance) {
        underWay.put(member.account(), new Trip(tileOf(member), goal, tolerance));
        linkFailed.remove(member.account());
        tally.add(ORDERED);
    }

    private void awaitOrders() {
        stepUntil("every order has ended", () -> {
            underWay.entrySet().removeIf(entry -> hasEnded(sessions.member(entry.getKey()), entry.getValue()));
            return underWay.isEmpty() && sessions.isIdle();
        });
    }

    private boolean hasEnded(Member member, Trip trip) {
        if (member.isLinkQuiet() || member.state() != MemberState.PLAYING) {
            linkFailed.add(member.account());
        }
        Order order = member.order();
        if (order.state() == Order.State.WALKING || !operator.isSettled(member.account())) {
            return false;
        }
        SegmentTile at = tileOf(member);
        String story = member.account() + " on " + trip + " is at " + at + " and says " + order;
        if (order.state() == Order.State.ARRIVED) {
            assertThat(at.segment().equals(trip.goal().segment()) && at.distanceTo(trip.goal()) <= trip.tolerance())
                    .as(story)
                    .isTrue();
            tally.add(ARRIVED);
            tally.add(
                    "arrivals through entrances",
                    at.segment().equals(trip.from().segment()) ? 0 : 1);
        } else {
            assertThat(isTrue(order.reason(), member)).as(story).isTrue();
            tally.add(order.toString());
        }
        return true;
    }

    /** Every goal can be reached, so no claim that it cannot is true. */
    private boolean isTrue(String reason, Member member) {
        return reason.contains("connection") && linkFailed.contains(member.account());
    }

    private void stepUntil(String what, BooleanSupplier done) {
        for (long step = 0; !done.getAsBoolean(); step++) {
            if (step == MOST_STEPS) {
                throw new AssertionError("waited in vain until " + what + ": " + underWay + ", "
                        + Lists.transform(sessions.members(), member -> member.where() + " " + member.order()));
            }
            var unused = crew.step();
            for (String account : sessions.users()) {
                operator.whereabouts(account)
                        .filter(at -> operator.accessAt(at.tile()).isDeepWater())
                        .ifPresent(at -> {
                            throw new AssertionError(
                                    account + " is in deep water at " + at.tile() + ", on " + underWay.get(account));
                        });
            }
        }
    }

    /** A reachable tile that a player could click: one on a grid that the map has. */
    private SegmentTile randomGoal() {
        List<SegmentTile> tiles = reachable.from(pick(landings));
        return Stream.generate(() -> pick(tiles))
                .filter(tile -> onMap(tile).isPresent())
                .findFirst()
                .orElseThrow();
    }

    private Optional<SegmentTile> onMap(SegmentTile tile) {
        GridId grid = world.grid(tile.grid()).orElseThrow().id();
        return crew.map
                .snapshot()
                .locate(grid)
                .map(at -> at.corner().plus(Math.floorMod(tile.x(), Grid.SIDE), Math.floorMod(tile.y(), Grid.SIDE)));
    }

    private boolean isSettled(Member member) {
        return operator.isSettled(member.account())
                && sessions.isIdle()
                && !member.isDormant()
                && member.location().isPresent()
                && member.location().equals(onMap(tileOf(member)));
    }

    private Optional<SceneObject> nearest(Member member, Scenery scenery) {
        return member.position()
                .flatMap(here -> member.objects().stream()
                        .filter(object -> object.resource().equals(scenery.resource())
                                && object.at().distanceTo(here) < 12)
                        .findFirst());
    }

    private List<Scenery> entrancesOn(SegmentGrid at) {
        return world.grid(at).orElseThrow().scenery().stream()
                .filter(scenery -> scenery.leadsTo().isPresent())
                .toList();
    }

    private SegmentTile tileOf(Member member) {
        return operator.whereabouts(member.account()).orElseThrow().tile();
    }

    private static boolean isMineHole(Scenery scenery) {
        return scenery.resource().endsWith("minehole");
    }

    private static Stream<SegmentTile> around(SegmentTile tile, int reach) {
        int side = 2 * reach + 1;
        return IntStream.range(0, side * side).mapToObj(i -> tile.plus(i % side - reach, i / side - reach));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
