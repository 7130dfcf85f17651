package cairn.mapfile;

import cairn.mapfile.fault.MapException;
import java.util.Optional;
import java.util.function.Function;

/** The answer to a request for ground, which keeps "there is none", "not yet" and "it is damaged" apart. */
public sealed interface Lookup<T> {
    /** The ground is explored, and here it is. */
    record Found<T>(T found) implements Lookup<T> {}

    /** Nothing is explored there. */
    record Absent<T>() implements Lookup<T> {}

    /** The answer is not in memory, and is being loaded. Only a {@code Peek} says this. */
    record NotLoaded<T>() implements Lookup<T> {}

    /** It should be there, but the store cannot give it back. */
    record Damaged<T>(MapException cause) implements Lookup<T> {
        public String reason() {
            return String.valueOf(cause.getMessage());
        }
    }

    /** What was found; empty for the three other answers. */
    default Optional<T> value() {
        return this instanceof Found<T> answer ? Optional.of(answer.found()) : Optional.empty();
    }

    /** The same answer, about something that follows from what was found. */
    default <R> Lookup<R> map(Function<T, R> function) {
        if (this instanceof Found<T> answer) {
            return new Found<>(function.apply(answer.found()));
        }
        if (this instanceof Damaged<T> damaged) {
            return new Damaged<>(damaged.cause());
        }
        return this instanceof Absent ? new Absent<>() : new NotLoaded<>();
    }

    /** What was found, or a {@link MapException} that says why nothing was. */
    default T orElseThrow() {
        if (this instanceof Damaged<T> damaged) {
            throw damaged.cause();
        }
        return value().orElseThrow(() ->
                new MapException(this instanceof Absent ? "nothing is explored there" : "not loaded yet"));
    }
}
