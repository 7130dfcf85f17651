package cairn.session;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.SegmentTile;
import cairn.session.internal.member.AccountSession;
import cairn.session.internal.member.Avatar;
import cairn.session.internal.member.MemberOrders;
import cairn.session.internal.member.SessionServices;
import cairn.session.internal.planning.Destination;
import cairn.session.protocol.ChatChannel;
import cairn.session.protocol.Command;
import cairn.session.protocol.FlowerMenu;
import cairn.session.protocol.Kin;
import cairn.session.protocol.Login;
import cairn.session.protocol.Meter;
import cairn.session.protocol.ServerWindow;
import cairn.session.protocol.Speed;
import cairn.session.scene.Position;
import cairn.session.scene.SceneObject;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * One account's session. A member that is not on screen is <em>dormant</em>: it goes on answering the server, recording
 * ground, keeping watch and carrying out its order, but is silent. For the tick thread only; nothing blocks. A request
 * that cannot be met throws {@link SessionException}.
 */
public final class Member {
    private final AccountSession session;
    private final Membership membership;

    Member(String account, Supplier<CompletableFuture<Login>> login, SessionServices services, Membership membership) {
        this.membership = membership;
        this.session = new AccountSession(account, login, services, membership.ownerOf(this));
    }

    /** As typed at first, and as the server spells it once that is known. */
    public String account() {
        return session.account();
    }

    public MemberState state() {
        return session.state();
    }

    public boolean isDormant() {
        return session.isDormant();
    }

    /** Whether it still counts as connected, though the server has not answered for some seconds. */
    public boolean isLinkQuiet() {
        return session.isLinkQuiet();
    }

    /** Asks the server for an answer now, since an idle link that has just died shows nothing for some seconds. */
    public void checkLink() {
        session.checkLink();
    }

    /** Whether {@link #checkLink} has yet to bring {@link #isLinkQuiet} up to date. That takes at most three seconds. */
    public boolean isCheckingLink() {
        return session.isCheckingLink();
    }

    /** Logs in again without waiting, if the link is quiet or lost and there is a saved token. Returns whether it did. */
    @CanIgnoreReturnValue
    public boolean retryNow() {
        return session.retryNow();
    }

    /** The character in the world. */
    public Optional<String> character() {
        return session.avatar().map(Avatar::name);
    }

    /** The characters on offer at the character list. */
    public List<String> characters() {
        return session.choice().offered();
    }

    /** Enters the world from the character list. */
    public void play(String character) {
        session.play(character);
    }

    /** Leaves the world for the character list. */
    public void switchCharacter() {
        session.inWorld();
        session.choice().askPlayer();
        session.connection().switchCharacter();
    }

    /** How many grids the session holds. */
    public int gridCount() {
        return session.avatar().map(avatar -> avatar.tracker().ground().size()).orElse(0);
    }

    /** The map that it records into, once that is open. It stays while a lost connection is retried. */
    public Optional<MapFile> map() {
        return session.map();
    }

    /** Why the ground that it sees is not safely on its map, for as long as that is so. */
    public Optional<String> mapTrouble() {
        return session.mapTrouble();
    }

    /**
     * Gives the character a map of its own, now and at later logins. The empty name is the shared map's.
     *
     * @return completes, on any thread, once that map is open. If it fails, the character stays on its present map
     */
    @CanIgnoreReturnValue
    public CompletableFuture<MapFile> useMap(String chrmap) {
        return session.inWorld().tracker().useMap(chrmap.strip());
    }

    public Optional<Base> base() {
        return session.base();
    }

    /** From the anchor, as of this tick. */
    public Offset offset() {
        return Offset.between(membership.anchor().flatMap(Member::base), base());
    }

    /** The game's id for the character's body, while it is in the world. */
    public Optional<Long> objectId() {
        return session.avatar()
                .flatMap(avatar ->
                        avatar.visible().characterId().stream().boxed().findFirst());
    }

    /** The tile that the character stands on. */
    public Optional<SegmentTile> location() {
        return base().flatMap(base ->
                position().map(at -> new SegmentTile(base.origin().segment(), at.tileX(), at.tileY())));
    }

    /** Exactly where the character is: in its segment's coordinates, or in its own frame while it has no base. */
    public Optional<Position> position() {
        return session.avatar().flatMap(avatar -> avatar.position(session.now()));
    }

    /** All that this character sees, itself included, in the coordinates of {@link #position}. */
    public List<SceneObject> objects() {
        return session.avatar().map(avatar -> avatar.objects(session.now())).orElse(List.of());
    }

    /** How its latest walk order stands. */
    public Order order() {
        return session.navigator().order(base());
    }

    /** Walks by a route to a tile of its map, through any known entrances. It replaces the order under way. */
    public void walkTo(SegmentTile goal) {
        walk(goal, false);
    }

    /** Walks by a route to the tile that lies this far east and south. */
    public void walkBy(int east, int south) {
        Destination goal = Control.destinationFrom(session, east, south);
        refuseIf(MemberOrders.walk(session, session.sceneBase().map(Base::map), goal, false));
    }

    /** Goes on to this tile after the walk under way, or walks there now if there is none. */
    public void addWaypoint(SegmentTile goal) {
        walk(goal, true);
    }

    /** Keeps beside another member, through doors too, until it gets another order. */
    public void follow(Member leader) {
        refuseIf(MemberOrders.follow(session, leader.session, 1));
    }

    /** Ends its order, and halts. */
    public void stop() {
        MemberOrders.stop(session);
    }

    /** Asks the game to take the character to its hearth fire, which ends its order. */
    public void travelToHearth() {
        refuseIf(MemberOrders.travelToHearth(session));
    }

    /** From 0 to 1; empty until the server has said. */
    public OptionalDouble meter(Meter meter) {
        return session.status().meter(meter);
    }

    /** Empty while the character has no speed of its own, as in a boat. */
    public Optional<Speed> speed() {
        return session.status().speed().current();
    }

    /** The fastest that the game allows just now. */
    public Optional<Speed> highestSpeed() {
        return session.status().speed().highest();
    }

    /** Asks for a speed. The game does not grant one above {@link #highestSpeed}. */
    public void setSpeed(Speed speed) {
        session.inWorld();
        send(new Command.SetSpeed(speed));
    }

    /** Whether swimming is switched on. No route enters deep water on foot either way. */
    public boolean isSwimming() {
        return session.status().isSwimming();
    }

    /** The game has only a toggle, so this counts the ones that it has yet to answer. */
    public void setSwimming(boolean on) {
        session.inWorld();
        if (session.status().willSwim() != on) {
            send(new Command.ToggleSwimming());
            session.status().swimToggleSent();
        }
    }

    public List<Kin> kin() {
        return session.avatar().map(avatar -> avatar.visible().kin()).orElse(List.of());
    }

    /** Most urgent first, without the kinds that are switched off. */
    public List<Alert> alerts() {
        return session.alerts();
    }

    /** The flower menu that is open. Any click on the world cancels it first. */
    public Optional<FlowerMenu> menu() {
        return session.status().menu();
    }

    /** Picks from the open menu, counting from 0. */
    public void choose(int index) {
        FlowerMenu menu = menu().filter(
                        open -> index >= 0 && index < open.choices().size())
                .orElseThrow(() -> new SessionException(account() + " has no menu with a choice " + (index + 1L)));
        send(new Command.Choose(menu, index, 0));
        session.status().closeMenu();
    }

    public void cancelMenu() {
        if (menu().isPresent()) {
            send(new Command.CancelMenu());
            session.status().closeMenu();
        }
    }

    /** The windows that the server has open, oldest first. An answer to one that has just closed is dropped. */
    public List<ServerWindow> windows() {
        return session.status().windows();
    }

    public void press(ServerWindow.Button button) {
        send(new Command.Press(button));
    }

    /** Enters up to 256 characters in a field, as the Enter key does. */
    public void submit(ServerWindow.Field field, String text) {
        send(new Command.Submit(field, text));
    }

    public void setChecked(ServerWindow.CheckBox box, boolean checked) {
        send(new Command.SetChecked(box, checked));
    }

    /** Only a request: the window stays until the server removes it. */
    public void close(ServerWindow window) {
        send(new Command.CloseWindow(window));
    }

    public List<ChatChannel> channels() {
        return session.chatLog().channels();
    }

    /** The latest lines of all channels, oldest first. */
    public List<ChatLine> chat() {
        return session.chatLog().lines();
    }

    public void say(ChatChannel channel, String text) {
        if (!channels().contains(channel)) {
            throw new SessionException(account() + " has no channel called " + channel.title());
        }
        session.connection().say(channel, text);
    }

    /** How far the session has got, in one line. */
    public String describe() {
        return StatusLines.progress(this);
    }

    /** Where the session is, in one line. It names no coordinate unless the base is proved. */
    public String where() {
        return StatusLines.whereabouts(this);
    }

    @Override
    public String toString() {
        return describe();
    }

    AccountSession session() {
        return session;
    }

    private void walk(SegmentTile goal, boolean append) {
        refuseIf(
                map().isEmpty()
                        ? Optional.of("not on a map")
                        : MemberOrders.walk(session, map(), Destination.of(goal), append));
    }

    private void send(Command command) {
        session.connection().send(command);
    }

    private void refuseIf(Optional<String> refusal) {
        refusal.ifPresent(reason -> {
            throw new SessionException(account() + ": " + reason);
        });
    }
}
