package cairn.mapfile.internal.repair;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.store.GridLabel;
import cairn.mapfile.internal.store.RecordStore;
import cairn.mapfile.source.MapSource;
import cairn.mapfile.source.SourceGrid;
import java.util.List;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The last resort: grids that neither the index nor the journal tells of, as a source to import. Each frame that their
 * labels name is one of its segments. Known grids of the same frames come too, so that the import can attach them.
 */
final class LabelledGrids implements MapSource {
    private record Labelled(String name, GridLabel label) {}

    private final RecordStore records;

    private final List<Labelled> offered;

    LabelledGrids(
            RecordStore records, LongPredicate wasWithdrawn, Predicate<GridLabel> isWanted, Predicate<GridId> isOnMap) {

        this.records = records;

        List<Labelled> all = records.store().list(RecordStore.GRID_PREFIX).stream()
                .filter(name -> !wasWithdrawn.test(RecordStore.numberOf(name)))
                .flatMap(name ->
                        records.findWhole(name).flatMap(GridLabel::of).map(label -> new Labelled(name, label)).stream())
                .toList();
        Set<Long> frames = all.stream()
                .filter(grid -> isWanted.test(grid.label()))
                .map(grid -> grid.label().frame())
                .collect(Collectors.toSet());
        offered = all.stream()
                .filter(grid -> frames.contains(grid.label().frame()))
                .filter(grid ->
                        isWanted.test(grid.label()) || isOnMap.test(grid.label().id()))
                .toList();
    }

    boolean isEmpty() {
        return offered.isEmpty();
    }

    @Override
    public String name() {
        return "repair";
    }

    @Override
    public void read(Sink sink) {
        for (Labelled grid : offered) {
            GridLabel label = grid.label();
            sink.grid(new SourceGrid(
                    label.id(), label.frame(), label.x(), label.y(), label.time(), 0, () -> content(grid.name())));
        }
    }

    private Grid content(String name) {
        byte[] compressed = GridLabel.contentOf(records.require(name));
        return records.withPacker(packer -> packer.decompress(compressed)).grid();
    }
}
