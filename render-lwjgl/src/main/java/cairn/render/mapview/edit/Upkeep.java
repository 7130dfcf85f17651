package cairn.render.mapview.edit;

import cairn.mapfile.Commit;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.UndoReport;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.edit.Effect;
import cairn.mapfile.edit.MapEditor;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.note.Entrance;
import cairn.mapfile.note.SecretPlace;
import cairn.mapfile.note.SourceSummary;
import cairn.render.ui.Notifier;
import cairn.render.ui.Text;
import cairn.render.ui.Workspace;
import com.google.common.base.Ascii;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Undo, redo, forgetting and the keeper's notes. Whatever takes something away says what it would do, and asks first. */
public final class Upkeep {
    private static final int FORGET_RADIUS = 100;

    private final Workspace workspace;
    private final MapJobs jobs;
    private final PendingWrites writes;
    private final Dialogs dialogs;
    private final Notifier notifier;

    public Upkeep(Workspace workspace, MapJobs jobs, PendingWrites writes, Dialogs dialogs) {
        this.workspace = workspace;
        this.jobs = jobs;
        this.writes = writes;
        this.dialogs = dialogs;
        this.notifier = workspace.notifier();
    }

    public void offerUndo(MapFile map) {
        offerReversal("Undo", map, MapSnapshot::nextUndo, map::undo);
    }

    public void offerRedo(MapFile map) {
        offerReversal("Redo", map, MapSnapshot::nextRedo, map::redo);
    }

    /** {@code reverse} takes whether it is a dry run. */
    private void offerReversal(
            String verb,
            MapFile map,
            Function<MapSnapshot, Optional<Commit>> next,
            Function<Boolean, UndoReport> reverse) {
        read(() -> next.apply(map.refresh()).map(entry -> reverse.apply(true)), found -> {
            if (found.isEmpty()) {
                notifier.notice("There is nothing to " + Ascii.toLowerCase(verb) + ".");
                return;
            }
            Commit entry = found.get().entry();
            dialogs.confirm(
                    verb,
                    questionFor(verb, found.get()),
                    () -> jobs.start(
                            verb + "ing",
                            progress -> {
                                if (!next.apply(map.refresh())
                                        .map(Commit::revision)
                                        .equals(Optional.of(entry.revision()))) {
                                    throw new MapException("The map has changed meanwhile, so nothing was done.");
                                }
                                progress.advance(0);
                                return reverse.apply(false);
                            },
                            done -> notifier.notice(verb + "ne: " + describe(entry) + ".")));
        });
    }

    private static String questionFor(String verb, UndoReport plan) {
        String lifted = plan.secretsLifted().stream()
                .map(secret -> Text.quoted(secret.name()))
                .collect(Collectors.joining(", "));
        return verb + " " + Text.quoted(describe(plan.entry())) + "? "
                + (lifted.isEmpty() ? "" : "Ground around " + lifted + " will no longer be secret. ")
                + effectOf(plan.effect());
    }

    /** The journal describes an import or a forgetting only by its object. */
    private static String describe(Commit entry) {
        return switch (entry.kind()) {
            case IMPORT -> "import " + entry.description();
            case FORGET -> "forget " + entry.description();
            default -> entry.description();
        };
    }

    /** Lists the sources with what each contributed, and offers to forget the one that is picked. */
    public void listSources(MapFile map) {
        read(
                () -> map.snapshot().provenance().sources(),
                sources -> dialogs.choose(
                        "Sources: pick one to forget it",
                        sources.stream()
                                .map(source -> new Dialogs.Choice(
                                        source.name(),
                                        describe(source),
                                        () -> offerToForget(
                                                map,
                                                "what only " + Text.quoted(source.name()) + " brought",
                                                editor -> editor.forgetSource(source.name()))))
                                .toList()));
    }

    private static String describe(SourceSummary source) {
        LocalDate last = LocalDate.ofInstant(Instant.ofEpochMilli(source.lastArrived()), ZoneId.systemDefault());
        return ImportExport.amount(source.grids(), source.markers()) + ", of which " + source.onlyGrids() + " and "
                + source.onlyMarkers() + " from nobody else · " + last;
    }

    public void offerToForget(MapFile map, SegmentId segment, String title) {
        offerToForget(map, Text.quoted(title), editor -> editor.forgetSegment(segment));
    }

    public void offerToForgetAround(MapFile map, SegmentTile centre) {
        offerToForget(
                map, "all within " + FORGET_RADIUS + " tiles", editor -> editor.forgetArea(centre, FORGET_RADIUS));
    }

    private void offerToForget(MapFile map, String what, Consumer<MapEditor> edit) {
        read(
                () -> map.preview(edit),
                effect -> dialogs.confirm(
                        "Forget",
                        "Forget " + what + "? " + effectOf(effect) + " Undo takes this back.",
                        () -> jobs.start(
                                "Forgetting",
                                progress -> map.edit(edit),
                                done -> notifier.notice("Forgot " + what + "."))));
    }

    private static String effectOf(Effect effect) {
        List<String> parts = new ArrayList<>();
        addPart(parts, "adds", effect.gridsAdded(), effect.markersAdded());
        addPart(parts, "changes", effect.gridsChanged(), effect.markersChanged());
        addPart(parts, "removes", effect.gridsRemoved(), effect.markersRemoved());
        return parts.isEmpty() ? "No grid or marker changes." : "It " + String.join(", and ", parts) + ".";
    }

    private static void addPart(List<String> parts, String verb, int grids, int markers) {
        if (grids + markers > 0) {
            parts.add(verb + " " + ImportExport.amount(grids, markers));
        }
    }

    /** Includes those whose markers are deleted, which the marker dialog cannot reach. */
    public void listSecrets(MapFile map) {
        read(() -> map.snapshot().secrets(), secrets -> {
            if (secrets.isEmpty()) {
                notifier.notice("The map has no secrets. Edit a marker to make it one.");
                return;
            }
            dialogs.choose(
                    "Secrets",
                    secrets.stream()
                            .map(secret -> new Dialogs.Choice(
                                    secret.name(),
                                    Counts.grouped(secret.radius(), "tile") + " around it are withheld",
                                    () -> offerToReveal(map, secret)))
                            .toList());
        });
    }

    private void offerToReveal(MapFile map, SecretPlace secret) {
        String name = Text.quoted(secret.name());
        dialogs.confirm(
                "Reveal",
                "Let the ground around " + name + " into exports, pictures and the village's map?",
                () -> change(map, editor -> editor.removeSecret(secret.marker()), name + " is no longer secret."));
    }

    public void askForName(MapFile map, SegmentId segment, String name) {
        dialogs.prompt(
                "Name this place",
                "Empty for no name",
                name,
                typed -> change(
                        map,
                        editor -> editor.nameSegment(segment, typed),
                        typed.isEmpty() ? "Removed the name." : "Named it " + Text.quoted(typed) + "."));
    }

    public void share(MapFile map, SegmentId segment, boolean shared) {
        change(
                map,
                editor -> editor.shareSegment(segment, shared),
                shared
                        ? "It may go out although the map has secrets."
                        : "It goes out only if it is known to lie clear of every secret.");
    }

    public void link(MapFile map, Marker one, Marker other) {
        change(
                map,
                editor -> editor.addEntrance(one.place(), other.place()),
                "Linked " + Text.quoted(one.name()) + " and " + Text.quoted(other.name()) + " as an entrance.");
    }

    public void unlink(MapFile map, Entrance entrance) {
        change(map, editor -> editor.removeEntrance(entrance), "Removed the entrance.");
    }

    private void change(MapFile map, Consumer<MapEditor> edit, String notice) {
        writes.run(() -> map.edit(edit), effect -> notifier.notice(notice));
    }

    private <T> void read(Supplier<T> question, Consumer<T> onAnswer) {
        workspace.tasks().run(question, onAnswer, notifier::failed);
    }
}
