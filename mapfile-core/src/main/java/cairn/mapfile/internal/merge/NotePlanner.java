package cairn.mapfile.internal.merge;

import cairn.mapfile.LeftOut.Reason;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.edit.NoteEditor;
import cairn.mapfile.internal.merge.StagedSource.Patch;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.note.Entrance;
import cairn.mapfile.note.SecretPlace;
import com.google.common.base.Suppliers;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import java.util.Optional;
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
        tally.source.segmentNames.forEach((segment, name) ->
                Optional.ofNullable(tally.source.patches.get(segment)).ifPresent(patch -> name(patch, name)));
        notes.addEntrances(
                tally.source.entrances.stream().filter(this::leadsSomewhere).toList());
        for (SecretPlace secret : tally.source.secrets) {
            tables.resolve(secret.place())
                    .ifPresentOrElse(
                            tile -> keepSecret(secret, tile),
                            () -> tally.leftOut.add(Reason.NO_GROUND, "the secret \"" + secret.name() + "\""));
        }
    }

    private void name(Patch patch, String name) {
        SegmentId segment = ground.frameOf(patch).into();
        if (tables.notes().note(segment).name().isEmpty()
                && tables.notes().segmentNamed(name).isEmpty()) {
            notes.name(segment, name);
        }
    }

    private boolean leadsSomewhere(Entrance entrance) {
        Optional<SegmentTile> from = tables.resolve(entrance.from());
        Optional<SegmentTile> to = tables.resolve(entrance.to());
        return from.isPresent() && to.isPresent() && !from.equals(to);
    }

    private void keepSecret(SecretPlace secret, SegmentTile tile) {
        if (tables.notes().secrets().stream()
                .noneMatch(known -> known.place().equals(secret.place()) && known.radius() >= secret.radius())) {
            MarkerId id = markers.get().get(tile).stream()
                    .map(located -> located.marker().id())
                    .findFirst()
                    .orElseGet(() -> idOfNoMarker(secret));
            notes.addSecret(new SecretPlace(id, secret.name(), secret.place(), secret.radius()));
        }
    }

    /** A secret outlives its marker, but is filed under a marker's id. */
    private MarkerId idOfNoMarker(SecretPlace secret) {
        Marker gone = transaction
                .markers()
                .add(secret.name(), new MarkerStyle.Flag(0, false), secret.place(), Marker.Origin.IMPORT, 0);
        transaction.markers().remove(gone);
        return gone.id();
    }
}
