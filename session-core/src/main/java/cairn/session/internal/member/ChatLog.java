package cairn.session.internal.member;

import cairn.session.ChatLine;
import cairn.session.protocol.ChatChannel;
import cairn.session.protocol.Event;
import com.google.common.collect.EvictingQueue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;

/** One member's chat: its open channels, and the latest lines, which outlast a reconnection. */
public final class ChatLog {
    private static final int LINES_KEPT = 200;
    /** The game names only a character's kin. */
    private static final String STRANGER = "???";

    private final Map<Integer, ChatChannel> channels = new LinkedHashMap<>();
    private final Queue<ChatLine> lines = EvictingQueue.create(LINES_KEPT);

    /** Returns the line that the event is, if it is one. Ignores events that are not about chat. */
    Optional<ChatLine> receive(Event event, String ownName) {
        if (event instanceof Event.ChatOpened opened) {
            channels.put(opened.channel().id(), opened.channel());
        } else if (event instanceof Event.ChatClosed closed) {
            channels.remove(closed.channel().id());
        }
        return event instanceof Event.ChatLine line ? Optional.of(add(line, ownName)) : Optional.empty();
    }

    public void closeAll() {
        channels.clear();
    }

    private ChatLine add(Event.ChatLine heard, String ownName) {
        String unnamed = heard.channel().kind() == ChatChannel.Kind.SYSTEM ? "" : STRANGER;
        var line = new ChatLine(
                heard.channel(), heard.own() ? ownName : heard.speaker().orElse(unnamed), heard.text());
        lines.add(line);
        return line;
    }

    public List<ChatChannel> channels() {
        return List.copyOf(channels.values());
    }

    public List<ChatLine> lines() {
        return List.copyOf(lines);
    }
}
