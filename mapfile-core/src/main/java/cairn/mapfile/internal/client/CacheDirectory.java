package cairn.mapfile.internal.client;

import cairn.mapfile.Progress;
import cairn.mapfile.fault.MapException;
import com.google.common.collect.Iterators;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UTFDataFormatException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The official client's store, under one identity: a flat directory with a file for each name. A file is named by a
 * hash and a slot number, and opens with the identity and the name that it holds.
 *
 * <p>The client replaces files by renaming, so reading takes no lock and cannot hold the game up.
 */
public record CacheDirectory(Path directory, String identity) implements ClientStore {
    /** What current clients keep their maps under. */
    static final String MAP_IDENTITY = "http://game.havenandhearth.com/java/";

    private static final Pattern SLOT = Pattern.compile("[0-9a-f]{16}\\.[0-9]+");
    private static final int FILES_PER_BATCH = 4096;
    private static final int HEADER_BUFFER = 512;
    private static final Duration WRITE_TIME = Duration.ofMillis(40);

    private record Header(String identity, String name) {}

    private record DatabaseKey(String identity, String database) {}

    public static boolean isOne(Path directory) {
        try {
            return holdsSlots(directory);
        } catch (IOException e) {
            throw MapException.io("read", directory, e);
        }
    }

    static boolean holdsSlots(Path directory) throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            return files.anyMatch(CacheDirectory::isSlot);
        }
    }

    private static boolean isSlot(Path file) {
        return SLOT.matcher(String.valueOf(file.getFileName())).matches();
    }

    /** There is no catalogue, so this reads the head of every file. */
    public static List<StoredDatabase> databasesIn(Path directory, Progress progress) {
        Map<DatabaseKey, RecordCatalogue> catalogues = new ConcurrentHashMap<>();
        try (Stream<Path> toCount = Files.list(directory);
                Stream<Path> files = Files.list(directory)) {
            // Listed twice, since a cache can hold more names than a small heap does.
            double total = toCount.count();
            long done = 0;
            for (var batches = Iterators.partition(files.iterator(), FILES_PER_BATCH); batches.hasNext(); ) {
                List<Path> batch = batches.next();
                batch.parallelStream().filter(CacheDirectory::isSlot).forEach(file -> survey(file, catalogues));
                done += batch.size();
                progress.advance(Math.min(1, done / total));
            }
        } catch (IOException e) {
            throw MapException.io("read", directory, e);
        } catch (UncheckedIOException e) {
            throw new MapException("cannot read " + directory + ": " + e.getMessage(), e);
        }
        return catalogues.entrySet().stream()
                .map(entry -> {
                    String identity = entry.getKey().identity();
                    return new StoredDatabase(
                            directory,
                            entry.getKey().database(),
                            identity.equals(MAP_IDENTITY) ? Optional.empty() : Optional.of(identity),
                            entry.getValue(),
                            () -> new CacheDirectory(directory, identity));
                })
                .toList();
    }

    private static void survey(Path file, Map<DatabaseKey, RecordCatalogue> catalogues) {
        try (DataInputStream in = open(file)) {
            Header header = readHeader(in).orElse(null);
            RecordName name =
                    header == null ? null : RecordName.parse(header.name()).orElse(null);
            if (header != null && name != null) {
                RecordCatalogue catalogue = catalogues.computeIfAbsent(
                        new DatabaseKey(header.identity(), name.database()), key -> new RecordCatalogue());
                catalogue.add(name, () -> in.readNBytes(RecordCatalogue.GRID_INFO_BYTES));
            }
        } catch (IOException beingReplaced) {
            // If the database needs this record it asks for it by name, tries again, and counts the loss.
        }
    }

    /** The name that a file holds. Empty if it is no slot, a free one, or being replaced. */
    static Optional<String> nameIn(Path file) {
        if (!isSlot(file)) {
            return Optional.empty();
        }
        try (DataInputStream in = open(file)) {
            return readHeader(in).map(Header::name);
        } catch (IOException beingReplaced) {
            return Optional.empty();
        }
    }

    @Override
    public Optional<byte[]> read(String name) throws IOException {
        Header wanted = new Header(identity, name);
        String stem = stemOf(identity, name);
        for (int slot = 0; ; slot++) {
            Path file = directory.resolve(stem + "." + slot);
            try (DataInputStream in = open(file)) {
                if (readHeader(in).filter(wanted::equals).isPresent()) {
                    return Optional.of(readPayload(in));
                }
            } catch (NoSuchFileException lastSlot) {
                return Optional.empty();
            }
        }
    }

    @Override
    public void awaitWriter() {
        Uninterruptibles.sleepUninterruptibly(WRITE_TIME);
    }

    private static String stemOf(String identity, String name) {
        long hash = (identity + name).chars().asLongStream().reduce(0, (sum, unit) -> 31 * sum + unit);
        return HexFormat.of().toHexDigits(hash);
    }

    private static DataInputStream open(Path file) throws IOException {
        return new DataInputStream(new BufferedInputStream(Files.newInputStream(file), HEADER_BUFFER));
    }

    /** Empty for a free slot. */
    private static Optional<Header> readHeader(DataInputStream in) throws IOException {
        try {
            return in.read() == 1 ? Optional.of(new Header(in.readUTF(), in.readUTF())) : Optional.empty();
        } catch (EOFException | UTFDataFormatException free) {
            return Optional.empty();
        }
    }

    private static byte[] readPayload(InputStream in) throws IOException {
        int length = in.available(); // For a file, all that is left of it.
        if (length > MAX_RECORD_BYTES) {
            throw ClientStore.tooLarge();
        }
        return in.readNBytes(length);
    }
}
