package cairn.session.internal.member;

import cairn.session.SessionEvent;
import cairn.session.protocol.Event;
import cairn.session.protocol.ServerWindow;
import java.util.Optional;
import java.util.function.Consumer;

/** Passes on to the player what one session is told or hears: notices, chat, new windows and sounds. */
final class EventRelay {
    private final AccountSession member;
    private final Consumer<SessionEvent> events;

    EventRelay(AccountSession member, Consumer<SessionEvent> events) {
        this.member = member;
        this.events = events;
    }

    /** Call before the member's status has taken the event. A dormant member's sounds are dropped, not saved up. */
    void relay(Event event) {
        String account = member.account();
        member.chatLog()
                .receive(event, member.avatar().map(Avatar::name).orElse(account))
                .ifPresent(line -> events.accept(new SessionEvent.Chat(account, line)));
        if (event instanceof Event.Notice told) {
            notice(told.text(), told.error());
        } else if (event instanceof Event.WindowsChanged changed && member.isDormant()) {
            member.status().newAmong(changed.windows()).forEach(this::tellOfWindow);
        } else if (event instanceof Event.Sound sound && !member.isDormant()) {
            events.accept(new SessionEvent.Sound(sound.resource(), sound.volume(), sound.speed(), Optional.empty()));
        } else if (event instanceof Event.EffectStarted started && !member.isDormant()) {
            member.avatar()
                    .flatMap(avatar -> avatar.soundOf(started, member.now()))
                    .ifPresent(events);
        }
    }

    void notice(String text, boolean error) {
        events.accept(new SessionEvent.Notice(member.account(), text, error));
    }

    private void tellOfWindow(ServerWindow window) {
        notice("a window is waiting for an answer" + (window.title().isEmpty() ? "" : ": " + window.title()), false);
    }
}
