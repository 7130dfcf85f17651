package cairn.app.loop;

import com.google.common.base.Stopwatch;
import com.google.common.base.Ticker;
import com.google.common.collect.Comparators;
import java.time.Duration;

/**
 * Decides when the loop draws and how long it sleeps.
 *
 * <p>A world is never quite still, since animals wander and other players walk by. So once the player has left the
 * window alone, frames are spaced to take a small share of the time, whatever one costs on this machine.
 */
final class FramePacer {
    private static final Duration SHORTEST_FRAME = Duration.ofMillis(4);
    private static final Duration SHORTEST_IDLE_FRAME = Duration.ofMillis(33);
    private static final Duration LONGEST_IDLE_FRAME = Duration.ofSeconds(10);
    private static final Duration BUSY_TICK = Duration.ofMillis(15);
    private static final Duration IDLE_TICK = Duration.ofMillis(100);
    private static final Duration UNTIL_IDLE = Duration.ofSeconds(3);
    private static final Duration UNTIL_AWAY = Duration.ofSeconds(45);
    private static final Duration CHEAP_FRAME = Duration.ofMillis(20);
    private static final int IDLE_TIME_PER_FRAME_TIME = 100;

    private final Stopwatch sinceActive;
    private final Stopwatch sinceFrameBegan;
    private Duration frameCost = Duration.ZERO;

    FramePacer(Ticker clock) {
        sinceActive = Stopwatch.createStarted(clock);
        sinceFrameBegan = Stopwatch.createStarted(clock);
    }

    /** Restarts the idle timer: there was input, or the view is moving or loading. */
    void noteActivity() {
        sinceActive.reset().start();
    }

    void drawIfDue(Runnable draw) {
        if (untilFrame().isZero()) {
            sinceFrameBegan.reset().start();
            draw.run();
            frameCost = sinceFrameBegan.elapsed();
        }
    }

    /** How long to sleep unless input comes. */
    Duration rest(boolean animating) {
        Duration tick = isIdle() ? IDLE_TICK : BUSY_TICK;
        return animating ? Comparators.min(tick, untilFrame()) : tick;
    }

    private Duration untilFrame() {
        return Comparators.max(Duration.ZERO, framePeriod().minus(sinceFrameBegan.elapsed()));
    }

    private Duration framePeriod() {
        if (!isIdle()) {
            return SHORTEST_FRAME;
        }
        // The player may still be watching, and on a GPU a smooth picture costs little.
        if (frameCost.compareTo(CHEAP_FRAME) < 0 && sinceActive.elapsed().compareTo(UNTIL_AWAY) < 0) {
            return SHORTEST_IDLE_FRAME;
        }
        Duration share = frameCost.multipliedBy(IDLE_TIME_PER_FRAME_TIME);
        return Comparators.max(SHORTEST_IDLE_FRAME, Comparators.min(LONGEST_IDLE_FRAME, share));
    }

    private boolean isIdle() {
        return sinceActive.elapsed().compareTo(UNTIL_IDLE) > 0;
    }
}
