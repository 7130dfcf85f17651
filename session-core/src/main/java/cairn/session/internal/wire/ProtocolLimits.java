package cairn.session.internal.wire;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.binary.Tto;
import cairn.mapfile.internal.text.Truncation;

/**
 * Limits that bound a session's memory whatever its server sends, all far beyond what the game needs. A message with
 * too long a name is dropped, and too long a text is cut. Too many objects, widgets or channels end the session.
 */
public final class ProtocolLimits {
    public static final int NAME_CHARS = 256;
    public static final int TEXT_CHARS = 4096;
    public static final int MARKER_BYTES = 4096;

    public static final int CHARACTERS = 1000;
    public static final int KIN = 4096;
    public static final int CHANNELS = 256;
    /** A menu's choices, a fight's opponents, a party's members, a window's parts, and open windows. */
    public static final int LISTED = 64;

    public static final int OBJECTS = 32_768;
    public static final int WIDGETS = 32_768;
    public static final int HAND_OVER_OFFERS = 16;
    public static final int UNACKNOWLEDGED_MESSAGES = 4096;

    /** Ends the session, unlike a {@link MapException}, which only drops a message. */
    public static final class Exceeded extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Exceeded(String message) {
            super(message);
        }
    }

    private ProtocolLimits() {}

    public static void requireRoom(int count, int limit, String things) {
        if (count >= limit) {
            throw new Exceeded("the server sent more than " + limit + " " + things);
        }
    }

    public static String name(Tto value) {
        return name(value.asText());
    }

    public static String name(String name) {
        if (name.length() > NAME_CHARS) {
            throw new MapException("a name is longer than " + NAME_CHARS + " characters");
        }
        return name;
    }

    public static String text(Tto value) {
        return Truncation.cut(value.asText(), TEXT_CHARS);
    }
}
