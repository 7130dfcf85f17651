package cairn.mapfile;

/** What compacting a map file freed. */
public record CompactReport(int recordsRemoved, long bytesBefore, long bytesAfter) {}
