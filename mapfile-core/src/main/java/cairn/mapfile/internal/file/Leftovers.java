package cairn.mapfile.internal.file;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Unfinished files and folders carry their process's id, so that a later run can remove what a kill left behind. */
public final class Leftovers {
    private static final String PREFIX = ".cairn-scratch-";
    private static final Pattern OWNED = Pattern.compile(Pattern.quote(PREFIX) + "(\\d{1,18})-\\d+");

    private Leftovers() {}

    /** Sweeps the target's folder, and gives the start of a name to use there. Digits must complete it. */
    public static String prefixBeside(Path target) {
        try (DirectoryStream<Path> earlier =
                Files.newDirectoryStream(target.toAbsolutePath().resolveSibling("."), Leftovers::wasLeftByAKill)) {
            earlier.forEach(Leftovers::delete);
        } catch (IOException e) {
            // A folder that cannot be listed may still be written; if not, the write says why.
        }
        return PREFIX + ProcessHandle.current().pid() + "-";
    }

    private static boolean wasLeftByAKill(Path entry) {
        Matcher name = OWNED.matcher(String.valueOf(entry.getFileName()));
        return name.matches() && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty();
    }

    public static void delete(Path unfinished) {
        try {
            MoreFiles.deleteRecursively(unfinished, RecursiveDeleteOption.ALLOW_INSECURE);
        } catch (IOException e) {
            // The next command to write here tries again.
        }
    }
}
