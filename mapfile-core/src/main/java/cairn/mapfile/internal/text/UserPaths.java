package cairn.mapfile.internal.text;

import java.io.File;
import java.nio.file.Path;

/** Paths as people type them. */
public final class UserPaths {
    private UserPaths() {}

    /** Reads a leading {@code ~} as the user's home folder. */
    public static Path expandHome(String typed) {
        boolean inHome = typed.equals("~") || typed.startsWith("~/") || typed.startsWith("~" + File.separator);
        return Path.of(inHome ? System.getProperty("user.home") + typed.substring(1) : typed);
    }
}
