package cairn.mapfile.internal.client;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.mapfile.fault.MapException;
import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a file is, going by its first bytes, so that a wrong one can be called by its name. */
public enum FileKind {
    EXPORT("an export", "Haven Mapfile"),
    SQLITE("an SQLite file", "SQLite format 3\0"),
    SQLITE_LOG("part of an SQLite database"),
    ZIP("a zip", "PK\3\4", "PK\5\6"),
    ARCHIVE("an archive, so unpack it first", "Rar!", "7z\u00bc\u00af", "\37\u008b"),
    PICTURE("a picture", "\u0089PNG", "\u00ff\u00d8\u00ff", "GIF8"),
    WEB_PAGE("a web page, so its download probably failed", "<!DOCTYPE", "<!doctype", "<html"),
    EMPTY("empty"),
    OTHER("a file of some other kind");

    private static final int LONGEST_SIGNATURE = 16;
    private static final Pattern LOG_SUFFIX = Pattern.compile("-(wal|shm)$");

    private final String description;
    private final ImmutableList<String> signatures;

    FileKind(String description, String... signatures) {
        this.description = description;
        this.signatures = ImmutableList.copyOf(signatures);
    }

    /** Safe for a map that this process has open: see {@link #isDatabaseInUse}. */
    public static FileKind of(Path file) {
        try {
            return read(file);
        } catch (IOException e) {
            throw MapException.io("read", file, e);
        }
    }

    static FileKind read(Path file) throws IOException {
        if (isDatabaseInUse(file)) {
            return LOG_SUFFIX.matcher(file.toString()).find() ? SQLITE_LOG : SQLITE;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return of(in);
        }
    }

    /**
     * Whether this is an SQLite file with a write-ahead log, or one of the files beside it. Only SQLite may open those:
     * on POSIX, closing any other handle drops this process's locks, and another program could then delete the log.
     */
    public static boolean isDatabaseInUse(Path file) {
        try {
            String database = LOG_SUFFIX.matcher(file.toRealPath().toString()).replaceFirst("");
            return Files.exists(Path.of(database + "-wal")) && Files.exists(Path.of(database));
        } catch (IOException missing) {
            return false;
        }
    }

    static FileKind of(InputStream in) throws IOException {
        String head = new String(in.readNBytes(LONGEST_SIGNATURE), ISO_8859_1);
        return Stream.of(values())
                .filter(kind -> kind.signatures.stream().anyMatch(head::startsWith))
                .findFirst()
                .orElse(head.isEmpty() ? EMPTY : OTHER);
    }

    /** Follows the words "it is". */
    public String description() {
        return description;
    }
}
