package cairn.session.internal.wire;

import cairn.mapfile.fault.MapException;
import java.lang.System.Logger.Level;

/** Drops a malformed message without ending its session. */
public final class Malformed {
    private Malformed() {}

    /** Runs a step that decodes what the other side sent; if that fails, logs why and carries on. */
    public static void dropping(String what, Runnable step) {
        try {
            step.run();
        } catch (MapException e) {
            System.getLogger(Malformed.class.getPackageName())
                    .log(Level.DEBUG, () -> "dropped " + what + ": " + e.getMessage());
        }
    }
}
