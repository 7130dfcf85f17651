package cairn.testkit.link;

import static com.google.common.base.Preconditions.checkArgument;

import java.time.Duration;
import java.util.random.RandomGenerator;

/**
 * What a link does to each datagram. Delays differ from one to the next, which is what reorders them.
 *
 * @param loss the chance that a datagram never arrives
 * @param duplication the chance that one which arrives does so twice
 */
public record LinkFaults(double loss, double duplication, Duration minDelay, Duration maxDelay) {
    public static final LinkFaults NONE = new LinkFaults(0, 0, Duration.ZERO, Duration.ZERO);
    public static final LinkFaults BAD = new LinkFaults(0.2, 0.1, Duration.ofMillis(10), Duration.ofMillis(150));
    public static final LinkFaults CUT = new LinkFaults(1, 0, Duration.ZERO, Duration.ZERO);

    public LinkFaults {
        checkArgument(loss >= 0 && loss <= 1 && duplication >= 0 && duplication <= 1, "a chance is from 0 to 1");
        checkArgument(!minDelay.isNegative() && minDelay.compareTo(maxDelay) <= 0, "the delays are no range");
    }

    int copies(RandomGenerator random) {
        if (random.nextDouble() < loss) {
            return 0;
        }
        return random.nextDouble() < duplication ? 2 : 1;
    }

    long delayNanos(RandomGenerator random) {
        return random.nextLong(minDelay.toNanos(), maxDelay.toNanos() + 1);
    }
}
