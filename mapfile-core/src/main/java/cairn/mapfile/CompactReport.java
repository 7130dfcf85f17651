package cairn.mapfile;

import java.util.Optional;

/**
 * What compacting a map file freed.
 *
 * @param notShrunk why the file keeps its size, if it does; later writes then use the room inside it
 */
public record CompactReport(int recordsRemoved, long bytesBefore, long bytesAfter, Optional<String> notShrunk) {}
