package cairn.mapfile.internal.edit;

import cairn.mapfile.Commit;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.edit.MapEditor;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.marker.MarkerEditor;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.note.Entrance;
import cairn.mapfile.note.SecretPlace;
import java.util.Collection;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Plans a {@link MapEditor}'s changes in one transaction, and words its entry in the history. */
public final class TransactionEditor implements MapEditor {
    private final Transaction transaction;
    private final NoteEditor notes;
    private final Forgetter forgetter;
    private MarkerEditor markers;
    private Commit.Kind kind = Commit.Kind.MARKER;
    private String firstChange = "";
    private int changes;
    private @Nullable String description;

    private TransactionEditor(Transaction transaction) {
        this.transaction = transaction;
        markers = new MarkerEditor(transaction);
        notes = new NoteEditor(transaction);
        forgetter = new Forgetter(transaction);
    }

    public static <T> T plan(Transaction transaction, Function<MapEditor, T> edits) {
        TransactionEditor editor = new TransactionEditor(transaction);
        T result = edits.apply(editor);
        String summary =
                editor.changes > 1 ? editor.firstChange + " and " + (editor.changes - 1) + " more" : editor.firstChange;
        transaction.describe(editor.kind, editor.description != null ? editor.description : summary);
        return result;
    }

    private void did(Commit.Kind did, String what) {
        if (changes++ == 0) {
            kind = did;
            firstChange = what;
        }
    }

    @Override
    public Marker addMarker(String name, MarkerStyle style, Place place) {
        Marker added = markers.add(name, style, place);
        did(Commit.Kind.MARKER, "add " + name);
        return added;
    }

    @Override
    public Marker editMarker(MarkerId id, String name, MarkerStyle style, Place place) {
        Marker edited = markers.edit(id, name, style, place);
        did(Commit.Kind.MARKER, "edit " + name);
        return edited;
    }

    @Override
    public void removeMarker(MarkerId id) {
        did(Commit.Kind.MARKER, "remove " + markers.remove(id).name());
    }

    @Override
    public void addSecret(MarkerId id, int radius) {
        Marker marker = markers.require(id).marker();
        notes.addSecret(new SecretPlace(id, marker.name(), marker.place(), radius));
        did(Commit.Kind.NOTE, "keep " + marker.name() + " secret");
    }

    @Override
    public void removeSecret(MarkerId id) {
        did(Commit.Kind.NOTE, "release the secret " + notes.removeSecret(id).name());
    }

    @Override
    public void nameSegment(SegmentId segment, String name) {
        notes.name(existing(segment), name.strip());
        did(
                Commit.Kind.NOTE,
                name.isBlank()
                        ? "remove the name of segment " + segment
                        : "name segment " + segment + " " + name.strip());
    }

    @Override
    public void shareSegment(SegmentId segment, boolean shared) {
        notes.share(existing(segment), shared);
        did(Commit.Kind.NOTE, (shared ? "share" : "stop sharing") + " segment " + segment);
    }

    @Override
    public void addEntrance(Place from, Place to) {
        notes.addEntrance(new Entrance(from, to, false));
        did(Commit.Kind.NOTE, "link two places");
    }

    @Override
    public void removeEntrance(Entrance entrance) {
        notes.removeEntrance(entrance);
        did(Commit.Kind.NOTE, "remove an entrance");
    }

    @Override
    public void forgetSource(String source) {
        String name = forgetter.findSource(source);
        forgetter.forgetSource(name);
        forgot("source " + name);
    }

    @Override
    public void withdraw(String source, Collection<GridId> grids, Collection<MarkerId> ids) {
        forgetter.withdraw(source, grids, ids);
        forgot("part of source " + source);
    }

    @Override
    public void forgetSegment(SegmentId segment) {
        forgetter.forgetSegment(existing(segment));
        forgot("segment " + segment);
    }

    @Override
    public void forgetArea(SegmentTile centre, int radius) {
        SegmentTile current = transaction.tables().forward(centre);
        forgetter.forgetArea(current, radius);
        forgot(radius + " tiles around " + current.x() + "," + current.y() + " in segment " + current.segment());
    }

    private void forgot(String what) {
        // The old editor remembers markers that may just have gone.
        markers = new MarkerEditor(transaction);
        did(Commit.Kind.FORGET, what);
    }

    private SegmentId existing(SegmentId segment) {
        Tables tables = transaction.tables();
        return tables.segment(tables.forward(segment))
                .map(Segment::id)
                .orElseThrow(() -> new MapException("the map has no segment " + segment));
    }

    @Override
    public void describe(String description) {
        this.description = description;
    }

    @Override
    public void foldInto(String key) {
        transaction.history().foldInto(key);
    }
}
