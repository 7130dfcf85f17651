package cairn.tools.village;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.file.PrivateFiles;
import cairn.tools.command.Overwrites;
import cairn.tools.follow.FollowedSource;
import cairn.tools.home.Home;
import cairn.tools.home.MapLocation;
import cairn.tools.postgres.PostgresAddress;
import cairn.tools.upload.MapperAddress;
import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What one map follows, syncs with and uploads to. These are files in the home folder, and not part of the map: a copy of
 * a map must neither give away a token nor make its new owner's Cairn call a stranger's server.
 */
final class VillageSettings {
    private final Path folder;

    VillageSettings(Home home, MapLocation map) {
        String name = map.files().stream()
                .findFirst()
                .map(file -> Overwrites.real(file).toString())
                .orElse(map.toString());
        folder = home.folder().resolve("village").resolve(digest(name));
    }

    Optional<PostgresAddress> syncAddress() {
        return read("sync").map(PostgresAddress::parse);
    }

    void setSyncAddress(Optional<PostgresAddress> address) {
        write("sync", address.map(PostgresAddress::toString).orElse(""));
    }

    Optional<MapperAddress> uploadAddress() {
        return read("upload").map(MapperAddress::parse);
    }

    void setUploadAddress(Optional<MapperAddress> address) {
        write("upload", address.map(MapperAddress::withToken).orElse(""));
    }

    Path uploadLog(MapperAddress address) {
        return folder.resolve("uploaded-" + digest(address.withToken()));
    }

    /** Stored one a line: the path, then a tab and the database's name if there is one. */
    List<FollowedSource> followed() {
        return read("follow").stream()
                .flatMap(String::lines)
                .map(Splitter.on('\t').limit(2)::splitToList)
                .map(parts -> new FollowedSource(
                        Path.of(parts.get(0)), parts.stream().skip(1).findFirst()))
                .toList();
    }

    void setFollowed(List<FollowedSource> sources) {
        write(
                "follow",
                sources.stream()
                        .map(source -> source.path()
                                + source.database().map(name -> "\t" + name).orElse("") + "\n")
                        .collect(Collectors.joining()));
    }

    private Optional<String> read(String name) {
        Path file = folder.resolve(name);
        try {
            return Files.exists(file)
                    ? Optional.of(Files.readString(file)).filter(text -> !text.isBlank())
                    : Optional.empty();
        } catch (IOException e) {
            throw MapException.io("read", file, e);
        }
    }

    private void write(String name, String text) {
        if (!read(name).orElse("").equals(text)) {
            PrivateFiles.write(folder.resolve(name), text.getBytes(UTF_8));
        }
    }

    private static String digest(String text) {
        return Hashing.sha256().hashString(text, UTF_8).toString().substring(0, 16);
    }
}
