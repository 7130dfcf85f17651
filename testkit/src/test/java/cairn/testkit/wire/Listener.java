package cairn.testkit.wire;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.session.protocol.ChatChannel;
import cairn.session.protocol.Connection;
import cairn.session.protocol.Event;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Predicate;

/** Takes one connection's events in order, on whichever clock the test runs. */
final class Listener {
    final Connection connection;
    private final Runnable pause;
    private final Queue<Event> unread = new ArrayDeque<>();

    /** The pause lets a moment pass, and fails once the test has waited too long. */
    Listener(Connection connection, Runnable pause) {
        this.connection = connection;
        this.pause = pause;
    }

    /** Skips other events, but fails if the session ends first. */
    @CanIgnoreReturnValue
    <E extends Event> E next(Class<E> kind, Predicate<E> wanted) {
        while (true) {
            connection.drain(unread::add);
            Event event = unread.poll();
            if (event == null) {
                pause.run();
            } else if (kind.isInstance(event) && wanted.test(kind.cast(event))) {
                return kind.cast(event);
            } else {
                assertThat(event).isNotInstanceOf(Event.Closed.class);
            }
        }
    }

    @CanIgnoreReturnValue
    <E extends Event> E next(Class<E> kind) {
        return next(kind, event -> true);
    }

    boolean hasWaiting(Class<? extends Event> kind) {
        connection.drain(unread::add);
        return unread.stream().anyMatch(kind::isInstance);
    }

    void play(String character) {
        next(Event.CharactersOffered.class, offer -> offer.names().contains(character));
        connection.play(character);
        assertThat(next(Event.EnteredWorld.class).character()).isEqualTo(character);
    }

    ChatChannel party() {
        return next(Event.ChatOpened.class, opened -> opened.channel().kind() == ChatChannel.Kind.PARTY)
                .channel();
    }

    Event.ChatLine nextLine(ChatChannel channel) {
        return next(Event.ChatLine.class, line -> line.channel().equals(channel));
    }
}
