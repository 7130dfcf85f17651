package cairn.mapfile.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BackCacheTest {
    private static final int KEYS = 50;

    private final BackCache<Integer, String> cache = new BackCache<>(10, String::length);

    @Test
    void theOldestValueGoesFirstUnlessItHasBeenUsed() {
        IntStream.range(0, 3).forEach(key -> cache.put(key, "abc"));
        assertThat(cache.peek(0)).isEqualTo("abc");

        cache.put(3, "abc");

        assertThat(IntStream.range(0, 4).filter(key -> cache.peek(key) != null)).containsExactly(0, 2, 3);
    }

    @Test
    void aValueTooLargeToKeepPushesOutOnlyTheOneThatItReplaces() {
        cache.put(0, "old");
        cache.put(1, "other");

        cache.put(0, "far too large");

        assertThat(cache.peek(0)).isNull();
        assertThat(cache.peek(1)).isEqualTo("other");
    }

    @Test
    void threadsLeaveItWithinItsBoundAndLoseNoneOfItsRoom() {
        IntStream.range(0, 8).parallel().forEach(seed -> churn(new Random(seed)));
        assertThat(bytesHeld()).isLessThanOrEqualTo(10);

        IntStream.range(0, KEYS).forEach(cache::remove);
        IntStream.range(0, 10).forEach(key -> cache.put(key, "a"));
        assertThat(bytesHeld()).isEqualTo(10);
    }

    private void churn(Random random) {
        for (int i = 0; i < 5000; i++) {
            int key = random.nextInt(KEYS);
            switch (random.nextInt(4)) {
                case 0 -> cache.remove(key);
                case 1 -> cache.put(key, valueOf(key, random));
                default ->
                    assertThat(cache.get(key, asked -> valueOf(asked, random))).startsWith(letterOf(key));
            }
        }
    }

    private static String valueOf(int key, Random random) {
        return letterOf(key).repeat(1 + random.nextInt(4));
    }

    private static String letterOf(int key) {
        return Character.toString('A' + key);
    }

    private int bytesHeld() {
        return IntStream.range(0, KEYS)
                .mapToObj(cache::peek)
                .filter(Objects::nonNull)
                .mapToInt(String::length)
                .sum();
    }
}
