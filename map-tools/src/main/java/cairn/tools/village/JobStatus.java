package cairn.tools.village;

/**
 * How one background job stands.
 *
 * @param job "Sync", "Upload", "Positions" or "Follow"
 * @param detail what it last did, or why it fails
 */
public record JobStatus(String job, State state, String detail) {
    /** A job that is failing keeps trying. */
    public enum State {
        STARTING,
        UP_TO_DATE,
        FAILING
    }

    @Override
    public String toString() {
        return job + ": " + detail;
    }
}
