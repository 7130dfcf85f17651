package cairn.mapfile.resource;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.file.PrivateFiles;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/** The files fetched from one server. They are named by a hash, so no resource's name ever becomes a path. */
record DownloadFolder(Path folder) implements ResourceSource {
    static DownloadFolder of(String server, Path downloads) {
        return new DownloadFolder(downloads.resolve(hash(server)));
    }

    @Override
    public Optional<byte[]> fetch(String name) throws IOException {
        try (InputStream in = Files.newInputStream(fileOf(name))) {
            return Optional.of(in.readNBytes(ResourceFile.MAX_BYTES + 1));
        } catch (NoSuchFileException absent) {
            return Optional.empty();
        }
    }

    void keep(String name, byte[] bytes) {
        try {
            PrivateFiles.write(fileOf(name), bytes);
        } catch (MapException unwritable) {
            // The caller has the file all the same, and it can be fetched again.
        }
    }

    private Path fileOf(String name) {
        return folder.resolve(hash(name) + ".res");
    }

    private static String hash(String text) {
        return Hashing.sha256().hashString(text, UTF_8).toString();
    }
}
