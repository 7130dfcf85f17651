package cairn.bench;

import cairn.mapfile.MapFile;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;

/** Times a write, and how long a reader takes meanwhile to get a snapshot, as it does once a frame. */
final class ReaderWait {
    private static final long FRAME_NANOS = 16_000_000;

    private ReaderWait() {}

    static void during(String what, MapFile map, Runnable write) {
        AtomicBoolean writing = new AtomicBoolean(true);
        CompletableFuture<Long> longest = CompletableFuture.supplyAsync(() -> {
            long nanos = 0;
            do {
                long start = System.nanoTime();
                var unused = map.snapshot();
                nanos = Math.max(nanos, System.nanoTime() - start);
                LockSupport.parkNanos(FRAME_NANOS);
            } while (writing.get());
            return nanos;
        });
        try {
            Figures.time(what, write);
        } finally {
            writing.set(false);
        }
        Figures.print("  longest wait of a reader meanwhile", "%.3f ms", longest.join() / 1e6);
    }
}
