package cairn.render.mapview.edit;

import cairn.mapfile.Commit;
import cairn.mapfile.MapFile;
import cairn.mapfile.fault.MapException;
import cairn.render.ui.Notifier;
import cairn.render.ui.Text;
import cairn.render.ui.Workspace;
import java.util.Optional;

/** Changes that take something back. Each says what it would do, and asks first. */
public final class Upkeep {
    private static final int HISTORY_SEARCHED = 10_000;

    private final Workspace workspace;
    private final MapJobs jobs;
    private final Dialogs dialogs;
    private final Notifier notifier;

    public Upkeep(Workspace workspace, MapJobs jobs, Dialogs dialogs) {
        this.workspace = workspace;
        this.jobs = jobs;
        this.dialogs = dialogs;
        this.notifier = workspace.notifier();
    }

    public void offerUndo(MapFile map) {
        workspace
                .tasks()
                .run(
                        () -> newestUndoable(map),
                        found -> found.ifPresentOrElse(
                                commit -> dialogs.confirm(
                                        "Undo",
                                        "Take back " + Text.quoted(commit.description()) + "?",
                                        () -> undo(map, commit)),
                                () -> notifier.notice("There is nothing to undo.")),
                        notifier::failed);
    }

    private void undo(MapFile map, Commit agreed) {
        jobs.start(
                "Undoing",
                progress -> {
                    if (!newestUndoable(map).equals(Optional.of(agreed))) {
                        throw new MapException("The map has changed meanwhile, so nothing was undone.");
                    }
                    progress.advance(0);
                    return map.undo();
                },
                commit -> notifier.notice("Undone: " + commit.description() + "."));
    }

    private static Optional<Commit> newestUndoable(MapFile map) {
        return map.snapshot().history(HISTORY_SEARCHED).stream()
                .filter(commit -> commit.kind().isUndoable() && !commit.undone())
                .findFirst();
    }
}
