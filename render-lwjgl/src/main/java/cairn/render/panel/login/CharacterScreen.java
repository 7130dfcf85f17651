package cairn.render.panel.login;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UP;

import cairn.render.ui.Box;
import cairn.render.ui.Focus;
import cairn.render.ui.Font;
import cairn.render.ui.KeyChord;
import cairn.render.ui.ScrollList;
import cairn.render.ui.StripLayout;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.session.Member;
import cairn.session.MemberState;
import cairn.session.Sessions;
import com.google.common.primitives.Ints;
import java.util.List;

/** What shows while the member on screen is not in the world: its characters to choose from, or what it waits for. */
public final class CharacterScreen implements Focus {
    private static final float ROW = 34;
    private static final float BUTTON = 32;
    private static final float HEADING = 24;
    private static final int MOST_SHOWN = 7;

    private final Sessions sessions;
    private final ScrollList list = ScrollList.fromTop();
    private int chosen;

    public CharacterScreen(Sessions sessions) {
        this.sessions = sessions;
    }

    public void reset() {
        chosen = 0;
        list.rewind();
    }

    public void draw(Ui ui, Member member) {
        ui.router().showFocus(this);
        List<String> names = offered();
        float middle = Ints.constrainToRange(names.size(), 1, MOST_SHOWN) * ROW;
        StripLayout rows =
                new StripLayout(LoginBackdrop.draw(ui, HEADING + middle + BUTTON + 2 * Theme.MARGIN), Theme.MARGIN);
        String heading = names.isEmpty() ? member.account() : "Who will " + member.account() + " play?";
        ui.label(rows.top(HEADING), heading, Font.HEADING, Theme.TEXT);
        Box buttons = rows.bottom(BUTTON);
        Box leave = names.isEmpty() ? buttons : buttons.column(0, 2, Theme.GAP);
        ui.button(leave, "Log out", () -> sessions.drop(member.account()));
        if (names.isEmpty()) {
            ui.paragraph(rows.rest().inset(0, -1), waitingFor(member.state()), Font.BODY, Theme.MUTED);
            return;
        }
        ui.mainButton(buttons.column(1, 2, Theme.GAP), "Play", this::play);
        list.draw(ui, rows.rest(), names, ROW, (name, row) -> {
            int index = names.indexOf(name);
            ui.row(row, index == chosen, index == chosen ? this::play : () -> chosen = index);
            ui.label(row.inset(Theme.MARGIN, 0), name, Font.BOLD, index == chosen ? Theme.ACCENT : Theme.TEXT);
        });
    }

    @Override
    public boolean takesText() {
        return false;
    }

    @Override
    public boolean key(KeyChord chord) {
        if (chord.isEnter()) {
            play();
            return true;
        }
        if (chord.key() != GLFW_KEY_UP && chord.key() != GLFW_KEY_DOWN) {
            return false;
        }
        int step = chord.key() == GLFW_KEY_UP ? -1 : 1;
        chosen = Math.max(0, Math.min(offered().size() - 1, chosen + step));
        list.reveal(chosen);
        return true;
    }

    private void play() {
        List<String> names = offered();
        if (chosen < names.size()) {
            sessions.anchor().orElseThrow().play(names.get(chosen));
        }
    }

    private List<String> offered() {
        return sessions.anchor()
                .filter(member -> member.state() == MemberState.CHARACTER_LIST)
                .map(Member::characters)
                .orElse(List.of());
    }

    private static String waitingFor(MemberState state) {
        return switch (state) {
            case CONNECTING -> "Connecting…";
            case CHARACTER_LIST -> "No characters so far. New ones are made in the game's own client.";
            case LOADING, PLAYING -> "Entering the world…";
            case RECONNECTING -> "The connection was lost. Trying again…";
            case DEAD -> "Logging out…";
        };
    }
}
