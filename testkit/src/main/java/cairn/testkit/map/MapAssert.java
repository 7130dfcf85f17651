package cairn.testkit.map;

import cairn.mapfile.MapSnapshot;
import com.google.common.base.Splitter;
import com.google.common.collect.Streams;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.assertj.core.api.AbstractAssert;
import org.assertj.core.api.Assertions;

/** AssertJ assertions on a map. */
public final class MapAssert extends AbstractAssert<MapAssert, MapSnapshot> {
    /** The game's client moves a height by up to 0.01 each time that it saves a grid. */
    private static final double HEIGHT_TOLERANCE = 0.05;

    private static final Splitter HEIGHTS = Splitter.on(',');
    private static final Pattern GROUND_LINE = Pattern.compile("((?:grid|zoom) .*) z=(\\S+)");

    private MapAssert(MapSnapshot actual) {
        super(actual, MapAssert.class);
    }

    public static MapAssert assertThatMap(MapSnapshot map) {
        return new MapAssert(map);
    }

    /** Audits the whole structure and every checksum. */
    @CanIgnoreReturnValue
    public MapAssert isConsistent() {
        Assertions.assertThat(actual.check().problems()).as(descriptionText()).isEmpty();
        return this;
    }

    /** See {@link MapDigest#of}. */
    @CanIgnoreReturnValue
    public MapAssert hasDigest(List<String> expected) {
        return lists(MapDigest.of(actual), expected);
    }

    /** See {@link MapDigest#ofZoom}. */
    @CanIgnoreReturnValue
    public MapAssert hasZoomDigest(int topLevel, List<String> expected) {
        return lists(MapDigest.ofZoom(actual, topLevel), expected);
    }

    @CanIgnoreReturnValue
    private MapAssert lists(List<String> found, List<String> expected) {
        List<String> tolerated = new ArrayList<>(found);
        for (int i = 0; i < Math.min(found.size(), expected.size()); i++) {
            if (differsOnlyByRounding(found.get(i), expected.get(i))) {
                tolerated.set(i, expected.get(i));
            }
        }
        Assertions.assertThat(tolerated).as(descriptionText()).containsExactlyElementsOf(expected);
        return this;
    }

    private static boolean differsOnlyByRounding(String found, String expected) {
        Matcher first = GROUND_LINE.matcher(found);
        Matcher second = GROUND_LINE.matcher(expected);
        return first.matches()
                && second.matches()
                && first.group(1).equals(second.group(1))
                && Streams.zip(
                                HEIGHTS.splitToStream(first.group(2)),
                                HEIGHTS.splitToStream(second.group(2)),
                                (a, b) -> Math.abs(Double.parseDouble(a) - Double.parseDouble(b)))
                        .allMatch(difference -> difference <= HEIGHT_TOLERANCE);
    }
}
