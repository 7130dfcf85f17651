package cairn.tools.command;

import cairn.mapfile.client.Sources;
import cairn.tools.cli.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Keeps a command from writing over what it reads. */
public final class Overwrites {
    /** SQLite keeps part of a database in the files beside it. */
    private static final List<String> COMPANIONS = List.of("", "-wal", "-shm", "-journal");

    private Overwrites() {}

    /** Refuses a target that is, under any name, one of these files, or that lies in one of these directories. */
    public static void refuse(Path target, List<Path> sources) {
        Path real = real(target);
        for (Path source : sources) {
            Path realSource = real(source);
            if (Files.isDirectory(source) && realSource.equals(real.getParent())) {
                throw new Failure("will not write " + target + " into " + source + ", which this command reads");
            }
            if (COMPANIONS.stream().anyMatch(suffix -> isSame(real, Path.of(realSource + suffix)))) {
                throw new Failure("will not overwrite " + target + ", which this command reads");
            }
        }
    }

    /** As {@link #refuse}, and also refuses any file that is not an export: a mistyped name must not replace some other map. */
    public static void refuseAllButAnExport(Path target, List<Path> sources) {
        refuse(target, sources);
        if (Files.isDirectory(target)) {
            throw new Failure("cannot write " + target + ": it is a folder");
        }
        if (Files.isRegularFile(target) && target.toFile().length() > 0 && !Sources.isExport(target)) {
            throw new Failure("will not overwrite " + target + ", which is not a .hmap export");
        }
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException eitherIsMissing) {
            return false;
        }
    }

    /** With the links followed as far as the path exists. */
    public static Path real(Path path) {
        Path absolute = path.toAbsolutePath();
        try {
            return absolute.toRealPath();
        } catch (IOException missing) {
            Path parent = absolute.getParent();
            return parent == null ? absolute : real(parent).resolve(absolute.getFileName());
        }
    }
}
