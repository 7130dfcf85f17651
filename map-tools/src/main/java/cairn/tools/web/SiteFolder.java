package cairn.tools.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.fault.MapException;
import com.google.common.base.Joiner;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The folder that a site is written to, as it was found. Paths are relative, with forward slashes.
 *
 * <p>Every file of a site carries a {@linkplain #STAMP stamp} in its first bytes, and only a stamped file with a name
 * that a site uses is ever replaced or deleted. A list of files would not do: one lost in copying, or not yet written
 * when a run was killed, would leave tiles of hidden ground behind for good.
 */
final class SiteFolder {
    static final String STAMP = "Written by cairn map web, which replaces this file.";

    private static final int STAMP_REACH = 128;

    private final Path root;

    /** The stamped files, each with the hash of its content. */
    private final Map<String, Long> own = new HashMap<>();

    /** The other files that have a name such as a site uses. */
    private final Set<String> foreign = new TreeSet<>();

    /** Reads every tile, and those of the pages that are there. Changes nothing. */
    SiteFolder(Path root, Collection<String> pages) {
        this.root = root;
        requireFolderOrNothing(root);
        requireFolderOrNothing(root.resolve(Tile.FOLDER));
        try {
            List<String> paths = new ArrayList<>(pages);
            paths.addAll(tilePaths());
            for (String path : paths) {
                inspect(path);
            }
        } catch (IOException e) {
            throw MapException.io("read", root, e);
        }
    }

    private static void requireFolderOrNothing(Path path) {
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(path)) {
            throw new MapException("cannot write a site there: " + path + " is not a folder");
        }
    }

    private List<String> tilePaths() throws IOException {
        if (!Files.isDirectory(root.resolve(Tile.FOLDER))) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(root.resolve(Tile.FOLDER), 2, FileVisitOption.FOLLOW_LINKS)) {
            return files.map(file -> Joiner.on('/').join(root.relativize(file)))
                    .filter(Tile::isPath)
                    .toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private void inspect(String path) throws IOException {
        Path file = root.resolve(path);
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                foreign.add(path);
            }
            return;
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] start = in.readNBytes(STAMP_REACH);
            // An empty file is nobody's: a kill or a full disk leaves one, and filling it loses nothing.
            if (new String(start, ISO_8859_1).contains(STAMP)) {
                own.put(path, hash(Bytes.concat(start, in.readAllBytes())));
            } else if (start.length > 0) {
                foreign.add(path);
            }
        }
    }

    static long hash(byte[] content) {
        return Hashing.farmHashFingerprint64().hashBytes(content).asLong();
    }

    /** Refuses the folder if one of these paths holds a file of someone else's. */
    void requireOwn(Stream<String> paths) {
        paths.filter(foreign::contains).findFirst().ifPresent(path -> {
            throw new MapException(root.resolve(path)
                    + " is in the way: Cairn did not write it, or it has been replaced since."
                    + " Move it away, or choose another folder");
        });
    }

    boolean holds(String path, long hash) {
        return Long.valueOf(hash).equals(own.get(path));
    }

    Optional<String> readText(String path) {
        try {
            return own.containsKey(path)
                    ? Optional.of(new String(Files.readAllBytes(root.resolve(path)), UTF_8))
                    : Optional.empty();
        } catch (IOException e) {
            throw MapException.io("read", root.resolve(path), e);
        }
    }

    /** Returns false, and leaves the file alone, if it has this content already. Any thread may call. */
    boolean write(String path, byte[] content) {
        if (holds(path, hash(content))) {
            return false;
        }
        Path file = root.resolve(path);
        try {
            Path folder = file.resolveSibling("");
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            // Writing into the old file would also change its hard links, such as those of a backup.
            Files.deleteIfExists(file);
            Files.write(file, content);
            return true;
        } catch (IOException e) {
            throw MapException.io("write", file, e);
        }
    }

    /** Deletes the stamped tiles that are not among these, and the folders that this empties. Returns how many tiles. */
    int keepOnlyTiles(Set<String> wanted) {
        List<Path> stale = own.keySet().stream()
                .filter(path -> Tile.isPath(path) && !wanted.contains(path))
                .map(root::resolve)
                .toList();
        stale.forEach(SiteFolder::delete);
        stale.stream()
                .map(file -> file.resolveSibling(""))
                .distinct()
                .filter(folder -> !Files.isSymbolicLink(folder))
                .forEach(SiteFolder::delete);
        return stale.size();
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
