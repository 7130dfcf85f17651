package cairn.mapfile.fault;

/** No ground matches an export's options. Nothing was written, and an earlier file of that name is as it was. */
public final class EmptyExportException extends MapException {
    private static final long serialVersionUID = 1;

    public EmptyExportException(String message) {
        super(message);
    }
}
