package cairn.render.ui;

import java.util.Objects;

/** Shows the player short messages. */
public interface Notifier {
    void notice(String text);

    void warn(String text);

    /** A warning that a player who was away must still find. */
    default void warnUntilDismissed(String text) {
        warn(text);
    }

    default void tell(String text, boolean error) {
        if (error) {
            warn(text);
        } else {
            notice(text);
        }
    }

    default void failed(Throwable failure) {
        warn(Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
    }
}
