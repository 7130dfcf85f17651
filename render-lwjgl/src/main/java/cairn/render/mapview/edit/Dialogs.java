package cairn.render.mapview.edit;

import cairn.render.ui.Box;
import cairn.render.ui.Font;
import cairn.render.ui.Pane;
import cairn.render.ui.ScrollList;
import cairn.render.ui.Text;
import cairn.render.ui.TextField;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.ui.Workspace;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The map's dialogs, of which one is open at a time, above the map window. */
public final class Dialogs {
    /** One line of a list to choose from. */
    public record Choice(String name, String detail, Runnable action) {}

    private static final float CHOICE_HEIGHT = 42;

    private final Workspace workspace;
    private @Nullable Pane open;

    public Dialogs(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Closes the last dialog, and returns the next for the caller to open. */
    public <T extends Pane> T replaceWith(T next) {
        close();
        open = next;
        return next;
    }

    public void close() {
        if (open != null && workspace.windows().isOpen(open)) {
            workspace.close(open);
        }
    }

    /** Asks before doing something. The verb is the title, and names the button: "Undo" gives "Undo it". */
    public void confirm(String verb, String question, Runnable action) {
        show(verb, 440, 190, (ui, body) -> {
            Box buttons = body.bottom(Theme.ROW);
            ui.paragraph(body.withoutBottom(Theme.ROW), question, Font.BODY, Theme.TEXT);
            ui.button(buttons.column(0, 2, Theme.GAP), "Cancel", this::close);
            ui.mainButton(buttons.column(1, 2, Theme.GAP), verb + " it", closingFirst(action));
        });
    }

    /** Shows lines that are too many or too important for a passing notice. */
    public void tell(String title, List<String> lines) {
        ScrollList list = ScrollList.fromTop();
        show(title, 520, 300, (ui, body) -> {
            List<String> wrapped = lines.stream()
                    .flatMap(line -> Text.wrap(ui.canvas(), line, Font.BODY, body.width() - Theme.MARGIN).stream())
                    .toList();
            Box text = body.withoutBottom(Theme.ROW + Theme.GAP);
            list.draw(ui, text, wrapped, 20, (line, row) -> ui.label(row, line, Font.BODY, Theme.TEXT));
            ui.mainButton(body.bottom(Theme.ROW).right(90), "Close", this::close);
        });
    }

    public void choose(String title, List<Choice> choices) {
        ScrollList list = ScrollList.fromTop();
        show(
                title,
                520,
                300,
                (ui, body) -> list.draw(ui, body, choices, CHOICE_HEIGHT, (choice, row) -> {
                    ui.row(row, false, closingFirst(choice.action()));
                    Box text = row.inset(Theme.GAP, 4);
                    ui.label(text.top(18), choice.name(), Font.BODY, Theme.TEXT);
                    ui.label(text.bottom(16), choice.detail(), Font.SMALL, Theme.MUTED);
                }));
    }

    /** Asks for one line of text. */
    public void prompt(String title, String hint, String text, Consumer<String> onAnswer) {
        TextField field = workspace.field(hint);
        field.setText(text);
        field.selectAll();
        Runnable save = closingFirst(() -> onAnswer.accept(field.text().strip()));
        field.onEnter(save);
        show(title, 340, 116, (ui, body) -> {
            field.draw(ui, body.top(Theme.ROW));
            ui.button(body.bottom(Theme.ROW).column(0, 2, Theme.GAP), "Cancel", this::close);
            ui.mainButton(body.bottom(Theme.ROW).column(1, 2, Theme.GAP), "Save", save);
        });
        workspace.router().focus(field);
    }

    /** A second click within one frame finds the dialog closed, and does nothing. */
    private Runnable closingFirst(Runnable action) {
        return () -> {
            if (open != null && workspace.windows().isOpen(open)) {
                close();
                action.run();
            }
        };
    }

    private void show(String title, float width, float height, BiConsumer<Ui, Box> body) {
        workspace.windows().show(replaceWith(new Dialog(title, width, height, body)));
    }

    private record Dialog(String title, float leastWidth, float leastHeight, BiConsumer<Ui, Box> body) implements Pane {
        @Override
        public Box defaultPlace(Box screen) {
            return Box.around(screen.centreX(), screen.centreY(), leastWidth, leastHeight);
        }

        @Override
        public boolean staysOnTop() {
            return true;
        }

        @Override
        public void draw(Ui ui, Box box) {
            body.accept(ui, box);
        }
    }
}
