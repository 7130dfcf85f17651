package cairn.session.internal.recording;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.LiveGrid;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.grid.Grid;
import org.junit.jupiter.api.Test;

class LiveGroundTest {
    private static final SessionGrid HERE = new SessionGrid(0, 0);

    @Test
    void aGridThatCameSoonAfterARebaseIsSuspectUntilItIsConfirmed() {
        LiveGround ground = LiveGround.afterRebase(at -> {}, 0);
        var grid = new LiveGrid(HERE, new GridId(1), Grid.filled("gfx/tiles/grass", 0));
        ground.tick(HERE, 0);
        ground.receive(grid, SECONDS.toNanos(1));

        assertThat(ground.mayHoldLateGrid(SECONDS.toNanos(30))).isTrue();

        for (int second = 30; second < 40; second++) {
            ground.tick(HERE, SECONDS.toNanos(second));
            ground.receive(grid, SECONDS.toNanos(second));
        }
        assertThat(ground.mayHoldLateGrid(SECONDS.toNanos(40))).isFalse();
    }

    @Test
    void aMissingGridIsGivenLongerOnlyWhileAnotherWasSlowLately() {
        LiveGround ground = LiveGround.atLogin(at -> {}, 0);
        ground.tick(HERE, 0);
        ground.receive(new LiveGrid(HERE, new GridId(1), Grid.filled("gfx/tiles/grass", 0)), SECONDS.toNanos(2));
        assertThat(ground.neverSent(SECONDS.toNanos(10))).isEmpty();

        ground.tick(HERE.plus(5, 0), SECONDS.toNanos(60));
        assertThat(ground.neverSent(SECONDS.toNanos(63))).hasSize(9);
    }
}
