package cairn.mapfile.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What every store must do. */
public abstract class ResCacheContract {
    private static final byte[] ONE = {1};
    private static final byte[] TWO = {2, 2};

    private ResCache store;

    /** Each call in one test opens the same content. */
    protected abstract ResCache open();

    @BeforeEach
    final void openStore() {
        store = open();
    }

    @AfterEach
    final void closeStore() {
        store.close();
    }

    @Test
    final void absentAndEmptyDiffer() {
        store.stage(new Batch().put("empty", new byte[0]));

        assertThat(store.read("absent")).isEmpty();
        assertThat(store.read("empty"))
                .hasValueSatisfying(bytes -> assertThat(bytes).isEmpty());
    }

    @Test
    final void listsByPlainPrefixInOrder() {
        store.stage(new Batch()
                .put("a/2", ONE)
                .put("a/1", ONE)
                .put("a/я", ONE)
                .put("A/3", ONE)
                .put("a0", ONE)
                .put("%'", ONE));

        assertThat(store.list("a/")).containsExactly("a/1", "a/2", "a/я");
        assertThat(store.list("%")).containsExactly("%'");
        assertThat(store.list("")).hasSize(6);
    }

    @Test
    final void commitsOnlyOnTheHeadThatTheWriterSaw() {
        assertThat(store.commit(0, new Batch().put("kept", ONE).put("gone", ONE)))
                .isTrue();
        assertThat(store.commit(0, new Batch().put("late", ONE).delete("kept"))).isFalse();
        assertThat(store.commit(1, new Batch().put("kept", TWO).delete("gone").sync()))
                .isTrue();

        assertThat(store.head()).isEqualTo(2);
        assertThat(store.list("")).containsExactly("kept");
        assertThat(store.read("kept")).contains(TWO);
    }

    @Test
    final void prefetchingChangesNoAnswer() {
        store.stage(new Batch().put("kept", ONE).put("rewritten", ONE).put("deleted", ONE));
        store.prefetch(List.of("kept", "rewritten", "deleted", "absent"));
        store.stage(new Batch().put("rewritten", TWO).delete("deleted"));

        assertThat(store.read("kept")).contains(ONE);
        assertThat(store.read("rewritten")).contains(TWO);
        assertThat(store.read("deleted")).isEmpty();
        assertThat(store.read("absent")).isEmpty();
    }

    @Test
    final void stagingLeavesTheHead() {
        store.stage(new Batch().put("staged", ONE));

        assertThat(store.head()).isZero();
    }

    @Test
    final void contentOutlivesClosing() {
        store.commit(0, new Batch().put("name", TWO));
        store.close();
        store = open();

        assertThat(store.read("name")).contains(TWO);
        assertThat(store.head()).isEqualTo(1);
        assertThat(store.audit()).isEmpty();
    }

    @Test
    final void aReaderDoesNotWaitForAWriter() {
        store.stage(new Batch().put("name", ONE));

        assertThat(store.reserved(() ->
                        CompletableFuture.supplyAsync(() -> store.read("name")).join()))
                .contains(ONE);
    }

    @Test
    final void worksOnAfterReservedWorkFails() {
        assertThatThrownBy(() -> store.reserved(() -> {
                    throw new IllegalStateException("planned");
                }))
                .hasMessage("planned");

        assertThat(store.commit(0, new Batch().put("name", ONE))).isTrue();
    }

    @Test
    final void racingWritersEachGetAHeadOfTheirOwn() {
        Runnable writer = () -> {
            try (ResCache own = open()) {
                for (int won = 0; won < 50; ) {
                    long head = own.head();
                    won += own.commit(head, new Batch().put("turn/" + head, ONE)) ? 1 : 0;
                }
            }
        };
        Stream.generate(() -> CompletableFuture.runAsync(writer, work -> new Thread(work).start()))
                .limit(3)
                .toList()
                .forEach(CompletableFuture::join);

        assertThat(store.list("turn/")).hasSize(150);
    }
}
