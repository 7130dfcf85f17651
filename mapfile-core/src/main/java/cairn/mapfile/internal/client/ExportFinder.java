package cairn.mapfile.internal.client;

import static java.util.Comparator.comparing;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.file.Leftovers;
import cairn.mapfile.internal.hmap.HmapReader;
import cairn.mapfile.source.MapSource;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * Finds the exports in a folder, with its subfolders and zips, by their content. Every other file becomes a source
 * that fails when it is read, so that the import lists it.
 */
public final class ExportFinder {
    /**
     * One thing that was found.
     *
     * @param name its path from the folder that was searched, such as {@code erik.zip/map.hmap}
     * @param file the file that holds it
     * @param entry its name within that file, if that is a zip
     * @param problem why it is no export, if it is none
     */
    public record Found(String name, Path file, Optional<String> entry, long size, Optional<String> problem)
            implements MapSource {
        public boolean isExport() {
            return problem.isEmpty();
        }

        public Found named(String other) {
            return new Found(other, file, entry, size, problem);
        }

        @Override
        public boolean optional() {
            return true;
        }

        @Override
        public void read(Sink sink) {
            if (problem.isPresent()) {
                throw new MapException(problem.get());
            }
            new HmapReader(
                            name,
                            () -> entry.isPresent() ? openEntry(file, entry.get()) : Files.newInputStream(file),
                            size,
                            sink)
                    .read();
        }
    }

    /** What a zip's names are in, unless it marks them as UTF-8. */
    private static final Charset ZIP_NAMES = Charset.forName("IBM437");

    private final List<Found> found = new ArrayList<>();
    private final Set<Path> visited = new HashSet<>();

    private ExportFinder() {}

    /** In order of name. */
    public static List<Found> inFolder(Path folder) {
        ExportFinder finder = new ExportFinder();
        try {
            finder.searchFolder(folder, "");
        } catch (IOException e) {
            throw MapException.io("read", folder, e);
        }
        return finder.found;
    }

    public static List<Found> inZip(Path zip) {
        ExportFinder finder = new ExportFinder();
        try {
            finder.searchZip(zip, String.valueOf(zip.getFileName()));
        } catch (IOException e) {
            throw MapException.io("read", zip, e);
        }
        return finder.found;
    }

    private void searchFolder(Path folder, String prefix) throws IOException {
        if (!visited.add(folder.toRealPath())) {
            return; // A link has led here before.
        }
        List<Path> children;
        try (Stream<Path> listing = Files.list(folder)) {
            children = listing.sorted().toList();
        }
        for (Path child : children) {
            String name = prefix + child.getFileName();
            try {
                examine(child, name);
            } catch (IOException e) {
                skip(
                        child,
                        name,
                        String.valueOf(MapException.io("read", name, e).getMessage()));
            }
        }
    }

    private void examine(Path path, String name) throws IOException {
        if (Leftovers.isScratch(path)) {
            return;
        }
        if (Files.isDirectory(path)) {
            if (CacheDirectory.holdsSlots(path)) {
                skip(path, name, name + " is a client's cache directory, which must be named by itself");
            } else {
                searchFolder(path, name + "/");
            }
        } else if (!Files.isRegularFile(path)) {
            skip(path, name, name + " is not a file");
        } else {
            FileKind kind = FileKind.read(path);
            if (kind == FileKind.ZIP) {
                searchZip(path, name);
            } else {
                add(name, path, Optional.empty(), Files.size(path), kind);
            }
        }
    }

    private void searchZip(Path file, String name) throws IOException {
        int start = found.size();
        try (ZipFile zip = new ZipFile(file.toFile(), ZIP_NAMES)) {
            for (ZipEntry entry : zip.stream()
                    .filter(each -> !each.isDirectory())
                    .sorted(comparing(ZipEntry::getName))
                    .toList()) {
                add(
                        name + "/" + entry.getName(),
                        file,
                        Optional.of(entry.getName()),
                        entry.getSize(),
                        kindOf(zip.getInputStream(entry)));
            }
        } catch (ZipException e) {
            skip(file, name, name + " is a zip that is damaged, unfinished or locked (" + e.getMessage() + ")");
            return;
        }
        List<Found> inside = found.subList(start, found.size());
        if (inside.stream().noneMatch(Found::isExport)) {
            inside.clear();
            skip(file, name, name + " is a zip that holds no export");
        }
    }

    private static FileKind kindOf(InputStream content) throws IOException {
        try (content) {
            return FileKind.of(content);
        }
    }

    private void add(String name, Path file, Optional<String> entry, long size, FileKind kind) {
        if (kind == FileKind.EXPORT) {
            found.add(new Found(name, file, entry, size, Optional.empty()));
        } else if (!isMacMetadata(name)) {
            String advice = kind == FileKind.SQLITE || kind == FileKind.ZIP ? ", which must be named by itself" : "";
            found.add(new Found(name, file, entry, 0, Optional.of(name + " is " + kind.description() + advice)));
        }
    }

    /** macOS puts these beside every file, and they hold nothing of the user's. */
    private static boolean isMacMetadata(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        return name.startsWith("._") || name.equals(".DS_Store");
    }

    private void skip(Path file, String name, String why) {
        found.add(new Found(name, file, Optional.empty(), 0, Optional.of(why)));
    }

    private static InputStream openEntry(Path file, String name) throws IOException {
        ZipFile zip = new ZipFile(file.toFile(), ZIP_NAMES);
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            zip.close();
            throw new NoSuchFileException(name);
        }
        return new FilterInputStream(zip.getInputStream(entry)) {
            @Override
            public void close() throws IOException {
                zip.close();
            }
        };
    }
}
