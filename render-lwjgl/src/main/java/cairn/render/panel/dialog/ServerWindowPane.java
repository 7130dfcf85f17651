package cairn.render.panel.dialog;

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
import cairn.session.Member;
import cairn.session.protocol.ServerWindow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** One of the server's windows, laid out from top to bottom in Cairn's own style. Neighbouring buttons share a row. */
final class ServerWindowPane implements Pane {
    private static final float WIDTH = 380;
    private static final float FRAME = 46;
    private static final float TALLEST = 440;
    private static final float CASCADE = 24;
    private static final float SEND_BUTTON = 60;
    private static final int MOST_CASCADED = 6;
    private static final int BUTTONS_IN_A_ROW = 3;
    private static final int LONGEST_SHARED_BUTTON = 14;

    /** For guessing the window's height before it is drawn. A poor guess only brings a scroll bar. */
    private static final int LETTERS_IN_A_LINE = 46;

    private final Workspace workspace;
    private final Member member;
    private final int position;
    private final ScrollList scroll = ScrollList.fromTop();
    private final Map<Integer, TextField> fields = new HashMap<>();
    private ServerWindow window;
    private boolean askedToClose;

    /** The position counts the windows that are open already. */
    ServerWindowPane(Workspace workspace, Member member, ServerWindow window, int position) {
        this.workspace = workspace;
        this.member = member;
        this.window = window;
        this.position = position % MOST_CASCADED;
    }

    /** Returns whether the window has changed. What is being typed stays, unless the server sets that field. */
    boolean update(ServerWindow latest) {
        if (latest.equals(window)) {
            return false;
        }
        for (ServerWindow.Part part : latest.parts()) {
            if (part instanceof ServerWindow.Field field && !window.parts().contains(field)) {
                editorOf(field).setText(field.text());
            }
        }
        window = latest;
        return true;
    }

    @Override
    public String title() {
        return window.title().isBlank() ? "The game asks" : window.title();
    }

    @Override
    public Optional<String> placeName() {
        return Optional.empty();
    }

    @Override
    public Box defaultPlace(Box screen) {
        float content = height(rows(), text -> 1 + text.length() / LETTERS_IN_A_LINE);
        return Box.around(screen.centreX(), screen.height() * 0.45f, WIDTH, Math.min(TALLEST, FRAME + content))
                .moved(position * CASCADE, position * CASCADE);
    }

    @Override
    public float leastWidth() {
        return 260;
    }

    @Override
    public float leastHeight() {
        return 90;
    }

    /** The server decides. If it keeps the window, a second request hides it until the character is next put on screen. */
    @Override
    public boolean confirmClose() {
        boolean again = askedToClose;
        askedToClose = true;
        member.close(window);
        return again;
    }

    @Override
    public void draw(Ui ui, Box body) {
        List<List<ServerWindow.Part>> rows = rows();
        float textWidth = body.width() - Theme.MARGIN;
        ToIntFunction<String> lines =
                text -> Text.wrap(ui.canvas(), text, Font.BODY, textWidth).size();
        scroll.draw(ui, body, List.of(rows), Math.max(1, height(rows, lines)), (all, box) -> {
            StripLayout layout = new StripLayout(box, Theme.GAP);
            for (List<ServerWindow.Part> row : all) {
                Box strip = layout.top(rowHeight(row, lines));
                for (int i = 0; i < row.size(); i++) {
                    drawPart(ui, row.get(i), strip.column(i, row.size(), Theme.GAP));
                }
            }
        });
    }

    private void drawPart(Ui ui, ServerWindow.Part part, Box box) {
        if (part instanceof ServerWindow.Label label) {
            ui.paragraph(box, label.text(), Font.BODY, Theme.TEXT);
        } else if (part instanceof ServerWindow.Field field) {
            TextField editor = editorOf(field);
            StripLayout parts = new StripLayout(box, Theme.GAP);
            ui.button(parts.right(SEND_BUTTON), "Send", () -> member.submit(field, editor.text()));
            editor.draw(ui, parts.rest());
        } else if (part instanceof ServerWindow.CheckBox check) {
            ui.checkbox(box, check.label(), check.checked(), () -> member.setChecked(check, !check.checked()));
        } else if (part instanceof ServerWindow.Button button && button.enabled()) {
            ui.button(box, button.text(), () -> member.press(button));
        } else if (part instanceof ServerWindow.Button button) {
            ui.centred(box, button.text(), Font.BODY, Theme.FAINT);
        }
    }

    private TextField editorOf(ServerWindow.Field field) {
        return fields.computeIfAbsent(field.id(), id -> {
            TextField editor = workspace.field("Type, then press Enter");
            editor.setText(field.text());
            editor.onEnter(() -> member.submit(field, editor.text()));
            return editor;
        });
    }

    private List<List<ServerWindow.Part>> rows() {
        List<List<ServerWindow.Part>> rows = new ArrayList<>();
        List<ServerWindow.Part> row = List.of();
        for (ServerWindow.Part part : window.parts()) {
            if (row.isEmpty() || row.size() == BUTTONS_IN_A_ROW || !sharesRow(part) || !sharesRow(row.get(0))) {
                row = new ArrayList<>();
                rows.add(row);
            }
            row.add(part);
        }
        return rows;
    }

    private static boolean sharesRow(ServerWindow.Part part) {
        return part instanceof ServerWindow.Button button && button.text().length() <= LONGEST_SHARED_BUTTON;
    }

    private static float height(List<List<ServerWindow.Part>> rows, ToIntFunction<String> lines) {
        return (float) rows.stream()
                        .mapToDouble(row -> rowHeight(row, lines) + Theme.GAP)
                        .sum()
                - Theme.GAP;
    }

    private static float rowHeight(List<ServerWindow.Part> row, ToIntFunction<String> lines) {
        return row.get(0) instanceof ServerWindow.Label label
                ? lines.applyAsInt(label.text()) * Font.BODY.lineHeight()
                : Theme.ROW;
    }
}
