package cairn.app.loop;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ticker;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FramePacerTest extends Ticker {
    private long nanos;
    private final FramePacer pace = new FramePacer(this);

    @Override
    public long read() {
        return nanos;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 10, 150})
    void aWindowLeftAloneSpendsLittleOnAWorldThatMoves(int frameMillis) {
        shareOfTimeDrawing(frameMillis, /* attended= */ false);

        assertThat(shareOfTimeDrawing(frameMillis, /* attended= */ false)).isBetween(0.005, 0.025);
    }

    @Test
    void oneSlowFrameDoesNotFreezeThePicture() {
        shareOfTimeDrawing(4000, /* attended= */ false);

        assertThat(shareOfTimeDrawing(1, /* attended= */ false)).isGreaterThan(0.005);
    }

    @Test
    void inputBringsBackTheFullRateAtOnce() {
        shareOfTimeDrawing(16, /* attended= */ false);

        assertThat(shareOfTimeDrawing(16, /* attended= */ true)).isGreaterThan(0.99);
    }

    private double shareOfTimeDrawing(int frameMillis, boolean attended) {
        long start = nanos;
        var drawing = new AtomicLong();
        while (nanos - start < Duration.ofMinutes(1).toNanos()) {
            if (attended) {
                pace.noteActivity();
            }
            nanos += pace.rest(/* animating= */ true).toNanos();
            pace.drawIfDue(() -> {
                nanos += frameMillis * 1_000_000L;
                drawing.addAndGet(frameMillis * 1_000_000L);
            });
        }
        return (double) drawing.get() / (nanos - start);
    }
}
