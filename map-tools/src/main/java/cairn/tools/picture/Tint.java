package cairn.tools.picture;

import static java.util.stream.Collectors.joining;

import cairn.mapfile.GridEntry;
import java.time.Duration;
import java.time.Instant;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongToIntFunction;

/** A translucent colour over each grid that tells when it was last seen. Immutable. */
public final class Tint {
    /** The colour of ground that is younger than {@code limit}, and too old for the band before. */
    private record AgeBand(Duration limit, int rgb, String legend) {}

    private static final List<AgeBand> AGE_BANDS = List.of(
            new AgeBand(Duration.ofDays(1), 0xfff05a, "yellow under a day"),
            new AgeBand(Duration.ofDays(7), 0xff9628, "orange under a week"),
            new AgeBand(Duration.ofDays(30), 0xe63c50, "red under 30 days"),
            new AgeBand(Duration.ofDays(90), 0x8c32b4, "purple under 90 days"),
            new AgeBand(Duration.ofSeconds(Long.MAX_VALUE), 0x1e2864, "dark blue older"));

    private static final int AGE_ALPHA = 150;
    private static final int DIMMED = 0xb4202430;

    private final LongToIntFunction tintByTime;

    private Tint(LongToIntFunction tintByTime) {
        this.tintByTime = tintByTime;
    }

    /** Colours ground by its {@linkplain #ageLegend age}. */
    public static Tint byAge(Instant now) {
        return new Tint(time -> AGE_ALPHA << 24
                | bandOf(Duration.between(Instant.ofEpochMilli(time), now)).rgb());
    }

    /** What the colours of {@link #byAge} mean, in words. */
    public static String ageLegend() {
        return AGE_BANDS.stream().map(AgeBand::legend).collect(joining(", "));
    }

    /** Dims all ground but what has been recorded since then. */
    public static Tint since(Instant then) {
        return new Tint(time -> Instant.ofEpochMilli(time).isBefore(then) ? DIMMED : 0);
    }

    private static AgeBand bandOf(Duration age) {
        return AGE_BANDS.stream()
                .filter(band -> age.compareTo(band.limit()) < 0)
                .findFirst()
                .orElseThrow();
    }

    /** Far out, several grids share a pixel, and the newest decides its colour. */
    void applyTo(PixelBuffer buffer, Collection<GridEntry> grids, PictureBounds bounds) {
        List<GridEntry> newestFirst = grids.stream()
                .sorted(Comparator.comparingLong(GridEntry::time).reversed())
                .toList();
        BitSet tinted = new BitSet();
        for (GridEntry grid : newestFirst) {
            buffer.tint(bounds.only(grid.at()), tintByTime.applyAsInt(grid.time()), tinted);
        }
    }
}
