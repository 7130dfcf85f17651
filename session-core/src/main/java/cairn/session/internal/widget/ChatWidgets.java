package cairn.session.internal.widget;

import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.wire.ProtocolLimits;
import cairn.session.protocol.ChatChannel;
import cairn.session.protocol.ChatChannel.Kind;
import cairn.session.protocol.Event;
import cairn.session.protocol.Kin;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The chat channels, and the kin list that gives their speakers names. */
final class ChatWidgets {
    private final CommandSender commands;
    private final Consumer<Event> events;
    private final Map<Integer, Kin> kin = new HashMap<>();

    ChatWidgets(CommandSender commands, Consumer<Event> events) {
        this.commands = commands;
        this.events = events;
    }

    /** {@link Widget#IGNORED} for a type that has nothing to do with chat. */
    Widget create(int id, String type, Tto.Items arguments) {
        Tto first = arguments.get(0);
        return switch (type) {
            case "buddy" -> kinList();
            case "schan" -> open(new ChatChannel(id, Kind.SYSTEM, ProtocolLimits.name(first)), Tto.NIL);
            case "mchat" -> open(new ChatChannel(id, Kind.GROUP, ProtocolLimits.name(first)), Tto.NIL);
            case "pchat" -> open(new ChatChannel(id, Kind.PARTY, "Party"), Tto.NIL);
            case "pmchat" ->
                open(new ChatChannel(id, Kind.PRIVATE, nameOf(first).orElse("Private")), first);
            default -> Widget.IGNORED;
        };
    }

    private Widget kinList() {
        List.copyOf(kin.keySet()).forEach(this::removeKin);
        return (name, arguments) -> {
            switch (name) {
                case "add", "upd" ->
                    putKin(new Kin(
                            arguments.get(0).asInt(),
                            ProtocolLimits.name(arguments.get(1)),
                            isOnline(arguments.get(2)),
                            arguments.get(3).isNil() ? 0 : arguments.get(3).asInt()));
                case "chst" ->
                    Optional.ofNullable(kin.get(arguments.get(0).asInt()))
                            .ifPresent(old ->
                                    putKin(new Kin(old.id(), old.name(), isOnline(arguments.get(1)), old.group())));
                case "rm" -> removeKin(arguments.get(0).asInt());
                default -> {}
            }
        };
    }

    private void putKin(Kin changed) {
        if (kin.size() < ProtocolLimits.KIN || kin.containsKey(changed.id())) {
            kin.put(changed.id(), changed);
            events.accept(new Event.KinChanged(changed));
        }
    }

    private void removeKin(int id) {
        if (kin.remove(id) != null) {
            events.accept(new Event.KinRemoved(id));
        }
    }

    private static boolean isOnline(Tto status) {
        return !status.isNil() && status.asInt() == 1;
    }

    private Widget open(ChatChannel channel, Tto otherParty) {
        ProtocolLimits.requireRoom(commands.channels.size(), ProtocolLimits.CHANNELS, "chat channels");
        commands.channels.add(channel.id());
        events.accept(new Event.ChatOpened(channel));
        return new Widget() {
            @Override
            public void receive(String name, Tto.Items arguments) {
                if (name.equals("msg")) {
                    events.accept(line(channel, otherParty, arguments));
                } else if (name.equals("log") || name.equals("err")) {
                    events.accept(unspoken(channel, arguments.get(0)));
                }
            }

            @Override
            public void removed() {
                commands.channels.remove(channel.id());
                events.accept(new Event.ChatClosed(channel));
            }
        };
    }

    private Event line(ChatChannel channel, Tto otherParty, Tto.Items arguments) {
        Tto first = arguments.get(0);
        return switch (channel.kind()) {
            case SYSTEM -> unspoken(channel, first);
            case GROUP -> spoken(channel, first, arguments.get(1));
            case PARTY -> spoken(channel, first, arguments.get(2));
            case PRIVATE -> spoken(channel, first.asText().equals("out") ? Tto.NIL : otherParty, arguments.get(1));
        };
    }

    /** A speaker of nil is the player. */
    private Event spoken(ChatChannel channel, Tto speaker, Tto text) {
        return new Event.ChatLine(channel, nameOf(speaker), speaker.isNil(), ProtocolLimits.text(text));
    }

    private static Event unspoken(ChatChannel channel, Tto text) {
        return new Event.ChatLine(channel, Optional.empty(), false, ProtocolLimits.text(text));
    }

    private Optional<String> nameOf(Tto speaker) {
        return speaker.isNil()
                ? Optional.empty()
                : Optional.ofNullable(kin.get(speaker.asInt())).map(Kin::name);
    }
}
