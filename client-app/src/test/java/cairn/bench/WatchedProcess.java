package cairn.bench;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.LongStream;

/** What a running Java process holds, as the JDK's {@code jcmd} and Linux's {@code /proc} tell it. */
record WatchedProcess(ProcessHandle process) {
    static final String HEADING = "heap MB threads handles";

    /** Under {@link #HEADING}. The heap is what a full collection leaves. */
    String usage() {
        checkState(process.isAlive(), "a process has ended");
        // A collection is skipped while another thread is compressing, so one reading may be far too high.
        long heap = LongStream.generate(this::liveHeap).limit(3).min().orElseThrow();
        return String.format(Locale.ROOT, "%7.1f %7d %7d", heap / 1e6, count("task"), count("fd"));
    }

    private int count(String what) {
        return requireNonNull(new File("/proc/" + process.pid(), what).list()).length;
    }

    private long liveHeap() {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        try {
            Process histogram = new ProcessBuilder(jcmd, String.valueOf(process.pid()), "GC.class_histogram").start();
            String text = new String(histogram.getInputStream().readAllBytes(), UTF_8);
            // It ends with the total of bytes.
            return Long.parseLong(Iterables.getLast(Splitter.on(' ').split(text.strip())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
