package cairn.session;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.List;
import java.util.Optional;

/** The characters that an account is offered, and which of them to play without asking. */
final class CharacterChoice {
    /** Nothing marks the end of the list, so a name is missing only once the list has not grown for this long. */
    private static final long LIST_PATIENCE = SECONDS.toNanos(5);

    private enum Wish {
        ASK,
        FIRST,
        NAMED
    }

    private Wish wish = Wish.ASK;
    private String wanted = "";
    private List<String> offered = List.of();
    private long offeredAt;

    void wantFirst() {
        wish = Wish.FIRST;
    }

    void want(String character) {
        wish = Wish.NAMED;
        wanted = character;
    }

    /** Leaves the next choice to the player. */
    void askPlayer() {
        wish = Wish.ASK;
    }

    void offer(List<String> names, long now) {
        offered = List.copyOf(names);
        offeredAt = now;
    }

    void withdrawOffer() {
        offered = List.of();
    }

    List<String> offered() {
        return offered;
    }

    /** The offered spelling of a name. */
    Optional<String> find(String name) {
        return offered.contains(name)
                ? Optional.of(name)
                : offered.stream().filter(name::equalsIgnoreCase).findFirst();
    }

    Optional<String> automatic() {
        return switch (wish) {
            case ASK -> Optional.empty();
            case FIRST -> offered.stream().findFirst();
            case NAMED -> find(wanted);
        };
    }

    /** Why the wish cannot be met, once that is clear. */
    Optional<String> impossibility(long now) {
        if (wish == Wish.ASK || now - offeredAt < LIST_PATIENCE) {
            return Optional.empty();
        }
        return Optional.of(offered.isEmpty() ? "the account has no characters" : missing(wanted));
    }

    String missing(String name) {
        return "no character called " + name + " (the account has: " + String.join(", ", offered) + ")";
    }
}
