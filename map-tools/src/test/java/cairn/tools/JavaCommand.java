package cairn.tools;

import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.List;

/** Command lines that start this Java again, on this class path. */
public final class JavaCommand {
    private JavaCommand() {}

    /** The caller adds the program's arguments to the list. */
    public static List<String> of(String mainClass, List<String> javaOptions) {
        List<String> command = Lists.newArrayList(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"));
        command.addAll(javaOptions);
        command.add(mainClass);
        return command;
    }

    /** A test is over before the optimising compiler would pay off. */
    public static List<String> forTest(Class<?> main, String... javaOptions) {
        return of(main.getName(), Lists.asList("-XX:TieredStopAtLevel=1", javaOptions));
    }
}
