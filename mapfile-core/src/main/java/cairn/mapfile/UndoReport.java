package cairn.mapfile;

import cairn.mapfile.edit.Effect;
import cairn.mapfile.note.SecretPlace;
import java.util.List;

/**
 * What an undo or a redo did or, in a dry run, would do.
 *
 * @param entry the entry of the history that is taken back, or made again
 * @param gridsKept grids of that entry that stay as they are, since play has seen that ground since
 * @param secretsLifted the secrets that no longer hold afterwards, or hold over less ground
 */
public record UndoReport(Commit entry, Effect effect, int gridsKept, List<SecretPlace> secretsLifted) {
    public UndoReport {
        secretsLifted = List.copyOf(secretsLifted);
    }
}
