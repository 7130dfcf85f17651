package cairn.bench;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.FormatMethod;
import com.google.errorprone.annotations.FormatString;
import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.function.IntConsumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Takes measurements and prints a line for each. CPU time is the whole process's, compiler and collector included. */
final class Figures {
    private static final double MB = 1e6;

    private Figures() {}

    @FormatMethod
    static void print(String what, @FormatString String format, Object... values) {
        System.out.printf(Locale.ROOT, "%-44s %s%n", what, String.format(Locale.ROOT, format, values));
    }

    /** One run of a whole job. Returns its seconds. */
    @CanIgnoreReturnValue
    static double time(String what, Runnable job) {
        heapPools().forEach(MemoryPoolMXBean::resetPeakUsage);
        long cpu = cpuNanos();
        long start = System.nanoTime();
        job.run();
        double seconds = (System.nanoTime() - start) / 1e9;
        long peak = heapPools().mapToLong(pool -> pool.getPeakUsage().getUsed()).sum();
        print(what, "%.3f s, CPU %.2f s, heap at most %.0f MB", seconds, (cpuNanos() - cpu) / 1e9, peak / MB);
        return seconds;
    }

    /** Many runs of a small job. */
    static void each(String what, int runs, IntConsumer job) {
        long[] nanos = new long[runs];
        for (int run = 0; run < runs; run++) {
            long start = System.nanoTime();
            job.accept(run);
            nanos[run] = System.nanoTime() - start;
        }
        spread(what, nanos);
    }

    static void spread(String what, long[] nanos) {
        long[] sorted = LongStream.of(nanos).sorted().toArray();
        print(
                what,
                "median %.4f ms, 99th percentile %.3f ms, longest %.3f ms, of %d",
                sorted[sorted.length / 2] / 1e6,
                sorted[sorted.length * 99 / 100] / 1e6,
                sorted[sorted.length - 1] / 1e6,
                sorted.length);
    }

    /** The size of a file, or of all in a folder. */
    static void disk(String what, Path path) throws IOException {
        try (Stream<Path> all = Files.walk(path)) {
            LongSummaryStatistics sizes = all.filter(Files::isRegularFile)
                    .mapToLong(file -> file.toFile().length())
                    .summaryStatistics();
            print(what, "%.1f MB in %d files", sizes.getSum() / MB, sizes.getCount());
        }
    }

    /** What is still reachable, in bytes. */
    static long liveHeap() {
        System.gc();
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private static Stream<MemoryPoolMXBean> heapPools() {
        return ManagementFactory.getMemoryPoolMXBeans().stream().filter(pool -> pool.getType() == MemoryType.HEAP);
    }

    private static long cpuNanos() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime();
    }
}
