package cairn.tools.village;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.file.PrivateFiles;
import cairn.tools.command.GameTags;
import cairn.tools.command.Overwrites;
import cairn.tools.follow.FollowedSource;
import cairn.tools.home.Home;
import cairn.tools.home.MapLocation;
import cairn.tools.postgres.PostgresAddress;
import cairn.tools.upload.MapperAddress;
import com.google.common.base.Ascii;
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
    /** A server that a map can remember the address of. */
    enum Service {
        SYNC("Sync"),
        UPLOAD("Upload");

        final String title;

        Service(String title) {
            this.title = title;
        }

        /** Also the name of the address's file. */
        String command() {
            return Ascii.toLowerCase(title);
        }
    }

    private final Home home;
    private final Path folder;

    VillageSettings(Home home, MapLocation map) {
        this.home = home;
        String name = map.files().stream()
                .findFirst()
                .map(file -> Overwrites.real(file).toString())
                .orElse(map.toString());
        folder = home.folder().resolve("village").resolve(digest(name));
    }

    Optional<PostgresAddress> syncAddress() {
        return read(Service.SYNC.command()).map(PostgresAddress::parse);
    }

    void remember(PostgresAddress address, MapSnapshot map) {
        remember(Service.SYNC, address.toString(), map);
    }

    ImportOptions syncOptions(String foldKey) {
        return GameTags.addTo(ImportOptions.DEFAULT.withUpdate(true).withFoldKey(foldKey), List.of(), home);
    }

    Optional<MapperAddress> uploadAddress() {
        return read(Service.UPLOAD.command()).map(MapperAddress::parse);
    }

    void remember(MapperAddress address, MapSnapshot map) {
        remember(Service.UPLOAD, address.withToken(), map);
    }

    private void remember(Service service, String address, MapSnapshot map) {
        write(service.command(), address);
        write(mapIdFile(service), map.id() == 0 ? "" : Long.toString(map.id()));
    }

    void forget(Service service) {
        write(service.command(), "");
    }

    /** False if another map has taken the place of the one that the address was given for. It may lack that one's secrets. */
    boolean isFor(Service service, MapSnapshot map) {
        return read(mapIdFile(service)).map(Long.toString(map.id())::equals).orElse(true);
    }

    private static String mapIdFile(Service service) {
        return service.command() + "-map";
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
