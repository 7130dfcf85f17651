package cairn.mapfile.internal.merge;

import static java.util.stream.Collectors.toMap;

import cairn.mapfile.LeftOut.Reason;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.edit.NoteEditor;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.note.Entrance;
import cairn.mapfile.note.SecretPlace;
import com.google.common.base.Suppliers;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/** Plans the names, entrances and secrets that another Cairn map brings, once its ground and markers are placed. */
final class NotePlanner {
    private final Transaction transaction;
    private final Tables tables;
    private final GroundPlanner ground;
    private final NoteEditor notes;
    private final Supplier<ListMultimap<SegmentTile, LocatedMarker>> markers;

    NotePlanner(Transaction transaction, GroundPlanner ground) {
        this.transaction = transaction;
        this.ground = ground;
        tables = transaction.tables();
        notes = new NoteEditor(transaction);
        markers = Suppliers.memoize(() -> Multimaps.index(tables.markers(), LocatedMarker::tile));
    }

    void plan(SourceTally tally) {
        if (!tally.source.segmentNames.isEmpty()) {
            takeNames(tally.source);
        }
        notes.addEntrances(
                tally.source.entrances.stream().filter(this::leadsSomewhere).toList());
        if (!tally.source.secrets.isEmpty()) {
            takeSecrets(tally);
        }
    }

    private void takeSecrets(SourceTally tally) {
        Map<Place, Integer> radii =
                tables.notes().secrets().stream().collect(toMap(SecretPlace::place, SecretPlace::radius, Math::max));
        for (SecretPlace secret : tally.source.secrets) {
            if (secret.radius() <= radii.getOrDefault(secret.place(), -1)) {
                continue;
            }
            tables.resolve(secret.place())
                    .ifPresentOrElse(
                            tile -> keepSecret(secret, tile),
                            () -> tally.leftOut.add(Reason.NO_GROUND, "the secret \"" + secret.name() + "\""));
        }
    }

    private void takeNames(StagedSource source) {
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        taken.addAll(tables.notes().segmentNames().values());
        source.segmentNames.forEach((segment, name) -> Optional.ofNullable(source.patches.get(segment))
                .map(patch -> tables.notes().note(ground.frameOf(patch).into()))
                .filter(note -> note.name().isEmpty() && taken.add(name))
                .ifPresent(note -> transaction.set(note.withName(name))));
    }

    private boolean leadsSomewhere(Entrance entrance) {
        Optional<SegmentTile> from = tables.resolve(entrance.from());
        Optional<SegmentTile> to = tables.resolve(entrance.to());
        return from.isPresent() && to.isPresent() && !from.equals(to);
    }

    private void keepSecret(SecretPlace secret, SegmentTile tile) {
        // A secret outlives its marker, but is filed under a marker's id.
        MarkerId id = markers.get().get(tile).stream()
                .map(located -> located.marker().id())
                .findFirst()
                .orElseGet(transaction.markers()::newId);
        notes.addSecret(new SecretPlace(id, secret.name(), secret.place(), secret.radius()));
    }
}
