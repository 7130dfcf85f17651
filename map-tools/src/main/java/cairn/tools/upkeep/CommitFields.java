package cairn.tools.upkeep;

import cairn.mapfile.Commit;
import cairn.tools.command.Words;
import java.time.Instant;

/** An entry of the journal, as {@code --json} prints it. */
record CommitFields(
        long revision, String time, String kind, String description, int grids, int markers, boolean undone) {
    static CommitFields of(Commit commit) {
        return new CommitFields(
                commit.revision(),
                Instant.ofEpochMilli(commit.time()).toString(),
                Words.key(commit.kind()),
                commit.description(),
                commit.grids(),
                commit.markers(),
                commit.undone());
    }
}
