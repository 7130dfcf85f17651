package cairn.tools.follow;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.ImportReport;
import cairn.mapfile.MapFile;
import cairn.mapfile.client.Sources;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.text.Counts;
import cairn.tools.command.GameTags;
import com.google.common.base.Joiner;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import com.google.common.hash.Hashing;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A folder that friends drop exports into, or one file that is replaced now and then. Each version of a file is imported
 * once, when it has stopped growing. The map notes which it has had, so a restart brings back nothing that was forgotten.
 */
final class Inbox {
    private static final long IMPORTED_SPACE = 0x496e_626f_78L;
    private static final int MOST_NAMED = 5;
    private static final Duration RETRY = Duration.ofMinutes(1);

    /** Hidden files and folders, and what browsers and file sharing programs call a file that they are still writing. */
    private static final Pattern PASSED_OVER =
            Pattern.compile("(?i)[.~].*|.*\\.(part|partial|crdownload|download|tmp)");

    private final Path path;
    private final Consumer<String> warnings;
    private final Map<Long, Long> retryAtNanos = new HashMap<>();

    Inbox(Path path, Consumer<String> warnings) {
        this.path = path;
        this.warnings = warnings;
    }

    List<ImportReport> importNext(MapFile map, ImportOptions options, Duration wait) throws InterruptedException {
        Map<Path, Long> waiting = new HashMap<>();
        files().forEach(file -> waiting.put(file, versionOf(file)));
        retryAtNanos.keySet().retainAll(Set.copyOf(waiting.values()));
        waiting.values()
                .removeIf(version ->
                        map.snapshot().toolData(IMPORTED_SPACE, version).isPresent() || isResting(version));
        Thread.sleep(wait.toMillis());

        List<ImportReport> reports = new ArrayList<>();
        List<String> skipped = new ArrayList<>();
        waiting.keySet().stream()
                .filter(file -> Long.valueOf(versionOf(file)).equals(waiting.get(file)))
                .sorted()
                .forEach(file -> importOne(map, file, options, skipped).ifPresent(reports::add));
        skipped.stream().limit(MOST_NAMED).forEach(warnings);
        if (skipped.size() > MOST_NAMED) {
            warnings.accept(
                    "skipped for now: " + Counts.plain(skipped.size() - MOST_NAMED, "more file") + " in " + path);
        }
        return reports;
    }

    private boolean isResting(long version) {
        Long retryAt = retryAtNanos.get(version);
        return retryAt != null && System.nanoTime() - retryAt < 0;
    }

    private Optional<ImportReport> importOne(MapFile map, Path file, ImportOptions options, List<String> skipped) {
        long version = versionOf(file);
        try {
            ImportReport report = map.importFrom(Sources.at(file), GameTags.addTo(namedAfter(file, options)));
            map.putToolData(IMPORTED_SPACE, Map.of(version, new byte[1]));
            return Optional.of(report);
        } catch (MapException e) {
            if (retryAtNanos.put(version, System.nanoTime() + RETRY.toNanos()) == null) {
                skipped.add("skipped for now: " + e.getMessage());
            }
            return Optional.empty();
        }
    }

    /** Friends' files often have one name, and their folders then tell them apart. */
    private ImportOptions namedAfter(Path file, ImportOptions options) {
        Path within = path.relativize(file);
        return within.getNameCount() > 1 ? options.withSourceName(Joiner.on('/').join(within)) : options;
    }

    /** A subfolder that cannot be listed holds up no other. */
    private List<Path> files() {
        Iterable<Path> all = Traverser.<Path>forTree(this::entriesOf).breadthFirst(path);
        return Streams.stream(all).filter(Files::isRegularFile).toList();
    }

    private List<Path> entriesOf(Path folder) {
        boolean enters = folder.equals(path) || !Files.isSymbolicLink(folder);
        String[] names = enters ? folder.toFile().list() : null;
        if (names == null && folder.equals(path) && Files.isDirectory(path)) {
            throw new MapException("cannot list the folder " + path);
        }
        return names == null
                ? List.of()
                : Stream.of(names)
                        .filter(name -> !PASSED_OVER.matcher(name).matches())
                        .map(folder::resolve)
                        .toList();
    }

    /** A Cairn map that is open keeps its newest changes in a file beside it. */
    private static long versionOf(Path path) {
        File file = path.toFile();
        return Hashing.murmur3_128()
                .newHasher()
                .putString(path.toString(), UTF_8)
                .putLong(file.length())
                .putLong(file.lastModified())
                .putLong(new File(path + "-wal").length())
                .hash()
                .asLong();
    }
}
