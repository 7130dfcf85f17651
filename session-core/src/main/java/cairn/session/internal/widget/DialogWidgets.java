package cairn.session.internal.widget;

import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.internal.binary.Tto;
import cairn.mapfile.internal.text.Truncation;
import cairn.session.internal.wire.ProtocolLimits;
import cairn.session.protocol.Command;
import cairn.session.protocol.Event;
import cairn.session.protocol.FlowerMenu;
import cairn.session.protocol.ServerWindow;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The widgets that ask the player something: the flower menu, and windows with their labels and controls. */
final class DialogWidgets {
    private final CommandSender commands;
    private final Consumer<Event> events;
    private final Map<Integer, Window> windows = new LinkedHashMap<>();
    private Optional<FlowerMenu> menu = Optional.empty();
    private List<ServerWindow> reported = List.of();
    private boolean changed;

    DialogWidgets(CommandSender commands, Consumer<Event> events) {
        this.commands = commands;
        this.events = events;
    }

    Widget menu(int id, Tto.Items arguments) {
        List<String> choices = arguments.values().stream()
                .limit(ProtocolLimits.LISTED)
                .map(ProtocolLimits::name)
                .toList();
        setMenu(Optional.of(new FlowerMenu(id, choices)));
        return new Widget() {
            @Override
            public void receive(String name, Tto.Items arguments) {
                if (name.equals("act") || name.equals("cancel")) {
                    removed();
                }
            }

            @Override
            public void removed() {
                if (isOpen(id)) {
                    setMenu(Optional.empty());
                }
            }
        };
    }

    Widget window(int id, String title) {
        if (windows.size() >= ProtocolLimits.LISTED) {
            return Widget.IGNORED;
        }
        var window = new Window(id, title);
        windows.put(id, window);
        return window;
    }

    /** {@link Widget#IGNORED} for a type that is neither a label nor a control. */
    Widget part(int id, String type, Tto.Items arguments) {
        return switch (type) {
            case "lbl" -> new Part(new ServerWindow.Label(ProtocolLimits.text(arguments.get(0))));
            case "btn", "ltbtn" -> new Part(new ServerWindow.Button(id, ProtocolLimits.name(arguments.get(1)), true));
            case "ibtn" -> new Part(new ServerWindow.Button(id, pictureName(arguments.get(0)), true));
            case "text" ->
                new Part(new ServerWindow.Field(
                        id, arguments.get(1).isNil() ? "" : ProtocolLimits.text(arguments.get(1))));
            case "chk" -> new Part(new ServerWindow.CheckBox(id, ProtocolLimits.name(arguments.get(0)), false));
            default -> Widget.IGNORED;
        };
    }

    /** The official client never clicks the world while a menu is open, so Cairn does not either. */
    void cancelMenu() {
        menu.ifPresent(open -> {
            commands.send(open.id(), "cl", Tto.of(-1));
            setMenu(Optional.empty());
        });
    }

    /** Drops an answer to a widget that has gone, since the server may have given its id to another. */
    void answer(Command command, WidgetTree tree) {
        if (command instanceof Command.CancelMenu) {
            cancelMenu();
        } else if (command instanceof Command.Choose choice && menu.equals(Optional.of(choice.menu()))) {
            commands.send(choice.menu().id(), "cl", Tto.of(choice.index()), Tto.of(choice.modifiers()));
            setMenu(Optional.empty());
        } else if (command instanceof Command.CloseWindow close
                && windows.containsKey(close.window().id())) {
            commands.send(close.window().id(), "close");
        } else if (command instanceof Command.Press press
                && tree.find(press.button().id()) instanceof Part part
                && part.value.equals(press.button())
                && press.button().enabled()) {
            commands.send(press.button().id(), "activate");
        } else if (command instanceof Command.Submit submit
                && tree.find(submit.field().id()) instanceof Part part
                && part.value instanceof ServerWindow.Field field) {
            String text = Truncation.cut(submit.text().replace("\0", ""), ProtocolLimits.NAME_CHARS);
            commands.send(field.id(), "activate", Tto.of(text));
            part.set(new ServerWindow.Field(field.id(), text));
        } else if (command instanceof Command.SetChecked set
                && tree.find(set.box().id()) instanceof Part part
                && part.value instanceof ServerWindow.CheckBox box) {
            commands.send(box.id(), "ch", Tto.of(set.checked() ? 1 : 0));
            part.set(new ServerWindow.CheckBox(box.id(), box.label(), set.checked()));
        }
    }

    /** A widget was made, moved or destroyed, perhaps inside a window. */
    void treeChanged() {
        changed = true;
    }

    /** Reports once a tick, since a window arrives as a burst of widgets. */
    void report(WidgetTree tree) {
        if (changed) {
            changed = false;
            List<ServerWindow> open =
                    windows.values().stream().map(window -> window.gather(tree)).toList();
            if (!open.equals(reported)) {
                reported = open;
                events.accept(new Event.WindowsChanged(open));
            }
        }
    }

    private boolean isOpen(int menuId) {
        return menu.filter(open -> open.id() == menuId).isPresent();
    }

    private void setMenu(Optional<FlowerMenu> latest) {
        menu = latest;
        events.accept(new Event.MenuChanged(latest));
    }

    /** A picture button has no text, so its picture's name stands in. */
    private static String pictureName(Tto picture) {
        return picture instanceof Tto.Text name ? ResourceRef.lastPart(ProtocolLimits.name(name)) : "button";
    }

    private final class Window implements Widget {
        private final int id;
        private String title;

        Window(int id, String title) {
            this.id = id;
            this.title = title;
        }

        @Override
        public void receive(String name, Tto.Items arguments) {
            if (name.equals("cap")) {
                title = arguments.get(0).isNil() ? "" : ProtocolLimits.name(arguments.get(0));
                changed = true;
            }
        }

        @Override
        public void removed() {
            windows.remove(id);
        }

        ServerWindow gather(WidgetTree tree) {
            List<ServerWindow.Part> parts = tree.descendants(id).stream()
                    .filter(Part.class::isInstance)
                    .limit(ProtocolLimits.LISTED)
                    .map(part -> ((Part) part).value)
                    .toList();
            return new ServerWindow(id, title, parts);
        }
    }

    private final class Part implements Widget {
        private ServerWindow.Part value;

        Part(ServerWindow.Part value) {
            this.value = value;
        }

        @Override
        public void receive(String name, Tto.Items arguments) {
            Tto first = arguments.get(0);
            if (value instanceof ServerWindow.Label && name.equals("set")) {
                set(new ServerWindow.Label(ProtocolLimits.text(first)));
            } else if (value instanceof ServerWindow.Button button && name.equals("ch")) {
                set(new ServerWindow.Button(button.id(), ProtocolLimits.name(first), button.enabled()));
            } else if (value instanceof ServerWindow.Button button && name.equals("dis")) {
                set(new ServerWindow.Button(button.id(), button.text(), !first.asBoolean()));
            } else if (value instanceof ServerWindow.Field field && name.equals("settext")) {
                set(new ServerWindow.Field(field.id(), ProtocolLimits.text(first)));
            } else if (value instanceof ServerWindow.CheckBox box && name.equals("ch")) {
                set(new ServerWindow.CheckBox(box.id(), box.label(), first.asBoolean()));
            }
        }

        void set(ServerWindow.Part latest) {
            value = latest;
            changed = true;
        }
    }
}
