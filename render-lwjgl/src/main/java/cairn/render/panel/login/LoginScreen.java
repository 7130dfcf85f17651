package cairn.render.panel.login;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_TAB;

import cairn.mapfile.internal.text.Counts;
import cairn.render.panel.crew.SavedCrew;
import cairn.render.ui.Box;
import cairn.render.ui.Focus;
import cairn.render.ui.Font;
import cairn.render.ui.KeyChord;
import cairn.render.ui.Menu;
import cairn.render.ui.ScrollList;
import cairn.render.ui.StripLayout;
import cairn.render.ui.Text;
import cairn.render.ui.TextField;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.ui.Workspace;
import cairn.session.Member;
import cairn.session.MemberState;
import cairn.session.SessionException;
import cairn.session.Sessions;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Logs in by password, by saved login, or the whole saved crew at once. Others stay online while it shows. */
public final class LoginScreen {
    private static final float FIELD = 32;
    private static final float LINE = 22;
    private static final int MOST_SAVED_ROWS = 8;
    private static final int MOST_IN_ONE_COLUMN = 4;

    /** The padding of the card, and the least margin round it. */
    private static final float ROUND_THE_FORM = 64;

    private static final int MOST_MESSAGE_LINES = 5;
    private static final float MESSAGE_WIDTH = 320;

    private final Workspace workspace;
    private final Sessions sessions;
    private final ServerInfo server;
    private final SavedCrew crew;
    private final Consumer<String> onForget;
    private final TextField account;
    private final TextField password;
    private final ScrollList savedList = ScrollList.fromTop();
    private TextField current;
    private boolean remember = true;
    private boolean plainAllowed;
    private String complaint = "";
    private Optional<Member> attempt = Optional.empty();

    public LoginScreen(
            Workspace workspace, Sessions sessions, ServerInfo server, SavedCrew crew, Consumer<String> onForget) {
        this.crew = crew;
        this.onForget = onForget;
        this.workspace = workspace;
        this.sessions = sessions;
        this.server = server;
        this.plainAllowed = server.plainAllowed();
        this.account = workspace.field("Account");
        this.password = TextField.secret(workspace.clipboard(), "Password");
        this.current = account;
        for (TextField field : List.of(account, password)) {
            field.onEnter(this::submit);
            field.onBlur(() -> current = field);
            field.onKey(chord -> tab(chord, field.equals(account) ? password : account));
        }
    }

    public Focus focus() {
        return current;
    }

    /** Empties the form, so that no password waits in it while the player is elsewhere. */
    public void leave() {
        account.setText("");
        password.setText("");
        complaint = "";
        attempt = Optional.empty();
        current = account;
    }

    public void draw(Ui ui) {
        List<String> saved = sessions.users();
        String trouble = complaint.isEmpty() ? sessions.denial().orElse("") : complaint;
        String message = trouble.isEmpty() ? server.hint() : trouble;
        int lines = message.isEmpty()
                ? 0
                : Text.wrap(ui.canvas(), message, Font.BODY, MESSAGE_WIDTH).size();
        float messageHeight = Math.min(lines, MOST_MESSAGE_LINES) * Font.BODY.lineHeight();
        List<String> offline = crew.offline();
        float form = (offline.isEmpty() ? 3 : 4) * (FIELD + Theme.GAP)
                + 3 * (LINE + Theme.GAP)
                + messageHeight
                - (lines == 0 ? Theme.GAP : 0);
        float divider = LINE + 2 * Theme.GAP;
        int columns = saved.size() > MOST_IN_ONE_COLUMN ? 2 : 1;
        List<List<String>> savedRows = Lists.partition(saved, columns);
        int fitting = (int) ((ui.screen().height() - ROUND_THE_FORM - form - divider) / Theme.ROW);
        float savedHeight = Math.min(savedRows.size(), Ints.constrainToRange(fitting, 1, MOST_SAVED_ROWS)) * Theme.ROW;

        StripLayout rows = new StripLayout(
                LoginBackdrop.draw(ui, form + (saved.isEmpty() ? 0 : savedHeight + divider)), Theme.GAP);
        ui.label(rows.top(LINE), server.name(), Font.HEADING, Theme.TEXT);
        if (!offline.isEmpty()) {
            Box button = rows.top(FIELD);
            ui.mainButton(button, "Log in " + Counts.named(offline) + " again", crew::logIn);
            ui.tip(button, "As the characters that they last played");
        }
        if (!saved.isEmpty()) {
            savedList.draw(
                    ui,
                    rows.bottom(savedHeight),
                    savedRows,
                    Theme.ROW,
                    (users, row) ->
                            users.forEach(user -> drawSaved(ui, user, row.column(users.indexOf(user), columns, 4))));
            drawDivider(ui, rows.bottom(LINE));
        }
        drawForm(ui, rows, offline.isEmpty());
        ui.paragraph(rows.rest().top(messageHeight), message, Font.BODY, trouble.isEmpty() ? Theme.MUTED : Theme.BAD);
    }

    private void drawForm(Ui ui, StripLayout rows, boolean isMainWayIn) {
        account.draw(ui, rows.top(FIELD));
        password.draw(ui, rows.top(FIELD));
        Box keep = rows.top(LINE);
        ui.checkbox(keep, "Remember this login", remember, () -> remember = !remember);
        ui.tip(keep, "Saves a token on this computer, never the password");
        Box plain = rows.top(LINE);
        ui.checkbox(plain, "Allow an unencrypted session", plainAllowed, this::flipPlain);
        ui.tip(plain, "Only if the server refuses encryption. Others on the network could take over the session");
        Box button = rows.top(FIELD);
        Optional<Member> connecting = connecting();
        if (connecting.isPresent()) {
            ui.button(
                    button,
                    "Connecting… click to cancel",
                    () -> sessions.drop(connecting.get().account()));
        } else if (isMainWayIn || !account.text().isEmpty()) {
            ui.mainButton(button, "Log in", this::submit);
        } else {
            ui.button(button, "Log in", this::submit);
        }
    }

    private static void drawDivider(Ui ui, Box box) {
        String title = "Saved logins";
        ui.label(box, title, Font.SMALL, Theme.MUTED);
        Box rule = box.withoutLeft(ui.canvas().width(title, Font.SMALL) + Theme.GAP);
        ui.canvas().fill(rule.inset(0, box.height() / 2 - 0.5f), 0, Theme.EDGE);
    }

    private void drawSaved(Ui ui, String user, Box row) {
        boolean online = sessions.find(user).isPresent();
        ui.row(row, false, online ? () -> sessions.take(user) : () -> start(() -> sessions.logIn(user)));
        StripLayout parts = new StripLayout(row.withoutLeft(Theme.GAP), 4);
        Box forget = parts.right(Theme.ROW);
        ui.symbolButton(
                forget,
                "✕",
                "Forget this login",
                () -> workspace.menu().open(forget.x(), forget.endY(), List.of(new Menu.Choice("Forget " + user, () -> {
                    sessions.forget(user);
                    onForget.accept(user);
                }))));
        ui.centred(parts.right(38), online ? "online" : "log in", Font.SMALL, online ? Theme.GOOD : Theme.ACCENT);
        ui.label(parts.rest(), user, Font.BODY, Theme.TEXT);
    }

    private boolean tab(KeyChord chord, TextField other) {
        boolean tab = chord.key() == GLFW_KEY_TAB;
        if (tab) {
            turnTo(other);
        }
        return tab;
    }

    private void turnTo(TextField field) {
        workspace.router().focus(field);
        field.selectAll();
        current = field;
    }

    private void flipPlain() {
        plainAllowed = !plainAllowed;
        server.onPlainChoice().accept(plainAllowed);
    }

    private void submit() {
        if (connecting().isPresent()) {
            return;
        }
        String user = account.text().strip();
        if (user.isEmpty()) {
            complaint = "Type the name of an account.";
            turnTo(account);
        } else if (!password.text().isEmpty()) {
            char[] secret = password.text().toCharArray();
            password.setText("");
            start(() -> sessions.logIn(user, secret, remember));
        } else if (sessions.users().stream().anyMatch(user::equalsIgnoreCase)) {
            start(() -> sessions.logIn(user));
        } else {
            turnTo(password);
        }
    }

    private void start(Supplier<Member> login) {
        try {
            complaint = "";
            attempt = Optional.of(login.get());
        } catch (SessionException e) {
            complaint = Strings.nullToEmpty(e.getMessage());
        }
    }

    private Optional<Member> connecting() {
        return attempt.filter(member -> member.state() == MemberState.CONNECTING);
    }
}
