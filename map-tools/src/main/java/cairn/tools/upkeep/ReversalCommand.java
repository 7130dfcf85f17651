package cairn.tools.upkeep;

import cairn.mapfile.Commit;
import cairn.mapfile.MapFile;
import cairn.mapfile.UndoReport;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.note.SecretPlace;
import cairn.tools.command.EditOptions;
import cairn.tools.command.MapTask;
import cairn.tools.command.Report;
import cairn.tools.command.Words;
import com.google.common.collect.Lists;
import picocli.CommandLine.Mixin;

/** What {@code undo} and {@code redo} share. */
abstract class ReversalCommand extends MapTask {
    @Mixin
    private final EditOptions edit = new EditOptions();

    abstract UndoReport reverse(MapFile map, boolean dryRun);

    /** Adds the entry to the report, and says what became of it. */
    abstract Report describe(Report report, CommitFields entry, String words, boolean dryRun);

    @Override
    protected final Report perform() {
        boolean dryRun = edit.isDryRun();
        try (MapFile map = edit.open()) {
            UndoReport result = reverse(map, dryRun);
            Commit entry = result.entry();
            String words = "revision " + entry.revision() + " of " + Words.time(entry.time()) + " ("
                    + Words.key(entry.kind()) + "): " + entry.description();
            Report report = describe(new Report(), CommitFields.of(entry), words, dryRun)
                    .field("gridsKept", result.gridsKept())
                    .field("secretsLifted", Lists.transform(result.secretsLifted(), SecretPlace::name));
            for (SecretPlace secret : result.secretsLifted()) {
                report.line("The " + secret.radius() + " tiles around \"" + secret.name() + "\" "
                        + (dryRun ? "would no longer be" : "are no longer") + " secret.");
            }
            if (result.gridsKept() > 0) {
                report.line("Left as play has seen it since: " + Counts.plain(result.gridsKept(), "grid") + ".");
            }
            return EffectText.addTo(report, result.effect(), map.snapshot(), dryRun);
        }
    }
}
