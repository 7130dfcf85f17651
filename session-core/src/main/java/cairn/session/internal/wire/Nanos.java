package cairn.session.internal.wire;

/** Durations in the unit of the ticker that drives every state machine. */
public final class Nanos {
    public static final long MILLISECOND = 1_000_000;
    public static final long SECOND = 1000 * MILLISECOND;

    private Nanos() {}
}
