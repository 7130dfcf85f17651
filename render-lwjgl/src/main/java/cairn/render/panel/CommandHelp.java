package cairn.render.panel;

/** A console command as the player is told of it: a usage such as {@code :walk DX DY}, and what it does. */
public record CommandHelp(String usage, String summary) {}
