package cairn.tools.sync;

import cairn.mapfile.GridEntry;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.ImportReport;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Progress;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.edit.Effect;
import cairn.mapfile.edit.MapEditor;
import cairn.mapfile.note.Sighting;
import cairn.mapfile.share.SharedView;
import cairn.mapfile.share.Sharing;
import cairn.mapfile.source.MapSource;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One of the two maps of a sync, at one moment: what it lets out, and how the other's changes are written into it.
 *
 * @param view what the map's secrets let out of that snapshot
 * @param partner the other side's name as a source of this map
 * @param options for the imports of the other side's records
 */
record Party(MapFile map, MapSnapshot snapshot, SharedView view, String partner, ImportOptions options) {
    private record Delivery(String name, Optional<String> genus, Consumer<Sink> records) implements MapSource {
        @Override
        public void read(Sink sink) {
            records.accept(sink);
        }
    }

    static Party of(MapFile map, String partner, ImportOptions options) {
        MapSnapshot snapshot = map.snapshot();
        return new Party(map, snapshot, Sharing.DEFAULT.applyTo(snapshot), partner, options);
    }

    /** After this process's writes, without asking the store for those of others. */
    Party now() {
        MapSnapshot latest = map.snapshot();
        return latest.revision() == snapshot.revision()
                ? new Party(map, latest, view, partner, options)
                : of(map, partner, options);
    }

    Ledger.Position position() {
        return new Ledger.Position(snapshot.revision(), view.rulesFingerprint());
    }

    Optional<GridEntry> entry(GridId id) {
        return snapshot.locate(id).flatMap(snapshot::entryAt);
    }

    /** The other side's version of a grid, as this map knows it. */
    Optional<Sighting> partnersSighting(GridId id) {
        return snapshot.provenance().sightings(id).stream()
                .filter(each -> each.source().equals(partner))
                .findFirst();
    }

    /** An import does not store what the map has newer. If that is then forgotten, the other side has to give it again. */
    boolean lacksPartnersVersion(GridId id) {
        return partnersSighting(id)
                .filter(theirs -> entry(id).orElseThrow().time() < theirs.time())
                .isPresent();
    }

    Optional<GridEntry> shownAt(SegmentGrid at) {
        return snapshot.entryAt(at).filter(view::shows);
    }

    /** Imports records of the other side. */
    @CanIgnoreReturnValue
    ImportReport take(Party from, boolean update, Progress progress, Consumer<MapSource.Sink> records) {
        return map.importFrom(
                List.of(new Delivery(partner, from.snapshot.genus(), records)),
                options.withUpdate(update).withProgress(progress));
    }

    @CanIgnoreReturnValue
    Effect edit(Consumer<MapEditor> changes) {
        return map.edit(editor -> {
            editor.describe("sync with " + partner);
            editor.foldInto(options.foldKey());
            changes.accept(editor);
        });
    }
}
