package cairn.render.panel;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_TAB;

import cairn.render.ui.Box;
import cairn.render.ui.Font;
import cairn.render.ui.KeyChord;
import cairn.render.ui.Pane;
import cairn.render.ui.StripLayout;
import cairn.render.ui.Text;
import cairn.render.ui.TextField;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.ui.Workspace;
import cairn.render.ui.text.ExpiringLines;
import cairn.render.ui.text.InputHistory;
import cairn.render.ui.text.LogView;
import cairn.render.ui.text.WrappedText;
import cairn.session.ChatLine;
import cairn.session.Member;
import cairn.session.SessionEvent;
import cairn.session.Sessions;
import cairn.session.protocol.ChatChannel;
import com.google.common.base.Ticker;
import com.google.common.collect.Lists;
import com.google.common.primitives.Floats;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The chat of the character on screen: a window to read and speak in, and the latest lines while that is closed. */
final class ChatPane implements Pane {
    private static final int MOST_RECENT = 5;
    private static final int MOST_RECENT_LINES = 3;
    private static final Duration RECENT_LIFE = Duration.ofSeconds(15);
    private static final float WIDTH = 420;
    private static final float LEAST_HEIGHT = 180;

    /** The room left clear on each side of the character, who stands in the middle of the screen. */
    private static final float CLEAR_OF_CHARACTER = 70;

    private static final float WIDEST_TAB = 110;

    private final Workspace workspace;
    private final Sessions sessions;
    private final TextField field;
    private final ExpiringLines recent;
    private final InputHistory history = new InputHistory();
    private final Map<String, ChatChannel> chosenByAccount = new HashMap<>();
    private LogView log = new LogView(Font.BODY);
    private Optional<Member> listener = Optional.empty();

    ChatPane(Workspace workspace, Sessions sessions, Ticker ticker) {
        this.workspace = workspace;
        this.sessions = sessions;
        this.recent = new ExpiringLines(ticker, MOST_RECENT, RECENT_LIFE);
        this.field = workspace.field("Say something · Tab changes channel");
        field.onEnter(this::say);
        field.onKey(this::key);
    }

    void open() {
        workspace.open(this, field);
    }

    /** Returns whether there is something new to show. */
    boolean update(List<SessionEvent> events) {
        if (!listener.equals(sessions.anchor())) {
            listener = sessions.anchor();
            log = new LogView(Font.BODY);
            recent.clear();
            setDraftAside();
            listener.ifPresentOrElse(
                    member -> member.chat().forEach(line -> log.add(format(line), color(line.channel()))),
                    () -> workspace.windows().close(this));
        } else {
            for (SessionEvent event : events) {
                if (event instanceof SessionEvent.Chat chat && isListener(chat.account())) {
                    log.add(format(chat.line()), color(chat.line().channel()));
                    recent.add(format(chat.line()), color(chat.line().channel()));
                }
            }
        }
        return recent.update();
    }

    /** Draws the latest lines in the bottom left corner of the room. Clicks go through them. */
    void drawRecent(Ui ui, Box room) {
        if (workspace.windows().isOpen(this)) {
            return;
        }
        StripLayout rows = new StripLayout(room, 3);
        for (ExpiringLines.Line line : Lists.reverse(recent.lines())) {
            WrappedText wrapped = WrappedText.of(ui.canvas(), line.text(), width(ui.screen()) - 20, MOST_RECENT_LINES);
            if (wrapped.height() + 6 > rows.rest().height()) {
                break;
            }
            Box box = rows.bottom(wrapped.height() + 6).left(wrapped.width() + 20);
            ui.canvas().fill(box, Theme.CONTROL_RADIUS, Theme.GLASS);
            wrapped.draw(ui, box.x() + 10, box.y() + 3, line.color());
        }
    }

    @Override
    public String title() {
        return "Chat";
    }

    @Override
    public Box defaultPlace(Box screen) {
        return screen.inset(Theme.MARGIN).bottom(height(screen)).left(width(screen));
    }

    /** The height that the switcher leaves free for it. */
    static float height(Box screen) {
        return Floats.constrainToRange(screen.height() * 0.28f, LEAST_HEIGHT, 260);
    }

    private static float width(Box screen) {
        return Math.min(WIDTH, screen.width() / 2 - CLEAR_OF_CHARACTER - Theme.MARGIN);
    }

    @Override
    public float leastWidth() {
        return 300;
    }

    @Override
    public float leastHeight() {
        return LEAST_HEIGHT;
    }

    @Override
    public void draw(Ui ui, Box body) {
        ui.onClick(body, this::open);
        StripLayout rows = new StripLayout(body, 6);
        field.draw(ui, rows.bottom(Theme.ROW));
        Box tabs = rows.bottom(24);
        List<ChatChannel> channels = channels();
        for (int i = 0; i < channels.size(); i++) {
            ChatChannel channel = channels.get(i);
            Box tab = tabs.left(Math.min(tabs.width(), channels.size() * WIDEST_TAB))
                    .column(i, channels.size(), 4);
            ui.toggle(tab, channel.title(), chosen().equals(Optional.of(channel)), () -> choose(channel));
        }
        log.draw(ui, rows.rest());
    }

    /** Moves an unsent line to the history when the character changes, so that it is not sent as the new one. */
    private void setDraftAside() {
        if (!field.text().isBlank()) {
            history.add(field.text());
        }
        field.setText("");
    }

    private boolean key(KeyChord chord) {
        if (chord.key() == GLFW_KEY_TAB) {
            List<ChatChannel> channels = channels();
            int step = chord.hasShift() ? -1 : 1;
            if (!channels.isEmpty()) {
                int next = chosen().map(now -> channels.indexOf(now) + step).orElse(0);
                choose(channels.get(Math.floorMod(next, channels.size())));
            }
            return true;
        }
        return log.key(chord) || history.key(chord, field);
    }

    private void choose(ChatChannel channel) {
        listener.ifPresent(member -> chosenByAccount.put(member.account(), channel));
        open();
    }

    private void say() {
        String text = field.text().strip();
        if (text.isEmpty()) {
            workspace.close(this);
            return;
        }
        Optional<ChatChannel> channel = chosen();
        if (channel.isEmpty()) {
            workspace.notifier().warn("Nothing was sent: that channel is not open.");
            return;
        }
        listener.orElseThrow().say(channel.get(), text);
        history.add(text);
        field.setText("");
        log.showNewest();
    }

    /** Once a chosen channel closes there is none, so that private words never go to the next one along. */
    private Optional<ChatChannel> chosen() {
        Optional<ChatChannel> picked = listener.map(member -> chosenByAccount.get(member.account()));
        return picked.isPresent()
                ? picked.filter(channels()::contains)
                : channels().stream().findFirst();
    }

    /** The channels that can be spoken in. */
    private List<ChatChannel> channels() {
        return listener.stream()
                .flatMap(member -> member.channels().stream())
                .filter(channel -> channel.kind() != ChatChannel.Kind.SYSTEM)
                .toList();
    }

    private boolean isListener(String account) {
        return listener.filter(member -> member.account().equals(account)).isPresent();
    }

    /** On one line, so that a speaker cannot forge a line of someone else's. */
    private static String format(ChatLine line) {
        return Text.oneLine(
                line.speaker().isEmpty()
                        ? line.text()
                        : "[" + line.channel().title() + "] " + line.speaker() + ": " + line.text());
    }

    private static int color(ChatChannel channel) {
        return switch (channel.kind()) {
            case SYSTEM -> Theme.MUTED;
            case GROUP -> Theme.TEXT;
            case PARTY -> Theme.INFO;
            case PRIVATE -> Theme.ACCENT;
        };
    }
}
