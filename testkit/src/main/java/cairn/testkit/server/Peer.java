package cairn.testkit.server;

import cairn.mapfile.binary.ByteReader;
import cairn.mapfile.binary.Tto;
import cairn.mapfile.coord.SessionGrid;
import cairn.session.wire.Datagram;
import cairn.session.wire.Handshake;
import cairn.session.wire.Message;
import cairn.session.wire.Nanos;
import java.net.InetSocketAddress;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One client's session: the character list, then the world, and perhaps a hand-over to the next session. */
final class Peer implements PeerLink.Listener {
    private static final long HAND_OVER_PATIENCE = 45 * Nanos.SECOND;
    private static final Tto VISIBLE_ROWS = Tto.of(6);

    private record Offer(int widget, Tickets.Ticket ticket, long deadline) {}

    private final Account account;
    private final PeerLink link;
    private final Cast cast;
    private final Tickets tickets;
    private final InetSocketAddress server;
    private final Screen screen;
    private final ObjectFeed objects;

    private boolean inCharge;
    private @Nullable Play play;
    private @Nullable Offer offer;
    private @Nullable Peer successor;

    Peer(Account account, PeerLink link, Cast cast, Tickets tickets, InetSocketAddress server) {
        this.account = account;
        this.link = link;
        this.cast = cast;
        this.tickets = tickets;
        this.server = server;
        this.screen = new Screen(link::send);
        this.objects = new ObjectFeed(cast.realm(), screen, link::send);
    }

    Account account() {
        return account;
    }

    PeerLink link() {
        return link;
    }

    Optional<Play> play() {
        return Optional.ofNullable(play);
    }

    boolean isInCharge() {
        return inCharge;
    }

    boolean isSettled() {
        return offer == null && link.isConfirmed() && (play == null || play.isSettled());
    }

    /** Becomes the account's session, with the character that the last one played or else with the list. */
    void takeCharge(Optional<Persona> persona) {
        inCharge = true;
        persona.ifPresentOrElse(this::enterWorld, this::offerCharacters);
    }

    void notice(String text, boolean error) {
        screen.tell(Screen.ROOT, error ? "err" : "msg", Tto.of(text));
    }

    boolean offerHandOver() {
        if (offer != null) {
            return false;
        }
        Tickets.Ticket ticket = tickets.issue(account, account.name());
        int widget = screen.create(
                "sess",
                Screen.ROOT,
                Screen.CORNER,
                Tto.of(server.getHostString()),
                Tto.of(server.getPort()),
                Tto.Bytes.of(ticket.cookie().reveal()));
        screen.listen(
                widget, "res", arguments -> concludeHandOver(arguments.get(0).asInt()));
        offer = new Offer(widget, ticket, cast.now() + HAND_OVER_PATIENCE);
        return true;
    }

    boolean hasOffered(Tickets.Ticket ticket) {
        return offer != null && offer.ticket().equals(ticket);
    }

    void expect(Peer next) {
        successor = next;
    }

    void close() {
        link.close();
        resign();
    }

    void forget() {
        link.forget();
        resign();
    }

    void receive(byte[] datagram) {
        link.receive(datagram, this);
        if (!link.isOpen()) {
            resign();
        }
    }

    void tick(Realm.News news) {
        if (play != null) {
            play.tick(news);
        }
        if (inCharge) {
            objects.sendDue();
        }
        if (offer != null && cast.now() >= offer.deadline()) {
            withdrawOffer();
        }
        link.tick();
        if (!link.isOpen()) {
            resign();
        }
    }

    @Override
    public void message(Message message) {
        if (inCharge && message.type() == Message.TO_WIDGET) {
            screen.deliver(message.reader());
        }
    }

    @Override
    public void datagram(int type, ByteReader body) {
        if (type == Datagram.OBJECT_ACK) {
            objects.receiveAcks(body, thing -> play().ifPresent(current -> current.offerMarker(thing)));
        } else if (type == Datagram.MAP_REQUEST && play != null) {
            play.requestGrid(new SessionGrid(body.i32(), body.i32()));
        }
    }

    private void offerCharacters() {
        int list = screen.create("charlist", Screen.ROOT, Screen.CORNER, VISIBLE_ROWS);
        account.characters().forEach(name -> screen.tell(list, "add", Tto.of(name)));
        screen.listen(list, "play", arguments -> {
            String name = arguments.get(0).asText();
            if (account.characters().contains(name)) {
                screen.destroy(list);
                enterWorld(cast.persona(account, name));
            } else {
                notice("This account has no such character.", true);
            }
        });
    }

    private void enterWorld(Persona persona) {
        play = new Play(persona, cast, screen, objects, link::send);
        screen.listen(play.widget(), "act", this::act);
    }

    private void act(Tto.Items arguments) {
        if (!arguments.get(0).equals(Tto.of("lo"))) {
            return;
        }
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
        screen.tell(offer.widget(), "exec");
        Optional<Persona> persona = play().map(Play::persona);
        play().ifPresent(Play::stepAside);
        inCharge = false;
        play = null;
        offer = null;
        successor.takeCharge(persona);
        successor = null;
    }

    /** A player who left the world for a hand-over that failed gets the list in this session after all. */
    private void withdrawOffer() {
        if (offer != null) {
            screen.destroy(offer.widget());
            tickets.spend(offer.ticket());
            offer = null;
            if (inCharge && play == null && !screen.has("charlist")) {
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

    private void resign() {
        inCharge = false;
        withdrawOffer();
        leaveWorld();
    }
}
