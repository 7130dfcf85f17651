package cairn.mapfile;

/**
 * How to import. Under neither policy does a stored grid lose its coordinate.
 *
 * @param update whether newer ground replaces older and linked segments join; otherwise the import only adds
 * @param dryRun whether to report without writing
 * @param salvage whether to take the whole records of a source that is cut short, rather than fail
 */
public record ImportOptions(boolean update, boolean dryRun, boolean salvage, Progress progress) {
    public static final ImportOptions DEFAULT = new ImportOptions(false, false, false, Progress.NONE);

    public ImportOptions withUpdate(boolean update) {
        return new ImportOptions(update, dryRun, salvage, progress);
    }

    public ImportOptions withDryRun(boolean dryRun) {
        return new ImportOptions(update, dryRun, salvage, progress);
    }

    public ImportOptions withSalvage(boolean salvage) {
        return new ImportOptions(update, dryRun, salvage, progress);
    }

    public ImportOptions withProgress(Progress progress) {
        return new ImportOptions(update, dryRun, salvage, progress);
    }
}
