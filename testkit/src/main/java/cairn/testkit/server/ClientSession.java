package cairn.testkit.server;

import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.wire.Datagram;
import cairn.session.internal.wire.Handshake;
import cairn.session.internal.wire.Message;
import cairn.session.internal.wire.Nanos;
import cairn.testkit.server.feed.ClientLink;
import cairn.testkit.server.feed.ObjectFeed;
import cairn.testkit.server.feed.RemoteUi;
import cairn.testkit.server.login.CookieStore;
import cairn.testkit.server.play.CharacterList;
import cairn.testkit.server.play.GameScreen;
import cairn.testkit.server.play.Roster;
import cairn.testkit.server.rules.GameState;
import cairn.testkit.server.rules.PlayerCharacter;
import java.net.InetSocketAddress;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One client's session: the character list, then the world, and perhaps a hand-over to the next session. */
final class ClientSession implements ClientLink.Listener {
    private static final long HAND_OVER_PATIENCE = 45 * Nanos.SECOND;

    private record Offer(int widget, CookieStore.Issued issued, long deadline) {}

    private final Account account;
    private final ClientLink link;
    private final Roster roster;
    private final CookieStore cookies;
    private final InetSocketAddress server;
    private final RemoteUi ui;
    private final ObjectFeed objects;

    private boolean active;
    private @Nullable GameScreen play;
    private @Nullable Offer offer;
    private @Nullable ClientSession successor;

    ClientSession(Account account, ClientLink link, Roster roster, CookieStore cookies, InetSocketAddress server) {
        this.account = account;
        this.link = link;
        this.roster = roster;
        this.cookies = cookies;
        this.server = server;
        this.ui = new RemoteUi(link::send);
        this.objects = new ObjectFeed(roster.state(), ui, link::send);
    }

    Account account() {
        return account;
    }

    ClientLink link() {
        return link;
    }

    Optional<GameScreen> play() {
        return Optional.ofNullable(play);
    }

    boolean isActive() {
        return active;
    }

    boolean isSettled() {
        return offer == null && link.isConfirmed() && (play == null || play.isSettled());
    }

    /** Becomes the account's session, with the character that the last one played or else with the list. */
    void activate(Optional<PlayerCharacter> character) {
        active = true;
        character.ifPresentOrElse(this::enterWorld, this::offerCharacters);
    }

    void notice(String text, boolean error) {
        ui.notice(text, error);
    }

    boolean offerHandOver() {
        if (offer != null) {
            return false;
        }
        CookieStore.Issued issued = cookies.issue(account.name(), account.name());
        int widget = ui.create(
                "sess",
                RemoteUi.ROOT,
                RemoteUi.CORNER,
                Tto.of(server.getHostString()),
                Tto.of(server.getPort()),
                Tto.Bytes.of(issued.cookie().reveal()));
        ui.listen(widget, "res", arguments -> concludeHandOver(arguments.get(0).asInt()));
        offer = new Offer(widget, issued, roster.now() + HAND_OVER_PATIENCE);
        return true;
    }

    boolean hasOffered(CookieStore.Issued issued) {
        return offer != null && offer.issued().equals(issued);
    }

    void expect(ClientSession next) {
        successor = next;
    }

    void close() {
        link.close();
        deactivate();
    }

    void forget() {
        link.forget();
        deactivate();
    }

    void receive(byte[] datagram) {
        link.receive(datagram, this);
        if (!link.isOpen()) {
            deactivate();
        }
    }

    void tick(GameState.Changes changes) {
        if (play != null) {
            play.tick(changes);
        }
        if (active) {
            objects.sendDue();
        }
        if (offer != null && roster.now() >= offer.deadline()) {
            withdrawOffer();
        }
        link.tick();
        if (!link.isOpen()) {
            deactivate();
        }
    }

    @Override
    public void message(Message message) {
        if (active && message.type() == Message.TO_WIDGET) {
            ui.deliver(message.reader());
        }
    }

    @Override
    public void datagram(int type, ByteReader body) {
        if (type == Datagram.OBJECT_ACK) {
            objects.receiveAcks(body, entity -> play().ifPresent(current -> current.entityShown(entity)));
        } else if (type == Datagram.MAP_REQUEST && play != null) {
            play.requestGrid(new SessionGrid(body.i32(), body.i32()));
        }
    }

    private void offerCharacters() {
        CharacterList.show(ui, account.characters(), name -> enterWorld(roster.character(account.name(), name)));
    }

    private void enterWorld(PlayerCharacter character) {
        play = new GameScreen(character, roster, ui, objects, link::send, this::logOut);
    }

    private void logOut(Tto.Items arguments) {
        if (arguments.get(1).equals(Tto.of("cs"))) {
            leaveWorld();
            var unused = offerHandOver();
        } else {
            close();
        }
    }

    private void concludeHandOver(int outcome) {
        if (outcome != Handshake.ACCEPTED || offer == null || successor == null || !successor.link.isOpen()) {
            withdrawOffer();
            return;
        }
        ui.tell(offer.widget(), "exec");
        Optional<PlayerCharacter> character = play().map(GameScreen::character);
        play().ifPresent(GameScreen::detach);
        active = false;
        play = null;
        offer = null;
        successor.activate(character);
        successor = null;
    }

    /** A player who left the world for a hand-over that failed gets the list in this session after all. */
    private void withdrawOffer() {
        if (offer != null) {
            ui.destroy(offer.widget());
            cookies.spend(offer.issued());
            offer = null;
            if (active && play == null && !ui.has("charlist")) {
                offerCharacters();
            }
        }
        if (successor != null) {
            successor.close();
            successor = null;
        }
    }

    private void leaveWorld() {
        if (play != null) {
            play.leave();
            play = null;
        }
    }

    private void deactivate() {
        active = false;
        withdrawOffer();
        leaveWorld();
    }
}
