package cairn.session.internal.widget;

import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.wire.Message;
import cairn.session.internal.wire.ProtocolLimits;
import cairn.session.internal.world.DeferredEvents;
import cairn.session.internal.world.ObjectTable;
import cairn.session.internal.world.ResourceTable;
import cairn.session.protocol.Command;
import cairn.session.protocol.Event;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** One session's widgets: picks the handler for each that the server makes, and routes the player's commands to them. */
public final class GameWidgets {
    private final CommandSender commands;
    private final ScreenWidgets screens;
    private final ChatWidgets chat;
    private final StatusWidgets status;
    private final DialogWidgets dialogs;
    private final BiFunction<Integer, Tto.Items, Widget> handOvers;
    private final WidgetTree tree;

    /** The function makes the widget by which the server hands the session to another. */
    public GameWidgets(
            CommandSender commands,
            ObjectTable objects,
            ResourceTable resources,
            DeferredEvents deferred,
            Consumer<Event> events,
            BiFunction<Integer, Tto.Items, Widget> handOvers) {
        this.commands = commands;
        this.handOvers = handOvers;
        screens = new ScreenWidgets(commands, objects, deferred, events);
        chat = new ChatWidgets(commands, events);
        status = new StatusWidgets(commands, resources, events);
        dialogs = new DialogWidgets(commands, events);
        tree = new WidgetTree(screens.root(), this::create);
    }

    /** Takes the messages that are about widgets, and ignores others. */
    public void receive(Message message) {
        ByteReader in = message.reader();
        if (message.type() == Message.TO_WIDGET) {
            tree.deliver(in);
            return;
        }
        dialogs.treeChanged();
        switch (message.type()) {
            case Message.NEW_WIDGET -> tree.create(in);
            case Message.ATTACH_WIDGET -> tree.attach(in.i32(), in.i32());
            case Message.DESTROY_WIDGET -> tree.destroy(in.i32());
            default -> {}
        }
    }

    /** Runs a click on the world, after cancelling any open menu. */
    public void click(Consumer<CommandSender> click) {
        dialogs.cancelMenu();
        click.accept(commands);
    }

    public void send(Command command) {
        if (command instanceof Command.SetSpeed set) {
            commands.setSpeed(set.speed());
        } else if (command instanceof Command.ToggleSwimming) {
            commands.toggleSwimming();
        } else if (command instanceof Command.TravelToHearth) {
            click(CommandSender::travelToHearth);
        } else {
            dialogs.answer(command, tree);
        }
    }

    /** Call when resource names have arrived. */
    public void resolveWaiting() {
        status.resolveWaiting();
    }

    public void tick() {
        dialogs.report(tree);
    }

    private Widget create(int id, String type, Tto.Items arguments) {
        return switch (type) {
            case "charlist" -> screens.characterList(id);
            case "gameui" -> screens.game(id, arguments);
            case "mapview" -> screens.mapView(id, arguments);
            case "scm" -> screens.actionMenu(id);
            case "sess" -> handOvers.apply(id, arguments);
            case "buddy", "schan", "mchat", "pchat", "pmchat" -> chat.create(id, type, arguments);
            case "im" -> status.meter(arguments);
            case "buff" -> status.buff(arguments);
            case "speedget" -> status.speed(id, arguments);
            case "frv" -> status.fight();
            case "pv" -> status.party();
            case "sm" -> dialogs.menu(id, arguments);
            case "wnd" ->
                dialogs.window(id, arguments.get(1) instanceof Tto.Text title ? ProtocolLimits.name(title) : "");
            default -> type.startsWith("ui/expwnd") ? dialogs.window(id, "Lore") : dialogs.part(id, type, arguments);
        };
    }
}
