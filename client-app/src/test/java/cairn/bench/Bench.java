package cairn.bench;

import cairn.tools.JavaCommand;
import com.google.common.base.CaseFormat;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs one benchmark with its arguments, or all but the soak and the village's: {@code ./mvnw -q -Dquick -Dbench="all|NAME [ARGUMENT...]" test}.
 * Each gets a fresh process, so that none finds its code compiled by another.
 */
public final class Bench {
    private static final ImmutableList<String> ON_ANY_EXPORT =
            ImmutableList.of("Map", "Command", "Picture", "Cache", "Startup", "Session", "Frame", "View");
    private static final ImmutableList<String> ON_THEIR_OWN =
            ImmutableList.of("Join", "Marker", "Shape", "Grid", "Upkeep", "Secret", "Route", "Walk");

    private Bench() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        String first = arguments.length == 0 ? "all" : arguments[0];
        List<String> rest = Stream.of(arguments).skip(1).toList();
        if (first.equals("all")) {
            for (String name : Iterables.concat(ON_ANY_EXPORT, ON_THEIR_OWN)) {
                run(name + "Bench", ON_ANY_EXPORT.contains(name) ? rest : List.of());
            }
        } else {
            run(
                    first.equals("soak") ? "Soak" : CaseFormat.LOWER_CAMEL.to(CaseFormat.UPPER_CAMEL, first) + "Bench",
                    rest);
        }
    }

    private static void run(String name, List<String> arguments) throws IOException, InterruptedException {
        System.out.println("== " + name);
        List<String> options =
                Splitter.on(' ').omitEmptyStrings().splitToList(Strings.nullToEmpty(System.getenv("CAIRN_OPTS")));
        List<String> command = JavaCommand.of("cairn.bench." + name, options);
        command.addAll(arguments);
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            System.exit(1);
        }
    }
}
