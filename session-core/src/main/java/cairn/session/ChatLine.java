package cairn.session;

import cairn.session.protocol.ChatChannel;

/** A line of chat. The speaker is empty for the server's own lines. */
public record ChatLine(ChatChannel channel, String speaker, String text) {}
