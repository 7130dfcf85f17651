package cairn.render.mapview.edit;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.text.UserPaths;
import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A folder's sub-folders, and its files of some kinds. Everything here reads the disk. */
record FolderListing(Path path, List<Entry> entries) {
    private static final Path HOME = Path.of(System.getProperty("user.home"));

    static final FolderListing UNREAD = new FolderListing(HOME, List.of());

    record Entry(Path path, boolean exists, boolean isFolder) {
        static Entry at(Path path) {
            return new Entry(path, Files.exists(path), Files.isDirectory(path));
        }

        String name() {
            return String.valueOf(path.getFileName());
        }

        boolean endsIn(String extension) {
            return name().toLowerCase(Locale.ROOT).endsWith(extension);
        }
    }

    static FolderListing read(Path path, List<String> extensions) {
        Path plain = path.toAbsolutePath().normalize();
        try (Stream<Path> children = Files.list(plain)) {
            return new FolderListing(
                    plain,
                    children.map(Entry::at)
                            .filter(entry -> !entry.name().startsWith(".")
                                    && (entry.isFolder() || extensions.stream().anyMatch(entry::endsIn)))
                            .sorted(Comparator.comparing(Entry::isFolder)
                                    .thenComparing(Entry::name, String.CASE_INSENSITIVE_ORDER))
                            .toList());
        } catch (IOException | UncheckedIOException e) {
            throw new MapException("The folder " + plain + " cannot be read.", e);
        }
    }

    /** The folder that was typed or saved, if it can still be read. */
    static FolderListing orHome(String typed, List<String> extensions) {
        try {
            return read(UNREAD.resolve(typed), extensions);
        } catch (MapException | InvalidPathException e) {
            return read(HOME, extensions);
        }
    }

    /** What a typed name or path points to. */
    Entry find(String typed) {
        return Entry.at(resolve(typed));
    }

    /** As {@link #find}, but a file always gets the extension, so that it replaces no file of another kind. */
    Entry toWrite(String typed, String extension) {
        Entry entry = find(typed);
        return !entry.isFolder() && !entry.endsIn(extension)
                ? Entry.at(entry.path().resolveSibling(entry.name() + extension))
                : entry;
    }

    /** Windows puts quotes round a copied path. */
    private Path resolve(String typed) {
        String bare = CharMatcher.is('"').trimFrom(typed.strip());
        return path.resolve(UserPaths.expandHome(bare));
    }
}
