package cairn.testkit.simulation;

import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.session.Member;
import cairn.session.MemberState;
import cairn.session.Offset;
import cairn.session.Sessions;
import cairn.session.scene.Position;
import cairn.testkit.server.Operator;
import cairn.testkit.world.World;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** What a restless player and an unkind server do, at random. */
final class Mischief {
    private record Act(String name, int weight, Predicate<Member> attempt) {}

    private static final List<String> PAINTS = List.of("gfx/tiles/dirt", "gfx/tiles/field", "gfx/tiles/paving/granite");
    private static final int FARTHEST_JUMP = 250;
    private static final int TICKS_TO_LEAVE = 1000;

    private final Sessions sessions;
    private final Operator operator;
    private final Truth truth;
    private final OrderBook orders;
    private final RandomGenerator random;
    private final Multiset<String> tally;
    private final List<Act> deck = new ArrayList<>();

    /**
     * Members whose frame the server has changed, or is about to, and which may not have heard. No client could aim their
     * orders, since the protocol's orders name no frame.
     */
    private final Set<Member> inTheDark = new HashSet<>();

    /** Those whose session is to be replaced, each with the tick by which that has happened or been given up. */
    private final Map<Member, Long> leaving = new HashMap<>();

    private long ticks;

    Mischief(
            Sessions sessions,
            Operator operator,
            Truth truth,
            OrderBook orders,
            RandomGenerator random,
            Multiset<String> tally) {
        this.sessions = sessions;
        this.operator = operator;
        this.truth = truth;
        this.orders = orders;
        this.random = random;
        this.tally = tally;
        Stream.of(
                        new Act("walks ordered", 110, member -> walk()),
                        new Act("switches of the screen", 24, this::switchScreen),
                        new Act("adds", 16, member -> add()),
                        new Act("drops", 5, this::drop),
                        new Act("tiles changed", 8, this::paint),
                        new Act("hand-overs", 6, unheard(this::handOver)),
                        new Act("entrances used", 10, unheard(operator::useNearestEntrance)),
                        new Act("jumps to a cave or back", 10, unheard(this::jump)),
                        new Act("changes of character", 2, unheard(this::switchCharacter)),
                        new Act("connections cut", 1, unheard(operator::loseSession)))
                .forEach(act -> deck.addAll(Collections.nCopies(act.weight(), act)));
    }

    void act() {
        List<Member> members = living().toList();
        Act act = pick(deck);
        if (members.isEmpty() ? add() : act.attempt().test(pick(members))) {
            tally.add(members.isEmpty() ? "adds" : act.name());
        }
    }

    /** Call after each tick. */
    void follow() {
        ticks++;
        leaving.entrySet().removeIf(entry -> entry.getKey().state() != MemberState.PLAYING || entry.getValue() < ticks);
        inTheDark.removeIf(member -> member.state() == MemberState.DEAD
                || (!leaving.containsKey(member) && operator.isSettled(member.account())));
        living().filter(member -> member.state() == MemberState.CHARACTER_LIST)
                .filter(member -> !member.characters().isEmpty())
                .forEach(member -> member.play(pick(member.characters())));
    }

    boolean knowsItsFrame(Member member) {
        return !inTheDark.contains(member);
    }

    boolean hasWornOff() {
        return inTheDark.isEmpty();
    }

    private Predicate<Member> unheard(Predicate<String> change) {
        return member -> {
            if (member.state() != MemberState.PLAYING || orders.awaits(member) || !change.test(member.account())) {
                return false;
            }
            orders.callOff(member);
            inTheDark.add(member);
            return true;
        };
    }

    private boolean walk() {
        List<Member> walkers = living().filter(member -> knowsItsFrame(member) && !orders.awaits(member))
                .filter(member -> random.nextInt(member.offset() instanceof Offset.Grids ? 2 : 6) == 0)
                .toList();
        // Short walks arrive before the next order, and long ones reach new grids.
        int reach = random.nextBoolean() ? 15 : 150;
        return orders.walk(walkers, new Position(random.nextInt(-reach, reach + 1), random.nextInt(-reach, reach + 1)));
    }

    private boolean switchScreen(Member member) {
        if (random.nextInt(20) == 0) {
            sessions.showLoginScreen();
        } else {
            sessions.take(member.account());
        }
        return true;
    }

    private boolean add() {
        List<String> offline = new ArrayList<>(sessions.users());
        offline.removeAll(living().map(Member::account).toList());
        if (!offline.isEmpty()) {
            sessions.add(pick(offline));
        }
        return !offline.isEmpty();
    }

    private boolean drop(Member member) {
        if (orders.awaits(member)) {
            return false;
        }
        orders.callOff(member);
        sessions.drop(member.account());
        return true;
    }

    private boolean paint(Member member) {
        return operator.whereabouts(member.account())
                .filter(at -> truth.paint(at.tile(), pick(PAINTS)))
                .isPresent();
    }

    /** Unlike an entrance, this lands beside unexplored ground too. */
    private boolean jump(String account) {
        SegmentId area = random.nextInt(3) == 0 ? World.CAVES : World.SURFACE;
        return operator.relocate(
                account,
                new SegmentTile(
                        area,
                        random.nextInt(-FARTHEST_JUMP, FARTHEST_JUMP),
                        random.nextInt(-FARTHEST_JUMP, FARTHEST_JUMP)));
    }

    private boolean switchCharacter(String account) {
        Member member = sessions.member(account);
        if (!knowsItsFrame(member)) {
            return false;
        }
        member.switchCharacter();
        return expectToLeave(member);
    }

    private boolean handOver(String account) {
        return operator.handOver(account) && expectToLeave(sessions.member(account));
    }

    private boolean expectToLeave(Member member) {
        leaving.put(member, ticks + TICKS_TO_LEAVE);
        return true;
    }

    private Stream<Member> living() {
        return sessions.members().stream().filter(member -> member.state() != MemberState.DEAD);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
