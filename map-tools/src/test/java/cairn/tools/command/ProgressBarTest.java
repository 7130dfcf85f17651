package cairn.tools.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
    @Test
    void theBarRedrawsOnlyWhenItMovesAndWipesItself() {
        StringWriter terminal = new StringWriter();
        ProgressBar bar = new ProgressBar("Job", new PrintWriter(terminal));

        DoubleStream.of(0.5, 0.501, 1).forEach(bar::show);
        bar.clear();

        assertThat(terminal.toString()).matches("\rJob \\[#{15}-{15}] 50%\rJob \\[#{30}] 100%\r {41,}\r");
    }
}
