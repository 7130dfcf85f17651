package cairn.render.mapview;

import cairn.mapfile.Segment;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.segment.SegmentKind;
import cairn.render.ui.Box;
import cairn.render.ui.Font;
import cairn.render.ui.ScrollList;
import cairn.render.ui.StripLayout;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.ui.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The map window's list of segments. Interiors are folded under one row at its end. */
final class SegmentTab {
    private static final float ROW = 40;

    private final Workspace workspace;
    private final MapCamera view;
    private final Optional<MapActions> actions;
    private final ScrollList list = ScrollList.fromTop();
    private boolean unfolded;

    /** With no actions, the segments can only be looked at. */
    SegmentTab(Workspace workspace, MapCamera view, Optional<MapActions> actions) {
        this.workspace = workspace;
        this.view = view;
        this.actions = actions;
    }

    void draw(Ui ui, Box box, MapContents contents) {
        SegmentIndex index = contents.index();
        List<Consumer<Box>> rows = new ArrayList<>();
        List<Consumer<Box>> interiors = new ArrayList<>();
        for (Segment segment : contents.segments()) {
            index.entry(segment.id())
                    .ifPresent(entry -> (entry.kind() == SegmentKind.INTERIOR ? interiors : rows)
                            .add(row -> drawSegment(ui, row, segment, entry)));
        }
        if (!interiors.isEmpty()) {
            rows.add(row -> {
                ui.row(row, false, () -> unfolded = !unfolded);
                String label = (unfolded ? "▾ " : "▸ ") + Counts.grouped(interiors.size(), "interior");
                ui.label(row.inset(Theme.GAP, 0), label, Font.BODY, Theme.MUTED);
            });
        }
        rows.addAll(unfolded ? interiors : List.of());
        list.draw(ui, box, rows, ROW, Consumer::accept);
    }

    private void drawSegment(Ui ui, Box row, Segment segment, SegmentIndex.Entry entry) {
        boolean chosen = view.isIn(segment.id());
        ui.row(row, chosen, () -> view.frame(segment));
        StripLayout parts = new StripLayout(row.inset(Theme.GAP, 3), 4);
        actions.ifPresent(offered -> {
            Box button = parts.right(26).inset(0, 4);
            Runnable open =
                    () -> workspace.menu().open(button.x(), button.endY(), offered.choicesFor(segment.id(), entry));
            if (chosen || ui.isHovered(row)) {
                ui.symbolButton(button, "✎", "Name, share or forget", open);
            } else {
                ui.onClick(button, open);
            }
        });
        ui.label(parts.rest().top(18), entry.title(), Font.BODY, Theme.TEXT);
        String detail = entry.kind().displayName() + " · " + Counts.grouped(segment.gridCount(), "grid")
                + (entry.shared() ? " · shared" : "");
        ui.label(parts.rest().bottom(16), detail, Font.SMALL, Theme.MUTED);
    }
}
