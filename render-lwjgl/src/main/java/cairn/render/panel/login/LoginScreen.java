package cairn.render.panel.login;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_TAB;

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
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The way in, by password or saved login. It is also a place to go to while others stay online. */
public final class LoginScreen {
    private static final float FIELD = 32;
    private static final float LINE = 22;
    private static final int MOST_SAVED_SHOWN = 4;
    private static final int MOST_MESSAGE_LINES = 5;
    private static final float MESSAGE_WIDTH = 320;

    private final Workspace workspace;
    private final Sessions sessions;
    private final ServerInfo server;
    private final TextField account;
    private final TextField password;
    private final ScrollList savedList = ScrollList.fromTop();
    private TextField current;
    private boolean remember = true;
    private boolean plainAllowed;
    private String complaint = "";
    private Optional<Member> attempt = Optional.empty();

    public LoginScreen(Workspace workspace, Sessions sessions, ServerInfo server) {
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
        float savedHeight = Math.min(saved.size(), MOST_SAVED_SHOWN) * Theme.ROW;
        float form = 3 * (FIELD + Theme.GAP) + 3 * (LINE + Theme.GAP) + messageHeight - (lines == 0 ? Theme.GAP : 0);
        float height = form + (saved.isEmpty() ? 0 : savedHeight + LINE + 2 * Theme.GAP);

        StripLayout rows = new StripLayout(LoginBackdrop.draw(ui, height), Theme.GAP);
        ui.label(rows.top(LINE), server.server(), Font.HEADING, Theme.TEXT);
        if (!saved.isEmpty()) {
            savedList.draw(ui, rows.bottom(savedHeight), saved, Theme.ROW, (user, row) -> drawSaved(ui, user, row));
            drawDivider(ui, rows.bottom(LINE));
        }
        drawForm(ui, rows);
        ui.paragraph(rows.rest().top(messageHeight), message, Font.BODY, trouble.isEmpty() ? Theme.MUTED : Theme.BAD);
    }

    private void drawForm(Ui ui, StripLayout rows) {
        account.draw(ui, rows.top(FIELD));
        password.draw(ui, rows.top(FIELD));
        Box keep = rows.top(LINE);
        ui.checkbox(keep, "Remember this login", remember, () -> remember = !remember);
        ui.tip(keep, "Saves a token on this computer, never the password");
        Box plain = rows.top(LINE);
        ui.checkbox(plain, "Allow an unencrypted session", plainAllowed, this::flipPlain);
        ui.tip(plain, "Only if the server refuses encryption. Others on the network could take over the session");
        Box button = rows.top(FIELD);
        connecting()
                .ifPresentOrElse(
                        member ->
                                ui.button(button, "Connecting… click to cancel", () -> sessions.drop(member.account())),
                        () -> ui.mainButton(button, "Log in", this::submit));
    }

    private static void drawDivider(Ui ui, Box box) {
        String title = "Saved logins";
        ui.label(box, title, Font.SMALL, Theme.MUTED);
        Box rule = box.withoutLeft(ui.canvas().width(title, Font.SMALL) + Theme.GAP);
        ui.canvas().fill(rule.inset(0, box.height() / 2 - 0.5f), 0, Theme.EDGE);
    }

    private void drawSaved(Ui ui, String user, Box row) {
        boolean online = sessions.members().stream()
                .anyMatch(member ->
                        member.state() != MemberState.DEAD && member.account().equalsIgnoreCase(user));
        ui.row(row, false, online ? () -> sessions.take(user) : () -> start(() -> sessions.logIn(user)));
        StripLayout parts = new StripLayout(row.withoutLeft(Theme.GAP), 4);
        Box forget = parts.right(Theme.ROW);
        ui.symbolButton(
                forget,
                "✕",
                "Forget this login",
                () -> workspace
                        .menu()
                        .open(
                                forget.x(),
                                forget.endY(),
                                List.of(new Menu.Choice("Forget " + user, () -> sessions.forget(user)))));
        ui.centred(parts.right(56), online ? "online" : "log in", Font.SMALL, online ? Theme.GOOD : Theme.ACCENT);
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
