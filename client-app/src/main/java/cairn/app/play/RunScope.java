package cairn.app.play;

import cairn.tools.cli.Failure;
import cairn.tools.cli.Interruption;
import com.google.common.io.Closer;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import picocli.CommandLine.ExitCode;

/**
 * Everything that one run has opened, closed in reverse order however the run ends. Ctrl-C and SIGTERM wait for
 * that, so the ground seen until then is in the map.
 */
final class RunScope {
    @FunctionalInterface
    interface Body {
        void run(RunScope scope) throws IOException;
    }

    private final Closer closer = Closer.create();
    private final Interruption interruption = new Interruption();

    private RunScope() {}

    static void run(Body body) throws IOException {
        RunScope scope = new RunScope();
        int status = ExitCode.SOFTWARE;
        scope.interruption.watch();
        try {
            try (scope.closer) {
                body.run(scope);
            }
            status = ExitCode.OK;
        } finally {
            scope.interruption.jobEnded(status);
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
