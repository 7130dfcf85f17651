package cairn.session.internal.client;

import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.widget.CommandSender;
import cairn.session.internal.widget.GameWidgets;
import cairn.session.internal.wire.Datagram;
import cairn.session.internal.wire.Fragments;
import cairn.session.internal.wire.Message;
import cairn.session.internal.wire.ProtocolLimits;
import cairn.session.internal.world.DeferredEvents;
import cairn.session.internal.world.GridTable;
import cairn.session.internal.world.ObjectTable;
import cairn.session.internal.world.ResourceTable;
import cairn.session.protocol.Command;
import cairn.session.protocol.Ending;
import cairn.session.protocol.Event;
import cairn.session.wire.Network;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One session with one game server: routes what its {@link Link} delivers. Nothing in it outlives a hand-over. */
final class GameSession implements Link.Listener {

    interface Owner {
        void accepted(GameSession session);

        void refused(GameSession session, int code, String reason);

        void ended(GameSession session, Ending ending, String message);

        void handOverOffered(GameSession session, HandOver offer);

        void handOverOrdered(HandOver offer);

        void handOverWithdrawn(HandOver offer);
    }

    private final Owner owner;
    private final LongSupplier clock;
    private final boolean encrypted;
    private final Link link;
    private final Fragments fragments = new Fragments();
    private final ResourceTable resources = new ResourceTable();
    private final GridTable grids;
    private final ObjectTable objects;
    private final DeferredEvents deferred;
    private final CommandSender commands;
    private final GameWidgets widgets;

    private final EventQueue held = new EventQueue();
    private Predicate<Event> events = held::offer;
    private boolean namesArrived;
    private boolean quiet;
    private OptionalLong checkBegan = OptionalLong.empty();
    private int offers;
    private @Nullable HandOver lastOffer;

    GameSession(Network network, HandshakeAttempt attempt, Owner owner) {
        this.owner = owner;
        clock = network::now;
        encrypted = attempt.isEncrypted();
        link = new Link(network, attempt, this);
        deferred = new DeferredEvents(clock, resources, this::emit);
        grids = new GridTable(clock, resources, link::send, this::emit);
        objects = new ObjectTable(clock, resources, deferred, link::send, this::emit);
        commands = new CommandSender(clock, objects, link::send);
        widgets = new GameWidgets(commands, objects, resources, deferred, this::emit, this::offerHandOver);
    }

    /** Starts delivering events, which are buffered until now. If the receiver refuses one, the session ends. */
    void reportTo(Predicate<Event> receiver) {
        events = receiver;
        held.drain(this::report);
    }

    /** Offers again a hand-over that came while this session was itself still waiting to take over. */
    void resumeHandOver() {
        if (lastOffer != null && !lastOffer.isWithdrawn()) {
            owner.handOverOffered(this, lastOffer);
        }
    }

    boolean isEncrypted() {
        return encrypted;
    }

    boolean isOpen() {
        return link.isOpen();
    }

    boolean isClosed() {
        return link.isClosed();
    }

    CommandSender commands() {
        return commands;
    }

    void click(Consumer<CommandSender> click) {
        widgets.click(click);
    }

    void send(Command command) {
        if (command instanceof Command.GiveUpLink) {
            link.giveUp();
        } else if (command instanceof Command.CheckLink) {
            checkBegan = OptionalLong.of(clock.getAsLong());
            link.send(OpeningMessages.clientName());
        } else {
            widgets.send(command);
        }
    }

    void requestGrid(SessionGrid grid) {
        grids.request(grid);
    }

    void close() {
        close(Ending.LOGGED_OUT, "logged out");
    }

    void close(Ending ending, String message) {
        link.close(ending, message);
    }

    void tick() {
        link.tick();
        if (link.isOpen()) {
            link.guard(this::tickTables);
        }
    }

    private void tickTables() {
        // Once a tick, since names come in bursts and each pass scans everything that waits for one.
        if (namesArrived) {
            namesArrived = false;
            grids.resolveWaiting();
            objects.resolveWaiting();
            widgets.resolveWaiting();
        }
        grids.tick();
        objects.tick();
        deferred.tick();
        commands.tick();
        widgets.tick();
        boolean isChecked = checkBegan.isPresent() && (quiet || link.hasHeardSince(checkBegan.getAsLong()));
        if (isChecked || quiet != link.isQuiet()) {
            checkBegan = OptionalLong.empty();
            quiet = link.isQuiet();
            emit(new Event.LinkChanged(quiet));
        }
        if (link.needsProbe()) {
            link.send(OpeningMessages.clientName());
        }
    }

    @Override
    public void accepted() {
        link.send(OpeningMessages.sessionKey());
        link.send(OpeningMessages.clientName());
        owner.accepted(this);
    }

    @Override
    public void refused(int code, String reason) {
        owner.refused(this, code, reason);
    }

    @Override
    public void ended(Ending ending, String message) {
        owner.ended(this, ending, message);
    }

    @Override
    public void datagram(int type, ByteReader body) {
        if (type == Datagram.MAP_DATA) {
            grids.receivePart(body);
        } else if (type == Datagram.OBJECT_DATA) {
            objects.receive(body);
        }
    }

    @Override
    public void message(Message message) {
        if (message.type() == Message.FRAGMENT) {
            fragments.add(message.reader()).ifPresent(this::route);
        } else {
            route(message);
        }
    }

    private void route(Message message) {
        ByteReader in = message.reader();
        switch (message.type()) {
            case Message.NEW_WIDGET, Message.ATTACH_WIDGET, Message.TO_WIDGET, Message.DESTROY_WIDGET ->
                widgets.receive(message);
            case Message.MAP_CHANGE -> grids.receiveChange(in);
            case Message.RESOURCE_ID -> {
                resources.define(in);
                namesArrived = true;
            }
            default -> {}
        }
    }

    private HandOver offerHandOver(int id, Tto.Items arguments) {
        ProtocolLimits.requireRoom(offers++, ProtocolLimits.HAND_OVER_OFFERS, "offers of a hand-over");
        var offer = new HandOver(arguments, code -> link.send(Message.toWidget(id, "res", Tto.of(code))), owner);
        lastOffer = offer;
        owner.handOverOffered(this, offer);
        return offer;
    }

    private void emit(Event event) {
        if (event instanceof Event.Rebased) {
            deferred.forgetMarkers();
        } else if (event instanceof Event.GridArrived) {
            commands.reportLoaded();
        } else if (event instanceof Event.LeftWorld) {
            grids.forgetAll();
        }
        report(event);
    }

    private void report(Event event) {
        if (!events.test(event)) {
            link.close(Ending.LOST, EventQueue.OVERFLOWED);
        }
    }
}
