package cairn.session;

import cairn.session.protocol.ChatChannel;
import cairn.session.protocol.Event;
import com.google.common.collect.EvictingQueue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** One member's chat: its open channels, and the latest lines, which outlast a reconnection. */
final class Conversation {
    private static final int LINES_KEPT = 200;
    /** The game names only a character's kin. */
    private static final String STRANGER = "???";

    private final Map<Integer, ChatChannel> channels = new LinkedHashMap<>();
    private final Queue<ChatLine> lines = EvictingQueue.create(LINES_KEPT);

    void open(ChatChannel channel) {
        channels.put(channel.id(), channel);
    }

    void close(ChatChannel channel) {
        channels.remove(channel.id());
    }

    void closeAll() {
        channels.clear();
    }

    ChatLine hear(Event.ChatLine heard, String ownName) {
        String unnamed = heard.channel().kind() == ChatChannel.Kind.SYSTEM ? "" : STRANGER;
        var line = new ChatLine(
                heard.channel(), heard.own() ? ownName : heard.speaker().orElse(unnamed), heard.text());
        lines.add(line);
        return line;
    }

    List<ChatChannel> channels() {
        return List.copyOf(channels.values());
    }

    List<ChatLine> lines() {
        return List.copyOf(lines);
    }
}
