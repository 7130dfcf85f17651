package cairn.testkit.server.feed;

import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.wire.Message;
import cairn.session.internal.wire.Nanos;
import cairn.testkit.server.rules.GameState;
import java.util.List;

/** Tells one session the time of day, now and then. */
public final class TimeFeed {
    private static final double GAME_SECONDS_A_SECOND = 3;
    private static final double DAY = 24 * 60 * 60;
    private static final double MID_MORNING = 0.4 * DAY;
    private static final double DAYS_A_MOON = 30;
    private static final double DAYS_A_YEAR = 180;
    private static final Tto WHITE = new Tto.Colour(0xffffffff);

    private final GameState state;
    private final RemoteUi ui;
    private long nextReport;

    public TimeFeed(GameState state, RemoteUi ui) {
        this.state = state;
        this.ui = ui;
    }

    public void tick() {
        if (state.now() < nextReport) {
            return;
        }
        nextReport = state.now() + Math.max(Nanos.SECOND, state.nanosOf(60));
        double time = MID_MORNING + GAME_SECONDS_A_SECOND * state.worldSeconds();
        double days = time / DAY;
        boolean night = Math.abs(days % 1 - 0.5) > 0.25;
        var out = new ByteWriter().u8(0);
        write(out, "tm", Tto.of(time));
        write(
                out,
                "astro",
                Tto.of(days % 1),
                Tto.of(days / DAYS_A_MOON % 1),
                Tto.of(days / DAYS_A_YEAR % 1),
                Tto.of(night ? 1 : 0),
                WHITE);
        ui.send(Message.GLOBALS, out);
    }

    private static void write(ByteWriter out, String key, Tto... values) {
        Tto.writeList(out.str(key), List.of(values));
        out.u8(0);
    }
}
