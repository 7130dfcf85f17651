package cairn.mapfile;

import java.util.List;

/** What an audit of a whole map went through, and what it found wrong. */
public record CheckReport(long grids, long segments, long markers, List<String> problems) {
    public CheckReport {
        problems = List.copyOf(problems);
    }

    public boolean isClean() {
        return problems.isEmpty();
    }
}
