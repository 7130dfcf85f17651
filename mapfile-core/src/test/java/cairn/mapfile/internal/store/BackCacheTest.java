package cairn.mapfile.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class BackCacheTest {
    private final BackCache<Integer, String> cache = new BackCache<>(100, String::length);

    @Test
    void loadsOnceAndThenAnswersFromMemory() {
        assertThat(cache.peek(1)).isNull();
        assertThat(cache.get(1, key -> "first")).isEqualTo("first");
        assertThat(cache.get(1, key -> "second")).isEqualTo("first");
    }

    @Test
    void keepsNoMoreBytesThanItsBound() {
        IntStream.range(0, 100).forEach(key -> cache.put(key, "ten bytes."));

        assertThat(IntStream.range(0, 100)
                        .filter(key -> cache.peek(key) != null)
                        .count())
                .isBetween(1L, 10L);
    }

    @Test
    void aLoadMayAskForTheSameKey() {
        assertThat(cache.get(1, key -> cache.get(1, again -> "inner"))).isEqualTo("inner");
    }
}
