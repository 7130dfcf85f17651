package cairn.render.ui;

import cairn.mapfile.internal.parallel.Failures;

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
        warn(Failures.describe(failure));
    }
}
