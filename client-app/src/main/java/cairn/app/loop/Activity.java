package cairn.app.loop;

import cairn.app.console.PlayControls;
import cairn.render.window.InputEvent;
import cairn.session.SessionEvent;
import java.util.List;
import java.util.Optional;

/** What the loop runs behind the panels. */
public interface Activity {
    /** Takes input that no panel did. */
    void handle(InputEvent event);

    /** Advances by this much real time, brings the screen up to date, and returns what happened to the sessions. */
    List<SessionEvent> tick(double seconds);

    /** Empty when there are no sessions. */
    Optional<PlayControls> controls();
}
