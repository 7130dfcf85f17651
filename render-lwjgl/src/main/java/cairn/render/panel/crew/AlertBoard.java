package cairn.render.panel.crew;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_G;

import cairn.mapfile.internal.text.Counts;
import cairn.render.settings.KeyBindings;
import cairn.render.settings.Settings;
import cairn.render.ui.Box;
import cairn.render.ui.Font;
import cairn.render.ui.KeyChord;
import cairn.render.ui.Notifier;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.ui.text.WrappedText;
import cairn.session.Alert;
import cairn.session.Member;
import cairn.session.SessionEvent;
import cairn.session.Sessions;
import com.google.common.base.Ticker;
import com.google.common.collect.Maps;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Keeps each alert in view until the player has gone to its character, though its cause may be over by then. */
public final class AlertBoard {
    /** How a member's row is tinted. */
    enum Highlight {
        NONE,
        DIM,
        BRIGHT
    }

    private static final String ACTION = "alert";
    private static final Duration FLASHING = Duration.ofSeconds(20);
    private static final Duration HALF_A_FLASH = Duration.ofMillis(400);
    private static final float BANNER = 34;
    private static final int MOST_BANNER_LINES = 3;

    /** Characters this many tiles apart see much the same. */
    private static final int TOGETHER = 40;

    private final Sessions sessions;
    private final Settings settings;
    private final KeyBindings keys;
    private final Notifier notifier;
    private final Ticker ticker;

    /** The most urgent alert that the player has not gone to, by account. */
    private final Map<String, Alert> unseen = new LinkedHashMap<>();

    private long lastRaised;
    private String banner = "";

    public AlertBoard(Sessions sessions, Settings settings, KeyBindings keys, Notifier notifier, Ticker ticker) {
        this.sessions = sessions;
        this.settings = settings;
        this.keys = keys;
        this.notifier = notifier;
        this.ticker = ticker;
        keys.add(ACTION, Switcher.GROUP, "Go to the alert", KeyChord.of(GLFW_KEY_G), this::goToAlert);
    }

    /** The setting that switches a kind on or off. */
    public static String setting(Alert.Kind kind) {
        return "alert." + kind;
    }

    /** Returns whether the banner has changed. */
    public boolean update(List<SessionEvent> events) {
        for (Alert.Kind kind : Alert.Kind.values()) {
            sessions.setAlertEnabled(kind, settings.isOn(setting(kind)));
        }
        for (SessionEvent event : events) {
            if (event instanceof SessionEvent.AlertRaised raised) {
                unseen.merge(
                        raised.account(),
                        raised.alert(),
                        (old, fresh) -> old.kind().compareTo(fresh.kind()) < 0 ? old : fresh);
                lastRaised = ticker.read();
            } else if (event instanceof SessionEvent.AnchorChanged change) {
                change.account().ifPresent(this::acknowledge);
            }
        }
        unseen.replaceAll(this::latest);
        unseen.entrySet()
                .removeIf(entry -> hasLapsed(entry.getKey(), entry.getValue().kind()));
        String before = banner;
        banner = mostUrgent()
                .map(first -> describe(first.getKey(), first.getValue()))
                .orElse("");
        return !banner.equals(before);
    }

    /** An alert's text changes while it lasts, as when the attacker comes into sight. */
    private Alert latest(String account, Alert raised) {
        return sessions.find(account)
                .flatMap(member -> member.alerts().stream()
                        .filter(alert -> alert.kind() == raised.kind())
                        .findFirst())
                .orElse(raised);
    }

    /** An attack or an injury stays until visited. A link alert ends with its cause, as does a sighting near the screen. */
    private boolean hasLapsed(String account, Alert.Kind kind) {
        Member member = sessions.find(account).orElse(null);
        if (member == null || !settings.isOn(setting(kind))) {
            return true;
        }
        boolean needsVisit = switch (kind) {
            case ATTACK, HEALTH -> true;
            case STRANGER, ANIMAL ->
                !sessions.anchor().map(anchor -> areTogether(anchor, member)).orElse(false);
            case LINK -> false;
        };
        return !needsVisit && member.alerts().isEmpty();
    }

    /** Going to one character also clears the stranger and animal alerts of those beside it. */
    void acknowledge(String account) {
        unseen.remove(account);
        sessions.find(account)
                .ifPresent(visited -> sessions.members().stream()
                        .filter(other -> areTogether(visited, other))
                        .forEach(other -> unseen.computeIfPresent(
                                other.account(), (name, alert) -> isSighting(alert.kind()) ? null : alert)));
    }

    private static boolean isSighting(Alert.Kind kind) {
        return kind == Alert.Kind.STRANGER || kind == Alert.Kind.ANIMAL;
    }

    private static boolean areTogether(Member one, Member other) {
        return one.equals(other) || Members.distance(one, other).orElse(TOGETHER) < TOGETHER;
    }

    /** The member's alerts, or else the one that is over and that the player has not gone to. */
    List<Alert> of(Member member) {
        Alert missed = unseen.get(member.account());
        return missed == null || !member.alerts().isEmpty() ? member.alerts() : List.of(over(missed));
    }

    private static Alert over(Alert alert) {
        return new Alert(alert.kind(), alert.text() + " earlier");
    }

    Highlight highlight(Member member) {
        if (!unseen.containsKey(member.account()) || member.alerts().isEmpty()) {
            return of(member).isEmpty() ? Highlight.NONE : Highlight.DIM;
        }
        return isFlashing() && (ticker.read() - lastRaised) / HALF_A_FLASH.toNanos() % 2 == 1
                ? Highlight.DIM
                : Highlight.BRIGHT;
    }

    /** Flashing costs frames, so after a while a row stays lit instead. */
    public boolean isFlashing() {
        return !unseen.isEmpty() && ticker.read() - lastRaised < FLASHING.toNanos();
    }

    /** Draws one line for the most urgent alert at the top of the room, and returns the room that is left. */
    public Box drawBanner(Ui ui, Box room) {
        if (banner.isEmpty()) {
            return room;
        }
        Optional<String> key = keys.chord(ACTION).map(KeyChord::toString);
        float cap = key.map(name -> ui.keycapWidth(name) + Theme.GAP).orElse(0f);
        float chrome = Theme.MARGIN + cap + BANNER;
        WrappedText text = WrappedText.of(ui.canvas(), banner, room.width() - chrome, MOST_BANNER_LINES);
        float height = text.height() + BANNER - Font.BODY.lineHeight();
        Box box = Box.around(room.centreX(), room.y() + height / 2, text.width() + chrome, height);
        ui.panel(box, Theme.ALARM);
        ui.row(box, false, this::goToAlert);
        ui.symbolButton(box.top(BANNER).right(BANNER).inset(5), "✕", "Dismiss all alerts", unseen::clear);
        key.ifPresent(name -> ui.keycap(box.top(BANNER).withoutLeft(Theme.MARGIN), name));
        text.draw(ui, box.x() + Theme.MARGIN + cap, box.centreY() - text.height() / 2, Theme.TEXT);
        return room.withoutTop(height + 6);
    }

    private String describe(String account, Alert alert) {
        List<String> accounts = Members.accounts(sessions.members()).stream()
                .filter(Maps.filterValues(unseen, other -> other.kind() == alert.kind())::containsKey)
                .toList();
        return Counts.named(accounts) + ": "
                + (sessions.member(account).alerts().contains(alert) ? alert : over(alert)).text();
    }

    private Optional<Map.Entry<String, Alert>> mostUrgent() {
        Comparator<Map.Entry<String, Alert>> currentFirst = Comparator.comparing(entry -> sessions.find(entry.getKey())
                .map(member -> member.alerts().isEmpty())
                .orElse(true));
        return unseen.entrySet().stream()
                .min(currentFirst.thenComparing(entry -> entry.getValue().kind()));
    }

    /** With every alert seen, goes round the characters that still have one. */
    private void goToAlert() {
        List<Member> members = new ArrayList<>(sessions.members());
        Collections.rotate(members, -1 - sessions.anchor().map(members::indexOf).orElse(-1));
        mostUrgent()
                .map(Map.Entry::getKey)
                .or(() -> members.stream()
                        .filter(member -> !member.alerts().isEmpty())
                        .map(Member::account)
                        .findFirst())
                .ifPresentOrElse(
                        account -> {
                            acknowledge(account);
                            sessions.take(account);
                        },
                        () -> notifier.notice("Nobody has an alert."));
    }
}
