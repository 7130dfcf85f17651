package cairn.testkit.link;

import static java.util.Comparator.comparingLong;

import java.util.PriorityQueue;

/** Tasks that wait for a time. Those due together run in the order that they were added. One thread only. */
public final class TaskSchedule {
    private record Entry(long due, long order, Runnable task) {}

    private final PriorityQueue<Entry> entries =
            new PriorityQueue<>(comparingLong(Entry::due).thenComparingLong(Entry::order));
    private long added;

    public void at(long due, Runnable task) {
        entries.add(new Entry(due, added++, task));
    }

    /** Runs what is due, including any task that one of them adds. */
    public void runUntil(long now) {
        while (!entries.isEmpty() && entries.element().due() <= now) {
            entries.remove().task().run();
        }
    }
}
