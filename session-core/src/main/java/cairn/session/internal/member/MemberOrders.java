package cairn.session.internal.member;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.Tiles;
import cairn.session.MemberState;
import cairn.session.internal.planning.Destination;
import cairn.session.internal.sight.Doorway;
import cairn.session.internal.sight.VisibleObject;
import cairn.session.internal.travel.Navigator;
import cairn.session.protocol.Click;
import cairn.session.protocol.GameObject;
import cairn.session.scene.ObjectKind;
import cairn.session.scene.Position;
import java.util.Optional;

/** Gives one member its walk orders, or says why it cannot take one. Each refusal reads well after its account's name. */
public final class MemberOrders {
    /** No map has a tile farther out than this. */
    private static final double FARTHEST_TILE = (double) SegmentGrid.LIMIT * Tiles.PER_GRID;

    /** In tiles. */
    private static final double DOOR_REACH = 1.5;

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
        if (append && !member.navigator().hasRoomForWaypoint()) {
            return Optional.of("it has too many waypoints");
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

    /** A click of the player's own on the ground, which ends the member's order. The point is in its scene. */
    public static void clickGround(AccountSession member, Position target, Click click) {
        takeOver(member)
                .ifPresent(avatar -> avatar.clicks().clickGround(target.minus(avatar.origin()), click, member.now()));
    }

    /** The same for an object that it sees. A right click goes to the door nearest to the pointer, if it has doors. */
    public static void clickObject(AccountSession member, VisibleObject object, Position pointer, Click click) {
        takeOver(member).ifPresent(avatar -> {
            Position inFrame = pointer.minus(avatar.origin());
            Optional<Doorway> door = Doorway.nearest(Doorway.of(object), inFrame, Double.POSITIVE_INFINITY);
            if (door.isEmpty() || click.button() != Click.RIGHT.button()) {
                avatar.clicks().clickObject(object.object().id(), inFrame, click, member.now());
            } else if (click.equals(Click.RIGHT)) {
                enter(member, avatar, door.get());
            } else {
                avatar.clicks().clickDoor(door.get(), click, member.now());
            }
        });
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
            member.inWorld().clicks().travelToHearth(member.now());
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

    /** Empty while the scene still shows where the character was before an outage. */
    private static Optional<Avatar> takeOver(AccountSession member) {
        member.navigator().clear();
        return member.avatar().filter(avatar -> member.lastSeen().isEmpty());
    }

    /** The server walks straight at a door, and would stop at the first wall or tree, so the way there is an order. */
    private static void enter(AccountSession member, Avatar avatar, Doorway door) {
        Position here = avatar.clicks().position(member.now()).orElse(door.at());
        if (here.distanceTo(door.at()) <= DOOR_REACH) {
            avatar.clicks().clickDoor(door, Click.RIGHT, member.now());
            return;
        }
        // A house's door has one side to stand on. A cave mouth in a cliff has two, and the near one is meant.
        Position front = door.type().kind() == ObjectKind.BUILDING
                ? door.at()
                : door.at().towards(here, 1);
        var goal = new Destination(member.base().map(base -> base.origin().segment()), front.plus(avatar.origin()), 0);
        member.navigator().enter(avatar.clicks(), goal, door, member.now());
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
