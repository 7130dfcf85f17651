package cairn.mapfile.client;

import java.util.Comparator;

/** A grid coordinate in one of a client's segments. */
record Spot(long segment, int x, int y) implements Comparable<Spot> {
    private static final Comparator<Spot> ORDER =
            Comparator.comparingLong(Spot::segment).thenComparingInt(Spot::y).thenComparingInt(Spot::x);

    @Override
    public int compareTo(Spot other) {
        return ORDER.compare(this, other);
    }
}
