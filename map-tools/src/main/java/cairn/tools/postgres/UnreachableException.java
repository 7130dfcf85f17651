package cairn.tools.postgres;

import cairn.mapfile.fault.MapException;

/** The server cannot be reached for now, so the same request may succeed later. */
public final class UnreachableException extends MapException {
    private static final long serialVersionUID = 1;

    UnreachableException(String message, Throwable cause) {
        super(message, cause);
    }
}
