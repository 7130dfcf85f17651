package cairn.session;

import cairn.mapfile.grid.ResourceRef;
import cairn.session.scene.Position;
import java.util.List;
import java.util.Optional;

/** Something for the player to be told or to hear. Text may be the server's, unchecked. */
public sealed interface SessionEvent {
    record Notice(String account, String text, boolean error) implements SessionEvent {}

    /** One line about any number of members, which names them itself: a lost connection, a stopped walk, a split crew. */
    record CrewNotice(List<String> accounts, String text, boolean error) implements SessionEvent {}

    /** A member has an alert of a kind that it did not have before. */
    record AlertRaised(String account, Alert alert) implements SessionEvent {}

    record Chat(String account, ChatLine line) implements SessionEvent {}

    /** Only ever a sound of the character on screen. Volume and speed are factors; the position is in the scene. */
    record Sound(ResourceRef resource, double volume, double speed, Optional<Position> at) implements SessionEvent {}

    /** The server accepted a member for the first time. */
    record Joined(String account) implements SessionEvent {}

    /** A member is off the list: {@code failed} unless the player dropped it. */
    record Left(String account, String reason, boolean failed) implements SessionEvent {}

    /** The screen went to a member or, when empty, to the login screen. */
    record AnchorChanged(Optional<String> account) implements SessionEvent {}
}
