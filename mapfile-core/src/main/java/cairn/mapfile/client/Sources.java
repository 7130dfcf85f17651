package cairn.mapfile.client;

import static java.util.stream.Collectors.joining;

import cairn.mapfile.Progress;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.hmap.HmapFile;
import cairn.mapfile.internal.client.CacheDirectory;
import cairn.mapfile.internal.client.FileKind;
import cairn.mapfile.internal.client.ForkSqlite;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.source.MapSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Turns whatever a player points at into sources to import: a {@code .hmap} export, a folder of them, a client's cache
 * directory, a fork's SQLite file, or a client's folder that holds one of those two.
 *
 * <p>Every method blocks, for a large cache directory a long while, and throws {@link MapException} with what is wrong.
 */
public final class Sources {
    private Sources() {}

    /** Refuses a store that holds several maps, and lists their names. */
    public static List<MapSource> at(Path path) {
        return at(path, Optional.empty(), Progress.NONE);
    }

    /** As {@link #at(Path)}, taking the map of that {@linkplain ClientDatabase#databaseName name} from a store. */
    public static List<MapSource> at(Path path, String databaseName) {
        return at(path, Optional.of(databaseName), Progress.NONE);
    }

    /** As the other two, with a progress that follows, and can cancel, the search through a cache directory. */
    public static List<MapSource> at(Path path, Optional<String> databaseName, Progress progress) {
        return filesAt(path).stream()
                .map(file -> open(file, databaseName, progress))
                .toList();
    }

    /** The exports, or the one store, that a path stands for. */
    public static List<Path> filesAt(Path path) {
        if (!Files.isDirectory(path) || CacheDirectory.isOne(path)) {
            return List.of(path);
        }
        List<Path> exports = exportsIn(path);
        if (!exports.isEmpty()) {
            return exports;
        }
        List<Path> stores = ClientFolders.of(List.of(path)).stores();
        if (stores.size() == 1) {
            return stores;
        }
        throw new MapException(
                stores.isEmpty()
                        ? path + " holds no .hmap files, and is not a client's cache directory"
                        : path + " holds several stores; name one of them: " + stores);
    }

    /** The maps in a cache directory or a fork's SQLite file, the largest first. */
    public static List<ClientDatabase> databasesIn(Path store, Progress progress) {
        return ClientDatabase.inOrder(
                Files.isDirectory(store) ? CacheDirectory.databasesIn(store, progress) : ForkSqlite.databasesIn(store));
    }

    /** Whether the file opens as a {@code .hmap} does, whatever it is called. */
    public static boolean isExport(Path file) {
        return FileKind.of(file) == FileKind.EXPORT;
    }

    private static MapSource open(Path path, Optional<String> databaseName, Progress progress) {
        if (Files.isDirectory(path)) {
            return choose(path, databaseName, progress);
        }
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            return HmapFile.at(path); // A pipe, which can be read only once.
        }
        FileKind kind = FileKind.of(path);
        return switch (kind) {
            case EXPORT -> HmapFile.at(path);
            case SQLITE -> choose(path, databaseName, progress);
            default ->
                throw new MapException(
                        path + " is not a .hmap export or a client's database: it is " + kind.description());
        };
    }

    private static List<Path> exportsIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(Sources::isNamedAsExport).sorted().toList();
        } catch (IOException e) {
            throw MapException.io("read", folder, e);
        }
    }

    /** Archives made on macOS hold a "._" twin of every file, which is not one. */
    private static boolean isNamedAsExport(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.endsWith(".hmap") && !name.startsWith("._") && !Files.isDirectory(file);
    }

    static ClientDatabase choose(Path store, Optional<String> name, Progress progress) {
        List<ClientDatabase> all = databasesIn(store, progress);
        if (all.isEmpty()) {
            throw new MapException(store + " is a client's store, but holds no map");
        }
        List<ClientDatabase> matches =
                name.map(typed -> named(all, typed.strip())).orElse(all);
        if (matches.size() == 1) {
            return matches.get(0);
        }
        String problem = matches.isEmpty() ? " holds no map named " + name.orElse("") : " holds several maps";
        throw new MapException(store + problem + "; pick one with --name:"
                + all.stream()
                        .map(database -> "\n  " + database.databaseName() + " ("
                                + Counts.plain(database.gridCount(), "grid") + ")")
                        .collect(joining()));
    }

    /** The strictest reading of the name that matches anything. */
    private static List<ClientDatabase> named(List<ClientDatabase> all, String name) {
        return Stream.<Predicate<ClientDatabase>>of(
                        database -> database.databaseName().equals(name),
                        database -> database.databaseName().equalsIgnoreCase(name),
                        database -> database.plainName().equalsIgnoreCase(name))
                .map(matches -> all.stream().filter(matches).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }
}
