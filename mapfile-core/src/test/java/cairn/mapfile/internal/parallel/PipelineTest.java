package cairn.mapfile.internal.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.fault.MapException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class PipelineTest {
    @Test
    void handsOnResultsInOrderEvenIfTheExecutorRunsNothing() {
        for (Executor executor : List.<Executor>of(task -> {}, Runnable::run, task -> new Thread(task).start())) {
            List<Integer> results = new ArrayList<>();
            try (Pipeline<Integer> pipeline = new Pipeline<>(executor, results::add)) {
                IntStream.range(0, 200).forEach(i -> pipeline.submit(() -> i));
                pipeline.finish();
            }
            assertThat(results).isEqualTo(IntStream.range(0, 200).boxed().toList());
        }
    }

    @Test
    void throwsTheFirstErrorAndDropsWhatHasNotStarted() {
        AtomicInteger laterTasksRun = new AtomicInteger();
        try (Pipeline<Integer> pipeline = new Pipeline<>(task -> {}, result -> {})) {
            pipeline.submit(() -> {
                throw new MapException("first");
            });
            pipeline.submit(laterTasksRun::incrementAndGet);
            assertThatThrownBy(pipeline::finish).hasMessage("first");
        }
        assertThat(laterTasksRun).hasValue(0);
    }
}
