package cairn.mapfile.internal.index;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

final class IndexTest {
    @Property(tries = 25, seed = "1")
    void everyVersionAgreesWithASortedMap(@ForAll long seed) {
        Random random = new Random(seed);
        List<Page> pages = new ArrayList<>();
        Index index = Index.empty(number -> new Page(pages.get((int) number - 1).bytes()));
        NavigableMap<Key, byte[]> model = new TreeMap<>();
        Map<Index, NavigableMap<Key, byte[]>> versions = new HashMap<>();
        for (int version = 0; version < 12; version++) {
            Draft draft = new Draft(index);
            int deletionsInTen = random.nextInt(11);
            for (int change = 1 << random.nextInt(13); change > 0; change--) {
                Key key = anyKey(random);
                if (random.nextInt(300) == 0) {
                    draft.deleteGroup(key.table(), key.major());
                    model.subMap(key.group(), true, key.groupEnd(), true).clear();
                } else if (random.nextInt(10) < deletionsInTen) {
                    draft.delete(key);
                    model.remove(key);
                } else {
                    byte[] value = new byte[1 + random.nextInt(random.nextInt(50) == 0 ? 5000 : 60)];
                    random.nextBytes(value);
                    draft.put(key, value);
                    model.put(key, value);
                }
            }
            assertAgrees(draft, model, random);
            index = draft.finish(page -> {
                pages.add(page);
                return pages.size();
            });
            versions.put(index, new TreeMap<>(model));
        }
        versions.forEach((old, expected) -> assertAgrees(old, expected, new Random(seed)));
    }

    private static void assertAgrees(Rows rows, NavigableMap<Key, byte[]> model, Random random) {
        assertThat(Lists.transform(rows.range(Key.first(0), Key.last(9)), Row::key))
                .isEqualTo(List.copyOf(model.keySet()));
        for (int i = 0; i < 30; i++) {
            Key from = anyKey(random);
            Key to = new Key(from.table(), from.major() + random.nextInt(3), Long.MAX_VALUE);
            assertThat(rows.get(from)).isEqualTo(model.get(from));
            assertThat(rows.range(from, to).stream().map(Row::value).toArray())
                    .isEqualTo(model.subMap(from, true, to, true).values().toArray());
        }
    }

    private static Key anyKey(Random random) {
        return new Key(random.nextInt(3), random.nextInt(8) - 4, random.nextInt(300) - 150);
    }
}
