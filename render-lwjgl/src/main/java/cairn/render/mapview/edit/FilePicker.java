package cairn.render.mapview.edit;

import cairn.render.settings.Settings;
import cairn.render.ui.Box;
import cairn.render.ui.Font;
import cairn.render.ui.Pane;
import cairn.render.ui.ScrollList;
import cairn.render.ui.StripLayout;
import cairn.render.ui.Text;
import cairn.render.ui.TextField;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.ui.Workspace;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The window in which a file is chosen to import, or to export to. */
public final class FilePicker implements Pane {
    /** What the file is for, and the one option that goes with that. */
    public enum Purpose {
        IMPORT("Import", "", "Also replace ground that the file saw more recently"),
        EXPORT("Export", "map.hmap", "Leave out my own markers");

        private final String verb;
        private final String suggestion;
        private final String option;

        Purpose(String verb, String suggestion, String option) {
            this.verb = verb;
            this.suggestion = suggestion;
            this.option = option;
        }
    }

    /** A listed file, and its name as the field holds it. Typed, that text might name another file or none. */
    private record Clicked(Path file, String text) {}

    private static final String LAST_FOLDER = "folder";

    private final Workspace workspace;
    private final Settings settings;
    private final Purpose purpose;
    private final BiConsumer<Path, Boolean> onChoice;
    private final TextField name;
    private final ScrollList list = ScrollList.fromTop();
    private FolderListing folder = FolderListing.UNREAD;
    private boolean optionChosen;
    private @Nullable Path toReplace;
    private @Nullable Clicked clicked;

    public FilePicker(Workspace workspace, Settings settings, Purpose purpose, BiConsumer<Path, Boolean> onChoice) {
        this.workspace = workspace;
        this.settings = settings;
        this.purpose = purpose;
        this.onChoice = onChoice;
        this.name = workspace.field("A file's name, or a path");
        name.setText(purpose.suggestion);
        name.selectAll();
        name.onEnter(this::choose);
    }

    public void open() {
        workspace.open(this, name);
        String last = settings.text(LAST_FOLDER, "~");
        workspace.tasks().run(() -> FolderListing.orHome(last), this::show, workspace.notifier()::failed);
    }

    @Override
    public String title() {
        return purpose.verb + " a map";
    }

    @Override
    public Box defaultPlace(Box screen) {
        return Box.around(screen.centreX(), screen.centreY(), 480, 420);
    }

    @Override
    public float leastWidth() {
        return 420;
    }

    @Override
    public float leastHeight() {
        return 260;
    }

    @Override
    public void draw(Ui ui, Box body) {
        StripLayout rows = new StripLayout(body, Theme.GAP);
        StripLayout header = new StripLayout(rows.top(Theme.ROW), Theme.GAP);
        ui.button(header.left(56), "↑ Up", () -> enter(folder.path().resolve("..")));
        ui.label(header.rest(), folder.path().toString(), Font.BODY, Theme.MUTED);
        drawFooter(ui, new StripLayout(rows.bottom(Theme.ROW), Theme.GAP));
        ui.checkbox(rows.bottom(24), purpose.option, optionChosen, this::toggleOption);
        ui.canvas().fill(rows.rest(), Theme.CONTROL_RADIUS, Theme.WELL);
        if (folder.entries().isEmpty()) {
            ui.centred(rows.rest(), "No .hmap files in this folder", Font.BODY, Theme.FAINT);
        }
        list.draw(ui, rows.rest().inset(4), folder.entries(), 24, (entry, row) -> drawEntry(ui, entry, row));
    }

    private void toggleOption() {
        optionChosen = !optionChosen;
        workspace.router().focus(name);
    }

    private void drawEntry(Ui ui, FolderListing.Entry entry, Box row) {
        ui.row(row, entry.name().equals(name.text()), () -> {
            if (entry.isFolder()) {
                enter(entry.path());
            } else {
                name.setText(entry.name());
                clicked = new Clicked(entry.path(), name.text());
                toReplace = null;
            }
            workspace.router().focus(name);
        });
        int color = entry.isFolder() ? Theme.MUTED : Theme.TEXT;
        ui.centred(row.left(26), entry.isFolder() ? "▸" : "▦", Font.BODY, entry.isFolder() ? color : Theme.ACCENT);
        ui.label(row.withoutLeft(26), entry.name(), Font.BODY, color);
    }

    private void drawFooter(Ui ui, StripLayout footer) {
        Path existing = toReplace;
        if (existing == null) {
            ui.mainButton(footer.right(90), purpose.verb, this::choose);
            name.draw(ui, footer.rest());
        } else {
            // The harmless answer lies where a double click would land.
            ui.button(footer.right(90), "Keep it", () -> toReplace = null);
            ui.mainButton(footer.right(90), "Replace", () -> finish(existing));
            ui.label(
                    footer.rest(),
                    Text.quoted(String.valueOf(existing.getFileName())) + " exists.",
                    Font.BODY,
                    Theme.BAD);
        }
    }

    private void enter(Path path) {
        workspace.tasks().run(() -> FolderListing.read(path), this::show, workspace.notifier()::failed);
    }

    private void show(FolderListing read) {
        folder = read;
        clicked = null;
        toReplace = null;
        list.rewind();
    }

    private void choose() {
        String typed = name.text();
        if (typed.isBlank()) {
            workspace.notifier().warn("Choose a file, or type its name.");
            return;
        }
        FolderListing current = folder;
        Clicked listed = clicked;
        Supplier<FolderListing.Entry> chosen = listed != null && listed.text().equals(typed)
                ? () -> FolderListing.Entry.at(listed.file())
                : () -> current.find(typed, purpose == Purpose.EXPORT);
        workspace.tasks().run(chosen, this::act, workspace.notifier()::failed);
    }

    private void act(FolderListing.Entry found) {
        if (found.isFolder()) {
            name.setText(purpose.suggestion);
            enter(found.path());
        } else if (purpose == Purpose.EXPORT && found.exists()) {
            toReplace = found.path();
        } else if (purpose == Purpose.IMPORT && !found.exists()) {
            workspace.notifier().warn("There is no file " + found.path() + ".");
        } else {
            finish(found.path());
        }
    }

    private void finish(Path file) {
        if (workspace.windows().isOpen(this)) {
            workspace.close(this);
            settings.put(LAST_FOLDER, file.resolveSibling("").toString());
            onChoice.accept(file, optionChosen);
        }
    }
}
