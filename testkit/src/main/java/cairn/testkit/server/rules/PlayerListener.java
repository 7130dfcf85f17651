package cairn.testkit.server.rules;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** What a character's player is told at once. Lasting state, such as health, is read from the {@link PlayerCharacter}. */
public interface PlayerListener {
    /** For a character that nobody plays. */
    PlayerListener NOBODY = new PlayerListener() {};

    /** One petal of a flower menu. */
    record Choice(String label, Runnable action) {}

    /**
     * A question with the answers Yes and No.
     *
     * @param field the first text of a field, if it has one
     * @param box the label of a tick box, if it has one
     */
    record Question(
            String title, String text, Optional<String> field, Optional<String> box, Consumer<Answer> onAnswer) {
        public static Question plain(String title, String text, Consumer<Answer> onAnswer) {
            return new Question(title, text, Optional.empty(), Optional.empty(), onAnswer);
        }
    }

    /** Closing the window counts as No. */
    record Answer(boolean yes, String text, boolean ticked) {}

    /** The character is somewhere else, without having walked there. */
    default void jumped() {}

    default void notice(String text, boolean error) {}

    default void offer(List<Choice> choices) {}

    default void ask(Question question) {}

    /** The percentage of a running action, or empty when it is over. */
    default void progress(OptionalInt percent) {}
}
