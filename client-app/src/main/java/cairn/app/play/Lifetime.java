package cairn.app.play;

import cairn.tools.cli.Failure;
import cairn.tools.cli.Interruption;
import com.google.common.io.Closer;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import picocli.CommandLine.ExitCode;

/**
 * Everything that one run has opened, closed in reverse order however the run ends. Ctrl-C and a polite kill wait for
 * that, so the ground seen until then is in the map.
 */
final class Lifetime {
    @FunctionalInterface
    interface Body {
        void run(Lifetime lifetime) throws IOException;
    }

    private final Closer closer = Closer.create();
    private final Interruption interruption = new Interruption();

    private Lifetime() {}

    static void run(Body body) throws IOException {
        Lifetime lifetime = new Lifetime();
        int status = ExitCode.SOFTWARE;
        lifetime.interruption.watch();
        try {
            try (lifetime.closer) {
                body.run(lifetime);
            }
            status = ExitCode.OK;
        } finally {
            lifetime.interruption.jobEnded(status);
        }
    }

    @CanIgnoreReturnValue
    <T extends AutoCloseable> T own(T resource) {
        atEnd(resource);
        return resource;
    }

    void atEnd(AutoCloseable step) {
        closer.register(() -> {
            try {
                step.close();
            } catch (Exception e) {
                throw new Failure("while closing", e);
            }
        });
    }

    boolean isInterrupted() {
        return interruption.happened();
    }
}
