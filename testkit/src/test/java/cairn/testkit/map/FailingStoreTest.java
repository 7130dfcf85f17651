package cairn.testkit.map;

import static cairn.testkit.map.MapAssert.assertThatMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.CellKey;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.store.Batch;
import cairn.mapfile.store.InMemoryResCache;
import cairn.mapfile.store.ResCache;
import cairn.testkit.map.FaultyResCache.Moment;
import java.time.Clock;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs in memory. A subclass runs it on another store. */
public class FailingStoreTest {
    private static final InMemoryResCache PREPARED = new InMemoryResCache();

    static {
        Workload.prepare(open(PREPARED));
    }

    @ParameterizedTest
    @EnumSource(Workload.class)
    void whicheverCallFailsTheMapIsAsBeforeOrAfterAndGoesOn(Workload workload) {
        List<List<Object>> states = workload.states();
        for (Moment moment : Moment.values()) {
            int call = 1;
            while (failsAtCall(workload, call, moment, states)) {
                call++;
            }
            assertThat(call).as("calls swept").isGreaterThan(2);
        }
    }

    private boolean failsAtCall(Workload workload, int call, Moment moment, List<List<Object>> states) {
        FaultyResCache store = new FaultyResCache(copyOfPrepared());
        MapFile map = open(store);
        store.failCall(call, moment);
        Throwable thrown = catchThrowable(() -> workload.run(map, 0));
        boolean failed = store.stopFailing();

        MapSnapshot reopened = open(store).snapshot();
        assertThatMap(reopened).as("call %s, %s", call, moment).isConsistent();
        if (thrown != null) {
            assertThat(thrown).isInstanceOf(MapException.class).hasMessageContaining("as planned");
            if (Workload.state(reopened).equals(states.get(0))) {
                workload.run(map, 0);
            }
        }
        assertThat(Workload.state(map.refresh()))
                .as("call %s, %s", call, moment)
                .isEqualTo(states.get(1));
        return failed;
    }

    @ParameterizedTest
    @EnumSource(Workload.class)
    void aFullDiskChangesNothingAndTheWriteWorksOnceThereIsRoom(Workload workload) {
        List<List<Object>> states = workload.states();
        FaultyResCache store = new FaultyResCache(copyOfPrepared());
        MapFile map = open(store);
        int refusals = 0;
        for (long free = 0; Workload.state(map.refresh()).equals(states.get(0)); free = 2 * free + 500) {
            store.leaveFree(free);
            Throwable thrown = catchThrowable(() -> workload.run(map, 0));
            if (thrown != null) {
                assertThat(thrown).hasMessageContaining("the disk is full");
                assertThat(Workload.state(map.refresh())).isEqualTo(states.get(0));
                refusals++;
            }
            assertThatMap(map.snapshot()).isConsistent();
        }
        assertThat(refusals).isPositive();
        assertThat(Workload.state(map.snapshot())).isEqualTo(states.get(1));
    }

    @Test
    void aStoreThatRefusesAZoomCellStillYieldsIt() {
        FaultyResCache store = new FaultyResCache(copyOfPrepared());
        store.leaveFree(0);
        try (MapFile map = open(store)) {
            assertThat(map.snapshot()
                            .cell(new CellKey(new SegmentId(1), 2, 0, 0))
                            .orElseThrow()
                            .isFullyExplored())
                    .isTrue();
        }
        assertThat(reopened(store).list("zoom/")).isEmpty();
    }

    private static MapFile open(ResCache store) {
        return MapFile.open(store, Clock.systemUTC(), Runnable::run);
    }

    /** The store of the call before is no longer in use. */
    protected ResCache emptyStore() {
        return new InMemoryResCache();
    }

    /** The last store again, after it was closed. */
    protected ResCache reopened(ResCache closed) {
        return closed;
    }

    private ResCache copyOfPrepared() {
        ResCache copy = emptyStore();
        Batch all = new Batch();
        PREPARED.list("").forEach(name -> all.put(name, PREPARED.read(name).orElseThrow()));
        copy.stage(all);
        while (copy.head() < PREPARED.head()) {
            copy.commit(copy.head(), new Batch());
        }
        return copy;
    }
}
