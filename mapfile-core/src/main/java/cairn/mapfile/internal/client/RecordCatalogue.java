package cairn.mapfile.internal.client;

import cairn.mapfile.fault.MapException;
import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What a survey of a store found of one database. It is how ground is recovered that a damaged index or segment no
 * longer leads to. Any thread may add to it.
 */
public final class RecordCatalogue {
    static final int GRID_INFO_BYTES = 25;

    private final Set<RecordName.Kind> indexes = ConcurrentHashMap.newKeySet();
    private final Set<Long> segments = ConcurrentHashMap.newKeySet();
    private final Set<Long> grids = ConcurrentHashMap.newKeySet();
    private final Map<Long, ClientCoord> gridInfo = new ConcurrentHashMap<>();

    interface Payload {
        byte[] read() throws IOException;
    }

    /** The payload is read only for a grid's info record, which is small and saves a second visit. */
    void add(RecordName name, Payload payload) {
        switch (name.kind()) {
            case SEGMENT -> segments.add(name.id());
            case GRID -> grids.add(name.id());
            case GRID_INFO -> addGridInfo(name.id(), payload);
            case INDEX, ENDER_INDEX -> indexes.add(name.kind());
        }
    }

    private void addGridInfo(long grid, Payload payload) {
        try {
            gridInfo.put(grid, PayloadDecoder.gridInfo(grid, payload.read()));
        } catch (IOException | MapException damaged) {
            // The grid's segment says the same. If that is lost too, the grid is counted as having no place.
        }
    }

    Set<RecordName.Kind> indexes() {
        return Collections.unmodifiableSet(indexes);
    }

    Set<Long> segments() {
        return Collections.unmodifiableSet(segments);
    }

    Set<Long> grids() {
        return Collections.unmodifiableSet(grids);
    }

    /** Where each grid's own record says that it lies. */
    Map<Long, ClientCoord> gridInfo() {
        return Collections.unmodifiableMap(gridInfo);
    }
}
