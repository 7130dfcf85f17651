package cairn.mapfile.client;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import cairn.mapfile.MapFile;
import cairn.mapfile.Progress;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.hmap.HmapFile;
import cairn.mapfile.internal.client.CacheDirectory;
import cairn.mapfile.internal.client.ExportFinder;
import cairn.mapfile.internal.client.ExportFinder.Found;
import cairn.mapfile.internal.client.FileKind;
import cairn.mapfile.internal.client.ForkSqlite;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.source.MapSource;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Streams;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Turns whatever a player points at into sources to import: a {@code .hmap} export, a folder or a zip of them, a Cairn
 * map, a client's cache directory, a fork's SQLite file, or a client's folder that holds one of those two.
 *
 * <p>A folder is read with its subfolders and zips. Each file in it becomes an {@linkplain MapSource#optional optional}
 * source, so that one which is broken, or is no export, is listed by the import and does not stop it.
 *
 * <p>Every method blocks, for a large cache directory a long while, and throws {@link MapException} with what is wrong.
 */
public final class Sources {
    private record Identity(Path file, Optional<String> entry) {
        static Identity of(Path file, Optional<String> entry) {
            return new Identity(ClientFolders.realPathOf(file), entry);
        }
    }

    private static final int MOST_LISTED = 10;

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
        return at(List.of(path), databaseName, progress);
    }

    /** The sources of several paths, each once however often it is named. */
    public static List<MapSource> at(List<Path> paths, Optional<String> databaseName, Progress progress) {
        Map<Identity, MapSource> sources = new LinkedHashMap<>();
        for (Path path : paths) {
            List<Found> found = exportsAt(path);
            found.forEach(each -> sources.putIfAbsent(Identity.of(each.file(), each.entry()), each));
            if (found.isEmpty()) {
                Path single = singleAt(path);
                sources.put(Identity.of(single, Optional.empty()), open(single, databaseName, progress));
            }
        }
        Multimaps.index(
                        sources.keySet(),
                        each -> requireNonNull(sources.get(each)).name())
                .asMap()
                .values()
                .stream()
                .filter(alike -> alike.size() > 1)
                .forEach(alike -> nameByPath(alike, sources));
        return List.copyOf(sources.values());
    }

    /** Friends' files often have one name, and would count as one source. Their folders tell them apart. */
    private static void nameByPath(Collection<Identity> alike, Map<Identity, MapSource> sources) {
        List<Path> files = alike.stream().map(Identity::file).toList();
        int shared = 0;
        while (allPassThroughOneFolder(files, shared)) {
            shared++;
        }
        for (Identity each : alike) {
            String name = Streams.concat(
                            Streams.stream(each.file()).skip(shared).map(Path::toString), each.entry().stream())
                    .collect(joining("/"));
            sources.computeIfPresent(each, (same, source) -> named(source, name));
        }
    }

    private static boolean allPassThroughOneFolder(List<Path> files, int depth) {
        return files.stream()
                .allMatch(file -> depth < file.getNameCount() - 1
                        && file.getName(depth).equals(files.get(0).getName(depth)));
    }

    private static MapSource named(MapSource source, String name) {
        if (source instanceof Found found) {
            return found.named(name);
        }
        if (source instanceof CairnMap map) {
            return map.named(name);
        }
        return source instanceof HmapFile file ? file.named(name) : source;
    }

    /** The files that importing a path would read: exports and zips, or one store. */
    public static List<Path> filesAt(Path path) {
        List<Found> found = exportsAt(path);
        return found.isEmpty()
                ? List.of(singleAt(path))
                : found.stream()
                        .filter(Found::isExport)
                        .map(Found::file)
                        .distinct()
                        .toList();
    }

    /** All that is in a folder or a zip. Empty for any other path, and for a folder that holds no export. */
    private static List<Found> exportsAt(Path path) {
        if (Files.isRegularFile(path) && FileKind.of(path) == FileKind.ZIP) {
            List<Found> entries = ExportFinder.inZip(path);
            if (entries.stream().noneMatch(Found::isExport)) {
                throw new MapException(entries.get(0).problem().orElseThrow());
            }
            return entries;
        }
        if (!Files.isDirectory(path) || CacheDirectory.isOne(path)) {
            return List.of();
        }
        List<Found> found = ExportFinder.inFolder(path);
        return found.stream().anyMatch(Found::isExport) ? found : List.of();
    }

    /** The path itself or, for a client's folder, the one store in it. */
    private static Path singleAt(Path path) {
        if (!Files.isDirectory(path) || CacheDirectory.isOne(path)) {
            return path;
        }
        List<Path> stores = ClientFolders.of(List.of(path)).stores();
        if (stores.size() == 1) {
            return stores.get(0);
        }
        if (stores.size() > 1) {
            throw new MapException(path + " holds several stores; name one of them: " + stores);
        }
        throw new MapException(path + " holds no .hmap files, and is not a client's cache directory"
                + ExportFinder.inFolder(path).stream()
                        .flatMap(file -> file.problem().stream())
                        .limit(MOST_LISTED)
                        .map(problem -> "\n  " + problem)
                        .collect(joining()));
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
            case SQLITE -> MapFile.isMap(path) ? CairnMap.at(path) : choose(path, databaseName, progress);
            default ->
                throw new MapException(
                        path + " is not a .hmap export or a client's database: it is " + kind.description());
        };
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
