package cairn.mapfile.internal.client;

import java.util.Comparator;

/** A grid coordinate in one of a client's segments. */
record ClientCoord(long segment, int x, int y) implements Comparable<ClientCoord> {
    private static final Comparator<ClientCoord> ORDER = Comparator.comparingLong(ClientCoord::segment)
            .thenComparingInt(ClientCoord::y)
            .thenComparingInt(ClientCoord::x);

    @Override
    public int compareTo(ClientCoord other) {
        return ORDER.compare(this, other);
    }
}
