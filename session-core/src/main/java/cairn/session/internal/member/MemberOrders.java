package cairn.session.internal.member;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.Tiles;
import cairn.session.MemberState;
import cairn.session.internal.planning.Destination;
import cairn.session.internal.travel.Navigator;
import cairn.session.protocol.GameObject;
import java.util.Optional;

/** Gives one member its walk orders, or says why it cannot take one. Each refusal reads well after its account's name. */
public final class MemberOrders {
    /** No map has a tile farther out than this. */
    private static final double FARTHEST_TILE = (double) SegmentGrid.LIMIT * Tiles.PER_GRID;

    private MemberOrders() {}

    /**
     * Returns the refusal, if there is one.
     *
     * @param map the one that the goal's segment is in; empty for a goal in the member's own frame
     * @param append whether the goal comes after those of a walk under way
     */
    public static Optional<String> walk(
            AccountSession member, Optional<MapFile> map, Destination goal, boolean append) {
        if (!(Math.abs(goal.at().x()) < FARTHEST_TILE && Math.abs(goal.at().y()) < FARTHEST_TILE)) {
            return Optional.of("the goal is too far");
        }
        Optional<String> refusal = refusal(member, map);
        if (refusal.isEmpty() && append) {
            member.navigator().addWaypoint(member.inWorld().clicks(), goal, member.now());
        } else if (refusal.isEmpty()) {
            member.navigator().walk(member.inWorld().clicks(), goal, member.now());
        }
        return refusal;
    }

    /** Returns the refusal, if there is one. The slot is the follower's place around the leader, from 1. */
    public static Optional<String> follow(AccountSession member, AccountSession leader, int slot) {
        Optional<String> refusal = member.equals(leader)
                ? Optional.of("cannot follow itself")
                : leader.map().isEmpty()
                        ? Optional.of(leader.account() + " is not on a map")
                        : refusal(member, leader.map());
        if (refusal.isEmpty()) {
            // A ring of followers would chase each other for ever.
            if (leader.navigator().isFollowing()) {
                leader.navigator().stop("it leads now");
            }
            member.navigator()
                    .follow(member.inWorld().clicks(), new MemberAsLeader(leader, member), slot, member.now());
        }
        return refusal;
    }

    public static void stop(AccountSession member) {
        member.navigator().stop("as ordered");
        member.avatar().ifPresent(avatar -> avatar.clicks().halt(member.now()));
    }

    /** Returns the refusal, if there is one. */
    public static Optional<String> travelToHearth(AccountSession member) {
        Optional<String> refusal = whyOffline(member);
        if (refusal.isEmpty()) {
            member.inWorld().clicks().halt(member.now());
            member.navigator().clear();
            member.inWorld().clicks().travelToHearth();
        }
        return refusal;
    }

    /** The object that moves with the member, by which those in one boat can be told. */
    public static long carrierId(AccountSession member) {
        return member.avatar()
                .flatMap(avatar -> avatar.visible().carrier())
                .map(GameObject::id)
                .orElse(-1L);
    }

    private static Optional<String> refusal(AccountSession member, Optional<MapFile> map) {
        return whyOffline(member).or(() -> {
            boolean isPlaced = map.isPresent()
                    ? member.base().isPresent()
                    : member.inWorld().clicks().canClick(member.now());
            if (!isPlaced) {
                return Optional.of("not placed on the map yet");
            }
            return map.isEmpty() || map.equals(member.map()) ? Optional.empty() : Optional.of("on another map");
        });
    }

    private static Optional<String> whyOffline(AccountSession member) {
        if (member.isLinkQuiet() || member.state() == MemberState.RECONNECTING) {
            return Optional.of("the server is not answering");
        }
        return member.state() == MemberState.PLAYING ? Optional.empty() : Optional.of("not in the world");
    }

    private record MemberAsLeader(AccountSession leader, AccountSession follower) implements Navigator.Leader {
        @Override
        public String account() {
            return leader.account();
        }

        @Override
        public boolean hasLeft() {
            return leader.state() == MemberState.DEAD;
        }

        @Override
        public Optional<Destination> position() {
            return leader.base()
                    .filter(base ->
                            follower.map().equals(Optional.of(base.map())) && carrierId(leader) != carrierId(follower))
                    .flatMap(base -> leader.inWorld()
                            .position(leader.now())
                            .map(at -> new Destination(Optional.of(base.origin().segment()), at, 0)));
        }
    }
}
