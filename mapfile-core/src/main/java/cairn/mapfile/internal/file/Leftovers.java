package cairn.mapfile.internal.file;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Names unfinished files and folders, and removes those that a killed process left behind.
 *
 * <p>A name holds its process id, which means something only on the machine that wrote it, so it holds a tag of that
 * machine too. On a shared folder, another machine's leftover is removed only after a week.
 */
public final class Leftovers {
    private static final String PREFIX = ".cairn-scratch-";
    private static final Pattern NAME = Pattern.compile(Pattern.quote(PREFIX) + "(\\d{1,18})-(?:(\\w+)-)?\\d+");
    private static final Duration ABANDONED_AFTER = Duration.ofDays(7);

    /** When process 1 started, which differs between machines and between containers. Windows has no such process. */
    private static final Optional<String> MACHINE = ProcessHandle.of(1)
            .flatMap(init -> init.info().startInstant())
            .map(start -> Long.toHexString(start.toEpochMilli()));

    private Leftovers() {}

    /** Sweeps the target's folder, and gives the start of a name to use there. Digits must complete it. */
    public static String prefixBeside(Path target) {
        try (DirectoryStream<Path> earlier =
                Files.newDirectoryStream(AtomicFile.folderOf(target), Leftovers::isAbandoned)) {
            earlier.forEach(Leftovers::delete);
        } catch (IOException | DirectoryIteratorException e) {
            // A folder that cannot be listed may still be written; if not, the write says why.
        }
        return prefixOf(ProcessHandle.current().pid());
    }

    /** Whether this is one of Cairn's unfinished files or folders. */
    public static boolean isScratch(Path path) {
        return String.valueOf(path.getFileName()).startsWith(PREFIX);
    }

    static String prefixOf(long process) {
        return PREFIX + process + "-" + MACHINE.map(tag -> tag + "-").orElse("");
    }

    private static boolean isAbandoned(Path entry) {
        Matcher name = NAME.matcher(String.valueOf(entry.getFileName()));
        if (!name.matches()) {
            return false;
        }
        if (MACHINE.isPresent() && MACHINE.get().equals(name.group(2))) {
            return ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty();
        }
        long written = entry.toFile().lastModified();
        return written > 0 && System.currentTimeMillis() - written > ABANDONED_AFTER.toMillis();
    }

    public static void delete(Path unfinished) {
        try {
            MoreFiles.deleteRecursively(unfinished, RecursiveDeleteOption.ALLOW_INSECURE);
        } catch (IOException e) {
            // The next command to write here tries again.
        }
    }
}
