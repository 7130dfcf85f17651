package cairn.tools.cli;

import java.util.List;

/**
 * A command that only holds others. They are listed here and not in its annotation, where picocli would reflect on
 * all of them at every start.
 */
public interface CommandGroup {
    /** Classes annotated with {@code @Command}, in the order that the help lists them. */
    List<Class<?>> subcommands();
}
