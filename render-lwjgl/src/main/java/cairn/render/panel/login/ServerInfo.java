package cairn.render.panel.login;

import java.util.function.Consumer;

/**
 * What the login screen knows of its server.
 *
 * @param hint a line to show under the form, or an empty string
 * @param plainAllowed whether the player has already allowed unencrypted sessions
 * @param onPlainChoice told when the player changes that
 */
public record ServerInfo(String name, String hint, boolean plainAllowed, Consumer<Boolean> onPlainChoice) {}
