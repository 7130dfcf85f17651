package cairn.render.settings;

/** Something to do with the mouse or a key, and what comes of it. */
public record InputHint(String input, String effect) {}
