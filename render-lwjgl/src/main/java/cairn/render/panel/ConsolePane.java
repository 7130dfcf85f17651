package cairn.render.panel;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_TAB;

import cairn.render.settings.KeyBindings;
import cairn.render.ui.Box;
import cairn.render.ui.Font;
import cairn.render.ui.KeyChord;
import cairn.render.ui.Pane;
import cairn.render.ui.StripLayout;
import cairn.render.ui.TextField;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.ui.Workspace;
import cairn.render.ui.text.InputHistory;
import cairn.render.ui.text.LogView;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The window in which commands are typed. It knows their names and nothing of what they do. */
final class ConsolePane implements Pane {
    static final String ACTION = "console";

    private static final int MOST_SUGGESTED = 6;
    private static final float SUGGESTION = 20;

    private final Workspace workspace;
    private final KeyBindings keys;
    private final LogView log;
    private final TextField field;
    private final InputHistory history = new InputHistory();
    private List<CommandHelp> commands = List.of();
    private Consumer<String> runner = line -> {};

    ConsolePane(Workspace workspace, KeyBindings keys, LogView log) {
        this.workspace = workspace;
        this.keys = keys;
        this.log = log;
        this.field = workspace.field(":help lists the commands · Tab completes · ↑ recalls");
        field.setFont(Font.MONO);
        field.onEnter(this::run);
        field.onKey(this::key);
    }

    void use(List<CommandHelp> known, Consumer<String> typedLine) {
        commands = List.copyOf(known);
        runner = typedLine;
    }

    void toggle() {
        workspace.toggle(this, field);
    }

    /** Opens with a command begun. */
    void begin() {
        workspace.open(this, field);
        field.setText(":");
    }

    @Override
    public String title() {
        return "Console";
    }

    @Override
    public Box defaultPlace(Box screen) {
        return Box.around(screen.centreX(), screen.centreY(), 860, 420);
    }

    @Override
    public float leastWidth() {
        return 420;
    }

    @Override
    public float leastHeight() {
        return 240;
    }

    @Override
    public void draw(Ui ui, Box body) {
        ui.onClick(body, () -> workspace.router().focus(field));
        StripLayout rows = new StripLayout(body, Theme.GAP);
        field.draw(ui, rows.bottom(Theme.ROW));
        List<CommandHelp> suggested = field.text().isBlank() ? List.of() : matching();
        if (!suggested.isEmpty()) {
            List<CommandHelp> first = suggested.subList(0, Math.min(MOST_SUGGESTED, suggested.size()));
            drawSuggestions(ui, rows.bottom(first.size() * SUGGESTION), first);
        }
        ui.canvas().fill(rows.rest(), Theme.CONTROL_RADIUS, Theme.WELL);
        log.draw(ui, rows.rest().inset(Theme.GAP, 4));
    }

    private static void drawSuggestions(Ui ui, Box box, List<CommandHelp> suggested) {
        float usages = (float) suggested.stream()
                .mapToDouble(command -> ui.canvas().width(command.usage(), Font.MONO))
                .max()
                .orElse(0);
        StripLayout rows = new StripLayout(box.inset(Theme.GAP, 0), 0);
        for (CommandHelp command : suggested) {
            StripLayout row = new StripLayout(rows.top(SUGGESTION), 2 * Theme.GAP);
            ui.label(row.left(Math.min(usages + 1, box.width() / 2)), command.usage(), Font.MONO, Theme.ACCENT);
            ui.label(row.rest(), command.summary(), Font.BODY, Theme.MUTED);
        }
    }

    private boolean key(KeyChord chord) {
        if (field.text().isEmpty() && keys.chord(ACTION).equals(Optional.of(chord))) {
            workspace.close(this);
            return true;
        }
        if (chord.key() == GLFW_KEY_TAB) {
            complete();
            return true;
        }
        return log.key(chord) || history.key(chord, field);
    }

    private void run() {
        String line = typed().strip();
        field.setText("");
        if (!line.equals(":")) {
            history.add(line);
            log.add(line, Theme.ACCENT);
            log.showNewest();
            runner.accept(line);
        }
    }

    private void complete() {
        matching().stream()
                .map(ConsolePane::name)
                .reduce(Strings::commonPrefix)
                .filter(common -> common.startsWith(typed()))
                .ifPresent(field::setText);
    }

    /** The commands that the line could become, or already is. */
    private List<CommandHelp> matching() {
        String line = typed();
        return commands.stream()
                .filter(command -> name(command).startsWith(line) || line.startsWith(name(command)))
                .toList();
    }

    /** The colon may be left out. */
    private String typed() {
        return ":" + CharMatcher.anyOf(": ").trimLeadingFrom(field.text());
    }

    /** The words of a usage that are typed as they stand, each with a space after it. */
    private static String name(CommandHelp command) {
        return Splitter.on(' ')
                .splitToStream(command.usage())
                .takeWhile(CharMatcher.inRange('a', 'z').or(CharMatcher.anyOf(":-"))::matchesAllOf)
                .collect(Collectors.joining(" ", "", " "));
    }
}
