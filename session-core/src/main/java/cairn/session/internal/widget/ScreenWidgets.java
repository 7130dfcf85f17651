package cairn.session.internal.widget;

import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.wire.ProtocolLimits;
import cairn.session.internal.world.DeferredEvents;
import cairn.session.internal.world.ObjectTable;
import cairn.session.protocol.Event;
import cairn.session.protocol.SessionPoint;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;

/** The widgets that say where the player is: the root, the character list, the game screen and its map view. */
final class ScreenWidgets {

    private final CommandSender commands;
    private final ObjectTable objects;
    private final DeferredEvents deferred;
    private final Consumer<Event> events;
    private final Set<String> characters = new LinkedHashSet<>();

    ScreenWidgets(CommandSender commands, ObjectTable objects, DeferredEvents deferred, Consumer<Event> events) {
        this.commands = commands;
        this.objects = objects;
        this.deferred = deferred;
        this.events = events;
    }

    Widget root() {
        return (name, arguments) -> {
            switch (name) {
                case "sfx" -> sound(arguments.get(0), factor(arguments.get(1)), factor(arguments.get(2)));
                // Only the resource's own code could put this one into words.
                case "msg2" ->
                    deferred.whenNamed(arguments.get(0), ref -> new Event.Notice("(" + ref.name() + ")", false));
                case "msg" -> {
                    notice(arguments, false);
                    // A colour may or may not come before the sound.
                    boolean coloured = arguments.get(1) instanceof Tto.Colour
                            || arguments.get(1).isNil();
                    sound(arguments.get(coloured ? 2 : 1), 1, 1);
                }
                case "err" -> notice(arguments, true);
                default -> {}
            }
        };
    }

    Widget characterList(int id) {
        characters.clear();
        commands.characterList.point(id);
        events.accept(new Event.CharactersOffered(List.of()));
        return new Widget() {
            @Override
            public void receive(String name, Tto.Items arguments) {
                if (name.equals("add")
                        && commands.characterList.pointsAt(id)
                        && characters.size() < ProtocolLimits.CHARACTERS
                        && characters.add(ProtocolLimits.name(arguments.get(0)))) {
                    events.accept(new Event.CharactersOffered(List.copyOf(characters)));
                }
            }

            @Override
            public void removed() {
                commands.characterList.release(id);
            }
        };
    }

    Widget game(int id, Tto.Items arguments) {
        String genus = arguments.get(2).isNil() ? "" : ProtocolLimits.name(arguments.get(2));
        var entered = new Event.EnteredWorld(ProtocolLimits.name(arguments.get(0)), genus);
        if (commands.game.exists()) {
            events.accept(new Event.LeftWorld());
        }
        events.accept(entered);
        commands.game.point(id);
        return new Widget() {
            @Override
            public void receive(String name, Tto.Items arguments) {
                switch (name) {
                    case "map-mark" -> mark(arguments);
                    case "prog" ->
                        events.accept(
                                new Event.ActionProgressed(!arguments.get(0).isNil()));
                    case "polowner" -> announceOwner(arguments);
                    case "msg", "err" -> notice(arguments, name.equals("err"));
                    default -> {}
                }
            }

            @Override
            public void removed() {
                if (commands.game.release(id)) {
                    events.accept(new Event.LeftWorld());
                }
            }
        };
    }

    Widget mapView(int id, Tto.Items arguments) {
        var view = new MapView(id, objectIn(arguments.get(2)), pointIn(arguments.get(1)));
        commands.mapView.point(id);
        view.announce();
        return view;
    }

    /** The grid of actions, which Cairn does not show but sends commands to. */
    Widget actionMenu(int id) {
        commands.actionMenu.point(id);
        return new Widget() {
            @Override
            public void receive(String name, Tto.Items arguments) {}

            @Override
            public void removed() {
                commands.actionMenu.release(id);
            }
        };
    }

    private void notice(Tto.Items arguments, boolean error) {
        events.accept(new Event.Notice(ProtocolLimits.text(arguments.get(0)), error));
    }

    private void sound(Tto resource, double volume, double speed) {
        deferred.whenNamed(resource, ref -> new Event.Sound(ref, volume, speed));
    }

    private void mark(Tto.Items arguments) {
        long object = Widget.objectId(arguments.get(0));
        deferred.marker(arguments, () -> objects.positionOf(object).map(SessionPoint::tile));
    }

    private void announceOwner(Tto.Items arguments) {
        if (arguments.get(1) instanceof Tto.Text owner && arguments.get(2).asBoolean()) {
            events.accept(new Event.Notice("Entering " + ProtocolLimits.name(owner), false));
        }
    }

    private static double factor(Tto value) {
        return value.isNil() || !Double.isFinite(value.asDouble()) ? 1 : Math.max(0, value.asDouble());
    }

    private static OptionalLong objectIn(Tto value) {
        return value.isNil() ? OptionalLong.empty() : OptionalLong.of(Widget.objectId(value));
    }

    private static SessionPoint pointIn(Tto value) {
        Tto.Coord coord = value.as(Tto.Coord.class);
        return new SessionPoint(coord.x(), coord.y());
    }

    private final class MapView implements Widget {
        private final int id;
        private OptionalLong player;
        private SessionPoint centre;

        MapView(int id, OptionalLong player, SessionPoint centre) {
            this.id = id;
            this.player = player;
            this.centre = centre;
        }

        @Override
        public void receive(String name, Tto.Items arguments) {
            if (name.equals("plob")) {
                player = objectIn(arguments.get(0));
                announce();
            } else if (name.equals("move")) {
                centre = pointIn(arguments.get(0));
                announce();
            }
        }

        @Override
        public void removed() {
            commands.mapView.release(id);
        }

        void announce() {
            if (commands.mapView.pointsAt(id)) {
                events.accept(new Event.ViewChanged(player, centre));
            }
        }
    }
}
