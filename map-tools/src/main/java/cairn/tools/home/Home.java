package cairn.tools.home;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;

import cairn.mapfile.internal.file.PrivateFiles;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The folder that holds all of Cairn's files. Asking for a path creates nothing. */
public record Home(Path folder) {
    private static final String MAP_SUFFIX = ".cairn";
    private static final int LONGEST_LABEL = 60;

    /** Cairn's folder within this system's data folder. */
    public static Home ofSystem() {
        return ofSystem(System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
    }

    static Home ofSystem(String system, Path account, Map<String, String> environment) {
        if (system.startsWith("Windows")) {
            return new Home(variable(environment, "APPDATA", account.resolve("AppData/Roaming"))
                    .resolve("Cairn"));
        }
        Path user = variable(environment, "HOME", account);
        return new Home(
                system.startsWith("Mac")
                        ? user.resolve("Library/Application Support/Cairn")
                        : variable(environment, "XDG_DATA_HOME", user.resolve(".local/share"))
                                .resolve("cairn"));
    }

    private static Path variable(Map<String, String> environment, String name, Path otherwise) {
        Path value = Path.of(environment.getOrDefault(name, ""));
        return value.isAbsolute() ? value : otherwise;
    }

    /** The map of the last real world played, else {@code main}. */
    public Path defaultMap() {
        if (!Files.isRegularFile(lastPlayed())) {
            return mainMap();
        }
        try {
            Path map = folder.resolve(Files.readString(lastPlayed()).strip());
            return Files.isRegularFile(map) ? map : mainMap();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Makes a real world's map the default. Never to be called for the practice world. */
    public void rememberPlayed(Path map) {
        Path base = folder.toAbsolutePath().normalize();
        Path target = map.toAbsolutePath().normalize();
        String line = (target.startsWith(base) ? base.relativize(target) : target) + "\n";
        PrivateFiles.write(lastPlayed(), line.getBytes(UTF_8));
    }

    /** The maps in this folder, by name: those of real worlds, then those of practice worlds. */
    public List<Path> maps() {
        return Stream.of("maps", "practice")
                .map(folder::resolve)
                .filter(Files::isDirectory)
                .flatMap(kind -> mapsIn(kind).stream())
                .toList();
    }

    private static List<Path> mapsIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(MAP_SUFFIX) && Files.isRegularFile(file))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What {@code --map} calls one of the {@link #maps}. */
    public static String nameOf(Path map) {
        return MoreFiles.getNameWithoutExtension(map);
    }

    /** The map of that name, in any letter case. */
    public Optional<Path> mapNamed(String name) {
        return maps().stream()
                .filter(map -> nameOf(map).equalsIgnoreCase(name))
                .max(comparing(map -> nameOf(map).equals(name)));
    }

    /** Whether a world's genus is that of a practice world. */
    public static boolean isPractice(String genus) {
        return genus.startsWith("practice-");
    }

    public Path mainMap() {
        return newMap("main");
    }

    /** Where a map that the user names is made. */
    Path newMap(String name) {
        return folder.resolve("maps").resolve(name + MAP_SUFFIX);
    }

    /** The map of a real world; {@code chrmap} is empty for the one that all characters share. */
    public Path worldMap(String server, String genus, String chrmap) {
        return folder.resolve("maps").resolve(mapName(server.toLowerCase(Locale.ROOT), genus, chrmap));
    }

    /** The map of a practice world, in a folder apart from the real ones. */
    public Path practiceMap(String genus, String chrmap) {
        return folder.resolve("practice").resolve(mapName(genus, chrmap));
    }

    public Path settings() {
        return folder.resolve("settings.json");
    }

    public Path tokens() {
        return folder.resolve("tokens");
    }

    /** The certificate to trust for a server when no option names one. */
    public Path certificate(String host, int port) {
        return folder.resolve("certificates").resolve(host.replace(':', '-') + "-" + port + ".pem");
    }

    /** Which characters have a map of their own, on one server or in the practice worlds. */
    public Path mapChoices(String server) {
        return folder.resolve("chrmap").resolve(server.replace(':', '-') + ".properties");
    }

    public Path addons() {
        return folder.resolve("addons");
    }

    /** Where resources fetched from the game's server are kept. */
    public Path resources() {
        return folder.resolve("resources");
    }

    /** Where the viewer keeps the zoom cells of a map or an export, which it must not write to. */
    public Path viewedCells(String location) {
        return folder.resolve("cells")
                .resolve(Hashing.sha256().hashString(location, UTF_8).toString().substring(0, 16));
    }

    private Path lastPlayed() {
        return folder.resolve("last-map");
    }

    /** The parts come from servers, so the label keeps only harmless characters, and the hash tells them apart. */
    private static String mapName(String... parts) {
        String label = String.join(" ", parts).strip().replaceAll("[^A-Za-z0-9]+", "-");
        String hash =
                Hashing.sha256().hashString(String.join("\0", parts), UTF_8).toString();
        return label.substring(0, Math.min(label.length(), LONGEST_LABEL)) + "-" + hash.substring(0, 10) + MAP_SUFFIX;
    }
}
