package cairn.session.internal.member;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.List;
import java.util.Optional;

/** The characters that an account is offered, and which of them to play without asking. */
public final class CharacterChoice {
    /** Nothing marks the end of the list, so a name is missing only once the list has not grown for this long. */
    private static final long LIST_PATIENCE = SECONDS.toNanos(5);

    private enum Mode {
        ASK,
        FIRST,
        NAMED
    }

    private Mode mode = Mode.ASK;
    private String wanted = "";
    private List<String> offered = List.of();
    private long offeredAt;

    public void wantFirst() {
        mode = Mode.FIRST;
    }

    public void want(String character) {
        mode = Mode.NAMED;
        wanted = character;
    }

    /** Leaves the next choice to the player. */
    public void askPlayer() {
        mode = Mode.ASK;
    }

    public void offer(List<String> names, long now) {
        offered = List.copyOf(names);
        offeredAt = now;
    }

    public void withdrawOffer() {
        offered = List.of();
    }

    public List<String> offered() {
        return offered;
    }

    /** The offered spelling of a name. */
    public Optional<String> find(String name) {
        return offered.contains(name)
                ? Optional.of(name)
                : offered.stream().filter(name::equalsIgnoreCase).findFirst();
    }

    public Optional<String> automatic() {
        return switch (mode) {
            case ASK -> Optional.empty();
            case FIRST -> offered.stream().findFirst();
            case NAMED -> find(wanted);
        };
    }

    /** Why the wanted character cannot be played, once the list has stopped growing. */
    public Optional<String> whyUnavailable(long now) {
        if (mode == Mode.ASK || now - offeredAt < LIST_PATIENCE) {
            return Optional.empty();
        }
        return Optional.of(offered.isEmpty() ? "the account has no characters" : missing(wanted));
    }

    public String missing(String name) {
        return "no character called " + name + " (the account has: " + String.join(", ", offered) + ")";
    }
}
