package cairn.mapfile;

/** What came of recording live grids. */
public enum RecordOutcome {
    RECORDED,

    /** Recorded, and the grids showed two or more segments to be one. */
    JOINED,

    /**
     * Nothing was written: the grids would join segments, or displace or move a stored grid. A late grid from before the
     * session's frame changed looks just the same, so ask the server again, and confirm if the same ids come back.
     */
    NEEDS_CONFIRMATION
}
