package cairn.mapfile.client;

import cairn.mapfile.internal.client.CacheDirectory;
import cairn.mapfile.internal.client.ClientStore;
import cairn.mapfile.internal.client.ForkSqlite;
import cairn.mapfile.resource.ResourceSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The places where the game's clients keep their stores. Methods that look in them block. */
public final class ClientFolders {
    private static final String GAME = "Haven and Hearth";
    private static final String PROTON_USER = "steamapps/compatdata/3051280/pfx/drive_c/users/steamuser";
    private static final List<String> STORES_IN_A_CLIENT =
            List.of("", "data", "map.sqlite", "data/map.sqlite", "savedata/map.sqlite", "client/savedata/map.sqlite");
    private static final List<String> RESOURCE_IDENTITIES = List.of(
            "http://game.havenandhearth.com/render/",
            "https://game.havenandhearth.com/res/",
            "urn:haven-cache:default");

    private final List<Path> folders;

    private ClientFolders(List<Path> folders) {
        this.folders = List.copyOf(folders);
    }

    /** The usual places on every system, Steam's included. */
    public static ClientFolders ofThisComputer() {
        return usual(System.getenv(), Path.of(System.getProperty("user.home")));
    }

    /** Folders that a player names: cache directories, or those that clients were unpacked into. */
    public static ClientFolders of(List<Path> folders) {
        return new ClientFolders(folders);
    }

    static ClientFolders usual(Map<String, String> environment, Path home) {
        List<Path> folders = new ArrayList<>();
        Optional.ofNullable(environment.get("APPDATA")).ifPresent(data -> folders.add(Path.of(data, GAME)));
        Optional.ofNullable(environment.get("LOCALAPPDATA"))
                .ifPresent(data -> folders.add(Path.of(data, "Brodgar.io")));
        folders.add(home.resolve("Library/Application Support").resolve(GAME));
        folders.add(home.resolve("Library/Application Support/Brodgar.io"));
        for (Path user : List.of(home, home.resolve(".var/app/com.valvesoftware.Steam"))) {
            folders.add(user.resolve(".haven"));
            Path windowsUser = user.resolve(".local/share/Steam").resolve(PROTON_USER);
            folders.add(windowsUser.resolve("AppData/Roaming").resolve(GAME));
            folders.add(windowsUser.resolve("AppData/Local/Brodgar.io"));
        }
        return new ClientFolders(folders);
    }

    /** The cache directories and SQLite files that exist, each once. {@link Sources#databasesIn} lists one's maps. */
    public List<Path> stores() {
        Set<Path> seen = new HashSet<>();
        return folders.stream()
                .flatMap(folder -> STORES_IN_A_CLIENT.stream().map(folder::resolve))
                .filter(Files::isReadable)
                .filter(place -> Files.isDirectory(place) ? CacheDirectory.isOne(place) : ForkSqlite.isOne(place))
                .filter(place -> seen.add(realPathOf(place)))
                .toList();
    }

    /** The resources that those clients have downloaded, read-only. */
    public List<ResourceSource> resources() {
        return stores().stream().flatMap(ClientFolders::resourcesOf).toList();
    }

    private static Stream<ResourceSource> resourcesOf(Path store) {
        if (Files.isDirectory(store)) {
            return RESOURCE_IDENTITIES.stream()
                    .map(identity -> name -> new CacheDirectory(store, identity).read("res/" + name));
        }
        return Stream.of(store.resolveSibling("rescache.sqlite"))
                .filter(Files::isReadable)
                .map(file -> name -> {
                    try (ClientStore resources = ForkSqlite.open(file)) {
                        return resources.read("res/" + name);
                    }
                });
    }

    static Path realPathOf(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException justRemoved) {
            return path;
        }
    }
}
