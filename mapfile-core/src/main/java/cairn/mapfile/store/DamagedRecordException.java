package cairn.mapfile.store;

import cairn.mapfile.fault.MapException;

/** One record is missing or wrong, as opposed to a store that is failing: the rest of the map can still be read. */
public final class DamagedRecordException extends MapException {
    private static final long serialVersionUID = 1;

    public DamagedRecordException(String name, String problem) {
        super("the map is damaged: its record " + name + " " + problem);
    }
}
