package cairn.mapfile.internal.client;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.mapfile.fault.MapException;
import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** What a file is, going by its first bytes, so that a wrong one can be called by its name. */
public enum FileKind {
    EXPORT("an export", "Haven Mapfile"),
    SQLITE("an SQLite file", "SQLite format 3\0"),
    ZIP("a zip", "PK\3\4", "PK\5\6"),
    ARCHIVE("an archive, so unpack it first", "Rar!", "7z\u00bc\u00af", "\37\u008b"),
    PICTURE("a picture", "\u0089PNG", "\u00ff\u00d8\u00ff", "GIF8"),
    WEB_PAGE("a web page, so its download probably failed", "<!DOCTYPE", "<!doctype", "<html"),
    EMPTY("empty"),
    OTHER("a file of some other kind");

    private static final int LONGEST_SIGNATURE = 16;

    private final String description;
    private final ImmutableList<String> signatures;

    FileKind(String description, String... signatures) {
        this.description = description;
        this.signatures = ImmutableList.copyOf(signatures);
    }

    public static FileKind of(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return of(in);
        } catch (IOException e) {
            throw MapException.io("read", file, e);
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
