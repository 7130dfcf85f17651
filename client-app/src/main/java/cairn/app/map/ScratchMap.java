package cairn.app.map;

import cairn.mapfile.fault.MapException;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A map in a hidden folder beside the file that it is made for. Closing removes the folder. */
public final class ScratchMap implements AutoCloseable {
    private static final String PREFIX = ".cairn-scratch-";
    private static final Pattern OWNED = Pattern.compile(Pattern.quote(PREFIX) + "(\\d{1,18})-\\d+");

    private final Path target;
    private final Path folder;

    private ScratchMap(Path target, Path folder) {
        this.target = target;
        this.folder = folder;
    }

    public static ScratchMap beside(Path target) {
        Path parent = target.toAbsolutePath().resolveSibling(".");
        try (DirectoryStream<Path> earlier = Files.newDirectoryStream(parent, ScratchMap::wasLeftByAKill)) {
            earlier.forEach(ScratchMap::delete);
            String name = PREFIX + ProcessHandle.current().pid() + "-";
            return new ScratchMap(target, Files.createTempDirectory(parent, name));
        } catch (IOException e) {
            throw MapException.io("write", target, e);
        }
    }

    private static boolean wasLeftByAKill(Path entry) {
        Matcher name = OWNED.matcher(String.valueOf(entry.getFileName()));
        return name.matches() && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty();
    }

    public Path file() {
        return folder.resolve(target.getFileName());
    }

    /** Gives the map, which must be closed, the target's name. False if another process has made that file meanwhile. */
    boolean publish() {
        try {
            try {
                Files.createLink(target, file()); // Unlike a rename, this can never replace a file.
            } catch (IOException | UnsupportedOperationException takenOrNoLinksHere) {
                Files.move(file(), target);
            }
        } catch (FileAlreadyExistsException taken) {
            return false;
        } catch (IOException e) {
            throw MapException.io("write", target, e);
        }
        try (FileChannel names = FileChannel.open(folder.resolveSibling("."))) {
            names.force(true);
        } catch (IOException unsupported) {
            // Windows cannot sync a folder.
        }
        return true;
    }

    @Override
    public void close() {
        delete(folder);
    }

    private static void delete(Path folder) {
        try {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        } catch (IOException e) {
            // The next command to write here tries again.
        }
    }
}
