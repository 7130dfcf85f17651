package cairn.mapfile.source;

import cairn.mapfile.fault.MapException;

/** A source breaks off part of the way through. The records before the break are whole, and can be salvaged. */
public final class CutShortException extends MapException {
    private static final long serialVersionUID = 1;

    public CutShortException(String message) {
        super(message);
    }
}
