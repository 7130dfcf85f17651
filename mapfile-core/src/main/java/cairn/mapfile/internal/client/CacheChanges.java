package cairn.mapfile.internal.client;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;
import static java.util.stream.Collectors.toSet;

import cairn.mapfile.fault.MapException;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Learns from the operating system which files of a cache directory changed, so that an idle cache costs nothing. */
final class CacheChanges implements RecordChanges {
    /** Some file systems round a file's time by this much. */
    private static final long FILE_TIME_SLACK_MILLIS = 2000;

    private final Path directory;
    private final WatchService watcher;
    private long completeUntil = System.currentTimeMillis();

    CacheChanges(Path directory) {
        this.directory = directory;
        try {
            watcher = directory.getFileSystem().newWatchService();
        } catch (IOException e) {
            throw MapException.io("watch", directory, e);
        }
        try {
            directory.register(watcher, ENTRY_CREATE, ENTRY_MODIFY);
        } catch (IOException e) {
            close();
            throw MapException.io("watch", directory, e);
        }
    }

    @Override
    public Set<String> await(Duration wait) throws InterruptedException {
        long started = System.currentTimeMillis();
        long deadline = System.nanoTime() + wait.toNanos();
        Set<Path> files = new HashSet<>();
        boolean eventsLost = false;
        for (long left = wait.toNanos(); left > 0; left = deadline - System.nanoTime()) {
            WatchKey key = watcher.poll(left, TimeUnit.NANOSECONDS);
            if (key == null) {
                break;
            }
            for (WatchEvent<?> event : key.pollEvents()) {
                if (event.context() instanceof Path name) {
                    files.add(directory.resolve(name));
                } else {
                    eventsLost = true;
                }
            }
            if (!key.reset()) {
                throw new MapException(directory + " is gone");
            }
        }
        if (eventsLost) {
            addFilesWrittenSince(completeUntil - FILE_TIME_SLACK_MILLIS, files);
        }
        completeUntil = started;
        return files.stream()
                .flatMap(file -> CacheDirectory.nameIn(file).stream())
                .collect(toSet());
    }

    private void addFilesWrittenSince(long time, Set<Path> files) {
        try (DirectoryStream<Path> recent =
                Files.newDirectoryStream(directory, file -> file.toFile().lastModified() >= time)) {
            recent.forEach(files::add);
        } catch (IOException e) {
            throw MapException.io("read", directory, e);
        } catch (DirectoryIteratorException e) {
            throw new MapException("cannot read " + directory + ": " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        try {
            watcher.close();
        } catch (IOException e) {
            // It only ever read.
        }
    }
}
