package cairn.mapfile.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Optional;

/** A database's file attributes. It never opens the file: on POSIX, closing any handle drops the process's locks on it. */
final class DatabaseFile {
    private final Path file;
    private final Path log;

    DatabaseFile(Path given) {
        file = real(given);
        log = Path.of(file + "-wal");
    }

    /** SQLite follows links, and keeps the log beside what they lead to. */
    private static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException missing) {
            return file;
        }
    }

    boolean isWriteProtected() {
        return Files.exists(file) && !(Files.isWritable(file) && Files.isWritable(file.resolveSibling(".")));
    }

    /** Whether there is no -wal file, which means that nobody has the database open and its main file is complete. */
    boolean isWhole() {
        return !Files.exists(log);
    }

    /** Changes when the name comes to mean another file, or none. Always empty on Windows, where an open file stays put. */
    Optional<Object> identity() {
        return attributes().map(BasicFileAttributes::fileKey);
    }

    Optional<FileTime> lastWritten() {
        return attributes().map(BasicFileAttributes::lastModifiedTime);
    }

    private Optional<BasicFileAttributes> attributes() {
        try {
            return Optional.of(Files.readAttributes(file, BasicFileAttributes.class));
        } catch (IOException missing) {
            return Optional.empty();
        }
    }
}
