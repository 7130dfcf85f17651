package cairn.tools.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.mapfile.fault.MapException;
import com.google.common.base.Joiner;
import com.google.common.hash.Hashing;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The folder that a site is written to. Paths are relative, with forward slashes. Any thread may call.
 *
 * <p>Every file of a site has a {@linkplain #STAMP stamp} in its first bytes, and only a stamped file with a name that a
 * site uses is ever replaced or deleted. A list of files would not do: one lost in copying, or not yet written when a run
 * was killed, would leave tiles of hidden ground behind for good.
 */
final class SiteFolder {
    static final String STAMP = "Written by cairn map web, which replaces this file.";

    /** Holds everything that depends on the map, but for two files. */
    static final String TILES = "tiles";

    private static final int STAMP_REACH = 128;
    private static final String DATA_START = "cairnLoaded(";
    private static final String DATA_END = ");\n";
    private static final Pattern GENERATED = Pattern.compile(TILES
            + "/(\\d+/(\\d+_-?\\d+_-?\\d+\\.([a-z]+\\.png|block\\.js|grids\\.js)|segment\\.js)"
            + "|index/(ids-\\d+|markers|segments)\\.js)");

    private final Path root;
    private final Gson gson = new Gson();

    SiteFolder(Path root) {
        this.root = root;
        requireFolderOrNothing(root);
        requireFolderOrNothing(root.resolve(TILES));
    }

    private static void requireFolderOrNothing(Path path) {
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(path)) {
            throw new MapException("cannot write a site there: " + path + " is not a folder");
        }
    }

    Path resolve(String path) {
        return root.resolve(path);
    }

    /** What goes into a file's address, so that a browser's cache never serves other content. */
    static String versionOf(byte[] content) {
        return HexFormat.of()
                .toHexDigits(Hashing.farmHashFingerprint64().hashBytes(content).asInt());
    }

    /** The files under {@link #TILES} that have a name such as a site uses, stamped or not. */
    List<String> listGenerated() {
        if (!Files.isDirectory(root.resolve(TILES))) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(root.resolve(TILES), 2, FileVisitOption.FOLLOW_LINKS)) {
            return files.map(file -> Joiner.on('/').join(root.relativize(file)))
                    .filter(GENERATED.asMatchPredicate())
                    .toList();
        } catch (IOException e) {
            throw MapException.io("read", root, e);
        } catch (UncheckedIOException e) {
            throw MapException.io("read", root, requireNonNull(e.getCause()));
        }
    }

    /** When a file was last added to or removed from any folder under {@link #TILES}, in milliseconds. */
    long lastRearranged() {
        File tiles = root.resolve(TILES).toFile();
        File[] folders = tiles.listFiles();
        return folders == null
                ? Long.MAX_VALUE
                : Arrays.stream(folders).mapToLong(File::lastModified).reduce(tiles.lastModified(), Math::max);
    }

    /** Whether someone else's file is there. An empty file is nobody's: a kill or a full disk leaves one. */
    boolean isForeign(String path) {
        Path file = root.resolve(path);
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return Files.exists(file, LinkOption.NOFOLLOW_LINKS);
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] start = in.readNBytes(STAMP_REACH);
            return start.length > 0 && !new String(start, ISO_8859_1).contains(STAMP);
        } catch (IOException e) {
            throw MapException.io("read", file, e);
        }
    }

    void requireOwn(String path) {
        if (isForeign(path)) {
            throw new MapException(root.resolve(path)
                    + " is in the way: Cairn did not write it, or it has been replaced since."
                    + " Move it away, or choose another folder");
        }
    }

    Optional<byte[]> read(String path) {
        Path file = root.resolve(path);
        try {
            return Files.isRegularFile(file) ? Optional.of(Files.readAllBytes(file)) : Optional.empty();
        } catch (IOException e) {
            throw MapException.io("read", file, e);
        }
    }

    /** A file of {@link #writeData}, with its version. */
    record Data<T>(T value, String version) {}

    /** Empty if the file is missing or damaged. */
    <T> Optional<Data<T>> readData(String path, Class<T> type) {
        return read(path).flatMap(content -> {
            String text = new String(content, UTF_8);
            int start = text.indexOf(DATA_START);
            try {
                return start < 0 || !text.endsWith(DATA_END)
                        ? Optional.empty()
                        : Optional.ofNullable(gson.fromJson(
                                        text.substring(start + DATA_START.length(), text.length() - DATA_END.length()),
                                        type))
                                .map(value -> new Data<>(value, versionOf(content)));
            } catch (JsonParseException damaged) {
                return Optional.empty();
            }
        });
    }

    /** Writes JSON as a script, because a page opened from a folder may not fetch anything else. Returns the version. */
    @CanIgnoreReturnValue
    String writeData(String path, Object value) {
        return writeText(path, DATA_START + gson.toJson(value) + DATA_END);
    }

    /** Returns the version. */
    @CanIgnoreReturnValue
    String writeText(String path, String text) {
        byte[] content = stamped(path, text);
        write(path, content);
        return versionOf(content);
    }

    static byte[] stamped(String path, String text) {
        String comment = path.endsWith(".html") ? "<!-- " + STAMP + " -->" : "/* " + STAMP + " */";
        return (comment + "\n" + text).getBytes(UTF_8);
    }

    /** Returns false, and leaves the file alone, if it has this content already. */
    @CanIgnoreReturnValue
    boolean write(String path, byte[] content) {
        Path file = root.resolve(path);
        try {
            if (file.toFile().exists() || Files.isSymbolicLink(file)) {
                requireOwn(path);
                if (Arrays.equals(Files.readAllBytes(file), content)) {
                    return false;
                }
                // Writing into the old file would also change its hard links, such as those of a backup.
                Files.delete(file);
            } else if (!Files.isDirectory(file.resolveSibling(""))) {
                Files.createDirectories(file.resolveSibling(""));
            }
            Files.write(file, content);
            return true;
        } catch (IOException e) {
            throw MapException.io("write", file, e);
        }
    }

    /** Deletes those that are Cairn's, and the folders that this empties. Returns the paths of the files deleted. */
    @CanIgnoreReturnValue
    List<String> delete(Collection<String> paths) {
        List<String> own = paths.stream().filter(path -> !isForeign(path)).toList();
        own.forEach(path -> delete(root.resolve(path)));
        own.stream()
                .filter(path -> path.startsWith(TILES + "/"))
                .map(path -> root.resolve(path).resolveSibling(""))
                .distinct()
                .filter(folder -> !Files.isSymbolicLink(folder))
                .forEach(SiteFolder::delete);
        return own;
    }

    private static void delete(Path path) {
        try {
            Files.deleteIfExists(path);
        } catch (DirectoryNotEmptyException e) {
            // It still holds tiles, or files of someone else's.
        } catch (IOException e) {
            throw MapException.io("delete", path, e);
        }
    }
}
