package cairn.app.console;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * One form of a command.
 *
 * @param usage such as {@code :session add USER [CHAR]}; the words in lower case that open it are its name
 */
record ConsoleCommand(String usage, String summary, Function<CommandCall, CommandJob> action) {
    /** A command that is done as soon as it has run. */
    static ConsoleCommand immediate(String usage, String summary, Consumer<CommandCall> action) {
        return new ConsoleCommand(usage, summary, call -> {
            action.accept(call);
            return CommandJob.DONE;
        });
    }

    List<String> name() {
        return Splitter.on(' ')
                .splitToStream(usage.substring(1))
                .takeWhile(word -> word.matches("[a-z]+"))
                .toList();
    }
}
