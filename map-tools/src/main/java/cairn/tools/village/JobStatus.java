package cairn.tools.village;

/**
 * How one background job stands.
 *
 * @param job "Sync", "Upload", "Positions" or "Follow"
 * @param detail what it last did, or why it fails
 */
record JobStatus(String job, State state, String detail) {
    /** A job that is offline or failing keeps trying. */
    enum State {
        STARTING,
        UP_TO_DATE,
        OFFLINE,
        FAILING
    }

    /** For a small panel. */
    String brief() {
        return job + ": "
                + switch (state) {
                    case STARTING -> "catching up";
                    case UP_TO_DATE -> "up to date";
                    case OFFLINE -> "offline, retrying";
                    case FAILING -> "failed, retrying";
                };
    }

    @Override
    public String toString() {
        return job + ": " + detail;
    }
}
