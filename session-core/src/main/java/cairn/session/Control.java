package cairn.session;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.SegmentTile;
import cairn.session.internal.member.AccountSession;
import cairn.session.internal.member.LastSeen;
import cairn.session.internal.member.MemberOrders;
import cairn.session.internal.planning.Destination;
import cairn.session.internal.sight.VisibleObject;
import cairn.session.protocol.Click;
import cairn.session.scene.Position;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The selection, and the orders that it takes. Walks are the only orders that reach a dormant character; every other
 * click stays with the one on screen. Positions are in the current scene. For the tick thread only.
 */
public final class Control {
    private static final int SHIFT = 1;

    private final Membership membership;
    private final Consumer<SessionEvent> events;

    Control(Membership membership, Consumer<SessionEvent> events) {
        this.membership = membership;
        this.events = events;
    }

    /** On whenever there is more than one session. It has no switch. */
    public boolean isRtsMode() {
        return membership.living().count() > 1;
    }

    public List<Member> selection() {
        return List.copyOf(membership.selection());
    }

    /** Replaces the selection. One unknown account refuses the whole request. */
    public void select(Collection<String> accounts) {
        replaceSelection(accounts.stream().map(membership::get).toList());
    }

    public void selectAll() {
        replaceSelection(membership.living().toList());
    }

    /** Walks the selection to a point, each by its own route. A group spreads out there. */
    public Ordered walk(Position target) {
        return walkInScene(selection(), target, false);
    }

    /** Walks the selection to a tile in any segment of the map on screen, through known entrances. */
    public Ordered walk(SegmentTile target) {
        return walkOnMap(target, false);
    }

    /** Walks the selection to the tile that lies this far east and south of the character on screen. */
    public Ordered walkBy(int east, int south) {
        AccountSession anchor = onScreen(membership.nextAnchor());
        return order(
                selection(), anchor, anchor.sceneBase().map(Base::map), destinationFrom(anchor, east, south), false);
    }

    /** As {@link #walk(Position)}, but after the walk that each member is on. */
    public Ordered addWaypoint(Position target) {
        return walkInScene(selection(), target, true);
    }

    /** As {@link #walk(SegmentTile)}, but after the walk that each member is on. */
    public Ordered addWaypoint(SegmentTile target) {
        return walkOnMap(target, true);
    }

    /** Keeps the rest of the selection beside a member, through doors too, until each gets another order. */
    public Ordered follow(String account) {
        Member leader = membership.get(account);
        List<Member> followers =
                selection().stream().filter(member -> !member.equals(leader)).toList();
        if (followers.isEmpty()) {
            throw new SessionException("select somebody other than " + leader.account() + " to follow them");
        }
        return give(
                followers,
                member -> MemberOrders.follow(member.session(), leader.session(), followers.indexOf(member) + 1));
    }

    /** Ends the selection's orders, and halts it. */
    public void stop() {
        selection().forEach(Member::stop);
    }

    /** Asks the game to take each of the selection to its hearth fire. */
    public Ordered travelToHearth() {
        return give(selection(), member -> MemberOrders.travelToHearth(member.session()));
    }

    /**
     * The left button walks the selection there, or the anchor if nobody is selected, and with shift adds a waypoint.
     * The anchor sends any other button as it is, and so too the left with another modifier while it alone is selected.
     *
     * @param button 1 left, 3 right
     * @param modifiers the sum of 1 shift, 2 control, 4 alt and 8 super
     */
    public void clickGround(Position target, int button, int modifiers) {
        Member anchor = membership.anchor().filter(Control::hasScene).orElse(null);
        if (anchor == null) {
            return;
        }
        anchor.cancelMenu();
        if (button == Click.LEFT.button()
                && ((modifiers & ~SHIFT) == 0 || selection().stream().anyMatch(Member::isDormant))) {
            Ordered ordered = walkInScene(
                    selection().isEmpty() ? List.of(anchor) : selection(), target, (modifiers & SHIFT) != 0);
            if (!ordered.refusals().isEmpty()) {
                events.accept(new SessionEvent.CrewNotice(
                        List.copyOf(ordered.refusals().keySet()), ordered.toString(), false));
            }
        } else {
            MemberOrders.clickGround(anchor.session(), target, new Click(button, modifiers));
        }
    }

    /**
     * The anchor's own click, whoever is selected. A right click on a house or an entrance walks to the door nearest to the pointer, and opens it. An
     * object that the anchor does not see is ground to it: see {@link #clickGround}.
     *
     * @param pointer the ground under the pointer
     */
    public void clickObject(long objectId, Position pointer, int button, int modifiers) {
        Member anchor = membership.anchor().orElse(null);
        VisibleObject object = anchor == null
                ? null
                : anchor.session()
                        .avatar()
                        .map(avatar -> avatar.visible().objects().get(objectId))
                        .orElse(null);
        if (anchor == null || object == null) {
            clickGround(pointer, button, modifiers);
            return;
        }
        anchor.cancelMenu();
        MemberOrders.clickObject(anchor.session(), object, pointer, new Click(button, modifiers));
    }

    /** The centre of the tile that lies this far from a character, in the coordinates of the scene that it would have. */
    static Destination destinationFrom(AccountSession member, int east, int south) {
        Position here = member.lastSeen()
                .map(LastSeen::at)
                .or(() -> member.inWorld().position(member.now()))
                .orElseThrow(() -> new SessionException(member.account() + " is still loading"));
        return inSceneOf(member, Position.centreOf(here.tileX(), here.tileY()).plus(new Position(east, south)));
    }

    private static Destination inSceneOf(AccountSession anchor, Position target) {
        return new Destination(anchor.sceneBase().map(base -> base.origin().segment()), target, 0);
    }

    private Ordered walkInScene(List<Member> walkers, Position target, boolean append) {
        AccountSession anchor = onScreen(membership.anchor());
        return order(walkers, anchor, anchor.sceneBase().map(Base::map), inSceneOf(anchor, target), append);
    }

    private Ordered walkOnMap(SegmentTile target, boolean append) {
        AccountSession anchor = onScreen(membership.nextAnchor());
        if (anchor.map().isEmpty()) {
            throw new SessionException(anchor.account() + " has no map open");
        }
        return order(selection(), anchor, anchor.map(), Destination.of(target), append);
    }

    /** The anchor gets the point itself. Those in one boat share a place, or they would steer against each other. */
    private static Ordered order(
            List<Member> walkers, AccountSession anchor, Optional<MapFile> map, Destination goal, boolean append) {
        List<Long> carriers = walkers.stream()
                .map(Member::session)
                .sorted(Comparator.comparing(member -> !member.equals(anchor)))
                .map(MemberOrders::carrierId)
                .distinct()
                .toList();
        return give(walkers, member -> {
            if (map.isEmpty() && !member.session().equals(anchor)) {
                return Optional.of(anchor.account() + " is not placed on the map yet");
            }
            int slot = carriers.indexOf(MemberOrders.carrierId(member.session()));
            return MemberOrders.walk(member.session(), map, goal.withSlot(slot), append);
        });
    }

    private static Ordered give(List<Member> members, Function<Member, Optional<String>> refusalOfOrder) {
        Map<String, String> refusals = new LinkedHashMap<>();
        members.forEach(member -> refusalOfOrder.apply(member).ifPresent(why -> refusals.put(member.account(), why)));
        return new Ordered(members.size() - refusals.size(), refusals);
    }

    private void replaceSelection(List<Member> members) {
        membership.selection().clear();
        membership.selection().addAll(members);
    }

    private static AccountSession onScreen(Optional<Member> anchor) {
        return anchor.filter(Control::hasScene)
                .map(Member::session)
                .orElseThrow(() -> new SessionException("no character is on screen"));
    }

    private static boolean hasScene(Member member) {
        return member.session().avatar().isPresent()
                || member.session().lastSeen().isPresent();
    }
}
