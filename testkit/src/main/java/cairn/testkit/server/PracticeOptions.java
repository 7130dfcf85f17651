package cairn.testkit.server;

import cairn.mapfile.fault.MapException;
import cairn.testkit.server.login.AccountRegistry;
import java.time.Duration;

/**
 * How a practice server behaves. A value out of range throws a {@link MapException} that says so.
 *
 * @param accounts how many there are, from {@code alt1} on
 * @param speed how fast the world's clock runs; the protocol's timers keep real time
 * @param lateGrids for how long after a re-base a request may first be answered with the old ground, as if that had
 *     been delayed on its way
 */
public record PracticeOptions(int accounts, double speed, Dialect dialect, Duration lateGrids) {
    public static final int MAX_ACCOUNTS = AccountRegistry.MAX_ACCOUNTS;
    private static final double MIN_SPEED = 0.1;
    private static final int MAX_SPEED = 1000;

    public PracticeOptions {
        if (accounts < 1 || accounts > MAX_ACCOUNTS) {
            throw new MapException("the practice world has from 1 to " + MAX_ACCOUNTS + " accounts, not " + accounts);
        }
        if (!(speed >= MIN_SPEED && speed <= MAX_SPEED)) {
            throw new MapException(
                    "the practice world's speed is from " + MIN_SPEED + " to " + MAX_SPEED + ", not " + speed);
        }
        if (lateGrids.isNegative()) {
            throw new MapException("a grid cannot be late by " + lateGrids);
        }
    }

    public static PracticeOptions of(int accounts) {
        return new PracticeOptions(accounts, 1, Dialect.DEFAULT, Duration.ZERO);
    }

    public PracticeOptions withSpeed(double factor) {
        return new PracticeOptions(accounts, factor, dialect, lateGrids);
    }

    public PracticeOptions withDialect(Dialect spoken) {
        return new PracticeOptions(accounts, speed, spoken, lateGrids);
    }

    public PracticeOptions withLateGrids(Duration upTo) {
        return new PracticeOptions(accounts, speed, dialect, upTo);
    }
}
