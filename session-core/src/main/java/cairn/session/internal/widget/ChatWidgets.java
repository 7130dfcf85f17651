package cairn.session.internal.widget;

import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.wire.ProtocolLimits;
import cairn.session.protocol.ChatChannel;
import cairn.session.protocol.ChatChannel.Kind;
import cairn.session.protocol.Event;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The chat channels, and the kin list that gives their speakers names. */
public final class ChatWidgets {
    private final CommandSender orders;
    private final Consumer<Event> events;
    private final Map<Integer, String> kin = new HashMap<>();

    public ChatWidgets(CommandSender orders, Consumer<Event> events) {
        this.orders = orders;
        this.events = events;
    }

    /** {@link Widget#IGNORED} for a type that has nothing to do with chat. */
    public Widget create(int id, String type, Tto.Items arguments) {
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
        kin.clear();
        return (name, arguments) -> {
            if (name.equals("add") && kin.size() < ProtocolLimits.KIN) {
                kin.put(arguments.get(0).asInt(), ProtocolLimits.name(arguments.get(1)));
            } else if (name.equals("rm")) {
                kin.remove(arguments.get(0).asInt());
            }
        };
    }

    private Widget open(ChatChannel channel, Tto otherParty) {
        ProtocolLimits.requireRoom(orders.channels.size(), ProtocolLimits.CHANNELS, "chat channels");
        orders.channels.add(channel.id());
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
                orders.channels.remove(channel.id());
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
        return speaker.isNil() ? Optional.empty() : Optional.ofNullable(kin.get(speaker.asInt()));
    }
}
