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
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The window in which a file is chosen to read or to write. */
final class FilePicker implements Pane {
    /**
     * What the file is for.
     *
     * @param extensions of the files to list; a file to write gets the first
     * @param suggestion the name offered for a file to write, or empty to choose one to read
     * @param options the labels of tick boxes, all clear at first
     */
    record Purpose(String verb, String noun, List<String> extensions, String suggestion, List<String> options) {
        boolean writes() {
            return !suggestion.isEmpty();
        }
    }

    /** A listed file, and its name as the field holds it. Typed, that text might name another file or none. */
    private record Clicked(Path file, String text) {}

    private static final String LAST_FOLDER = "folder";

    private final Workspace workspace;
    private final Settings settings;
    private final Purpose purpose;
    private final BiConsumer<Path, Set<String>> onChoice;
    private final TextField name;
    private final ScrollList list = ScrollList.fromTop();
    private FolderListing folder = FolderListing.UNREAD;
    private final Set<String> ticked = new HashSet<>();
    private @Nullable Path toReplace;
    private @Nullable Clicked clicked;

    FilePicker(Workspace workspace, Settings settings, Purpose purpose, BiConsumer<Path, Set<String>> onChoice) {
        this.workspace = workspace;
        this.settings = settings;
        this.purpose = purpose;
        this.onChoice = onChoice;
        this.name = workspace.field("A file's name, or a path");
        name.setText(purpose.suggestion());
        name.selectAll();
        name.onEnter(this::choose);
    }

    void open() {
        workspace.open(this, name);
        String last = settings.text(LAST_FOLDER, "~");
        workspace
                .tasks()
                .run(() -> FolderListing.orHome(last, purpose.extensions()), this::show, workspace.notifier()::failed);
    }

    @Override
    public String title() {
        return purpose.verb() + " " + purpose.noun();
    }

    @Override
    public boolean staysOnTop() {
        return true;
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
        if (!purpose.writes() && purpose.extensions().contains(".hmap")) {
            ui.button(header.right(110), "This folder", () -> finish(folder.path()));
        }
        ui.label(header.rest(), folder.path().toString(), Font.BODY, Theme.MUTED);
        drawFooter(ui, new StripLayout(rows.bottom(Theme.ROW), Theme.GAP));
        for (String option : Lists.reverse(purpose.options())) {
            ui.checkbox(rows.bottom(24), option, ticked.contains(option), () -> toggle(option));
        }
        ui.canvas().fill(rows.rest(), Theme.CONTROL_RADIUS, Theme.WELL);
        if (folder.entries().isEmpty()) {
            ui.centred(
                    rows.rest(), "No " + purpose.extensions().get(0) + " files in this folder", Font.BODY, Theme.FAINT);
        }
        list.draw(ui, rows.rest().inset(4), folder.entries(), 24, (entry, row) -> drawEntry(ui, entry, row));
    }

    private void toggle(String option) {
        if (!ticked.remove(option)) {
            ticked.add(option);
        }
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
            ui.mainButton(footer.right(90), purpose.verb(), this::choose);
            name.draw(ui, footer.rest());
        } else {
            // "Keep it" takes the main button's place, so that a double click replaces nothing.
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
        workspace
                .tasks()
                .run(() -> FolderListing.read(path, purpose.extensions()), this::show, workspace.notifier()::failed);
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
                : () -> purpose.writes()
                        ? current.toWrite(typed, purpose.extensions().get(0))
                        : current.find(typed);
        workspace.tasks().run(chosen, this::act, workspace.notifier()::failed);
    }

    private void act(FolderListing.Entry found) {
        if (found.isFolder()) {
            name.setText(purpose.suggestion());
            enter(found.path());
        } else if (purpose.writes() && found.exists()) {
            toReplace = found.path();
        } else if (!purpose.writes() && !found.exists()) {
            workspace.notifier().warn("There is no file " + found.path() + ".");
        } else {
            finish(found.path());
        }
    }

    private void finish(Path file) {
        if (workspace.windows().isOpen(this)) {
            workspace.close(this);
            settings.put(LAST_FOLDER, file.resolveSibling("").toString());
            onChoice.accept(file, Set.copyOf(ticked));
        }
    }
}
