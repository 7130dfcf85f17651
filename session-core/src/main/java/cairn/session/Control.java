package cairn.session;

import cairn.session.internal.member.SessionServices;
import cairn.session.protocol.Click;
import cairn.session.scene.Position;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * The selection, and the orders that it takes. A walk is the only order that reaches a dormant character; every other
 * click stays with the one on screen. Positions are in the current scene. For the tick thread only.
 */
public final class Control {
    private final Membership membership;
    private final SessionServices services;

    Control(Membership membership, SessionServices services) {
        this.membership = membership;
        this.services = services;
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

    /** Walks the selection to a point. Those with no offset from the anchor stay where they are. */
    public Ordered walk(Position target) {
        Member anchor = onScreen(membership.anchor());
        return order(anchor, target.minus(anchor.avatar().orElseThrow().origin()));
    }

    /** Walks the selection to the tile that lies this far from the character on screen. */
    public Ordered walkBy(int dx, int dy) {
        Member anchor = onScreen(membership.nextAnchor());
        Position here = anchor.avatar()
                .flatMap(avatar -> avatar.position(now()))
                .orElseThrow(() -> new SessionException(anchor.account() + " is still loading"));
        return order(anchor, Position.centreOf(here.tileX(), here.tileY()).plus(new Position(dx, dy)));
    }

    /**
     * With somebody else selected, the left button walks the selection. Anything else is the anchor's own click.
     *
     * @param button 1 left, 3 right
     * @param modifiers the sum of 1 shift, 2 control, 4 alt and 8 super
     */
    public void clickGround(Position target, int button, int modifiers) {
        membership
                .anchor()
                .ifPresent(anchor -> anchor.avatar().ifPresent(avatar -> {
                    if (button == Click.LEFT.button() && selection().stream().anyMatch(Member::isDormant)) {
                        Ordered ordered = walk(target);
                        if (ordered.sent() < ordered.of()) {
                            services.events()
                                    .accept(new SessionEvent.Notice(anchor.account(), ordered.toString(), false));
                        }
                    } else {
                        avatar.clickGround(target.minus(avatar.origin()), new Click(button, modifiers), now());
                    }
                }));
    }

    /** Always the anchor's own click, whoever is selected. */
    public void clickObject(long objectId, Position at, int button, int modifiers) {
        membership
                .anchor()
                .flatMap(Member::avatar)
                .ifPresent(avatar ->
                        avatar.clickObject(objectId, at.minus(avatar.origin()), new Click(button, modifiers), now()));
    }

    private void replaceSelection(List<Member> members) {
        membership.selection().clear();
        membership.selection().addAll(members);
    }

    /** The target is in the anchor's own frame. */
    private Ordered order(Member anchor, Position target) {
        int sent = 0;
        for (Member member : membership.selection()) {
            Offset offset =
                    member.equals(anchor) ? new Offset.Grids(0, 0) : Offset.between(anchor.base(), member.base());
            if (offset instanceof Offset.Grids grids) {
                Position own = target.plus(Position.cornerOfGrid(grids.x(), grids.y()));
                sent += member.avatar().orElseThrow().clickGround(own, Click.LEFT, now()) ? 1 : 0;
            }
        }
        return new Ordered(sent, membership.selection().size());
    }

    private static Member onScreen(Optional<Member> anchor) {
        return anchor.filter(member -> member.avatar().isPresent())
                .orElseThrow(() -> new SessionException("no character is on screen"));
    }

    private long now() {
        return services.ticker().read();
    }
}
