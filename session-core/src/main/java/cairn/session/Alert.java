package cairn.session;

import com.google.common.base.Ascii;

/**
 * Something about a member that needs the player's attention. A member has at most one of each kind.
 *
 * @param text for the player, such as "Bear in sight"
 */
public record Alert(Kind kind, String text) {
    /** Most urgent first. Each prints as its word in lower case. */
    public enum Kind {
        /** The character is in a fight. */
        ATTACK,
        /** Its health has fallen. */
        HEALTH,
        /** It sees a player who is not kin, in its party, or one of the player's own characters. */
        STRANGER,
        /** It sees a dangerous animal. */
        ANIMAL,
        /** Its connection has gone quiet, or is lost. */
        LINK;

        @Override
        public String toString() {
            return Ascii.toLowerCase(name());
        }
    }
}
