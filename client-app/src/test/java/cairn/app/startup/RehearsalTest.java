package cairn.app.startup;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RehearsalTest {
    /** A command that fails early would quietly leave its classes out of the archive. */
    @Test
    void everyCommandRunsToItsEnd(@TempDir Path folder) throws IOException {
        assertThat(Rehearsal.run(folder.resolve("a földer"))).isEmpty();
    }
}
