package cairn.session;

import cairn.mapfile.MapFile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.internal.file.PrivateFiles;
import cairn.mapfile.resource.ResourceFile;
import cairn.mapfile.resource.Resources;
import cairn.session.internal.recording.MapProvider;
import com.google.common.io.Closer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The maps of one server: one for each world, and one more for each name given with {@code chrmap}. Characters that
 * name the same map get the same {@link MapFile}. Any thread may call it, and it blocks on the disk.
 */
public final class MapLibrary implements AutoCloseable {
    /** Says where maps live. */
    @FunctionalInterface
    public interface Opener {
        /**
         * Opens or creates a map, which the library will close.
         *
         * @param chrmap empty for the map that the world's characters share
         */
        MapFile open(String genus, String chrmap);
    }

    private record Name(String genus, String chrmap) {}

    private final Opener opener;
    private final Predicate<String> norepl;
    private final Function<ResourceRef, Optional<String>> tooltips;
    private final Resources resources;
    private final @Nullable Path choicesFile;
    private final Properties choices = new Properties();
    private final Map<Name, MapFile> open = new HashMap<>();

    public MapLibrary(Opener opener) {
        this(opener, tileset -> false, icon -> Optional.empty(), Resources.none(), null);
    }

    private MapLibrary(
            Opener opener,
            Predicate<String> norepl,
            Function<ResourceRef, Optional<String>> tooltips,
            Resources resources,
            @Nullable Path choicesFile) {
        this.resources = resources;
        this.opener = opener;
        this.norepl = norepl;
        this.tooltips = tooltips;
        this.choicesFile = choicesFile;
    }

    public static MapLibrary inMemory() {
        return new MapLibrary((genus, chrmap) -> MapFile.inMemory());
    }

    /**
     * A new library that goes by the game's resources, where it finds them: for temporary cover, the names of markers
     * and objects, footprints and cliffs.
     */
    public MapLibrary withResources(Resources found) {
        return new MapLibrary(
                opener, found::isNorepl, icon -> found.load(icon).flatMap(ResourceFile::tooltip), found, choicesFile);
    }

    /**
     * A new library that records with what two functions say, both of which may block.
     *
     * @param norepl the tilesets that must not replace mapped ground
     * @param tooltips names a server marker that comes without a name, by its icon
     */
    MapLibrary withResources(Predicate<String> norepl, Function<ResourceRef, Optional<String>> tooltips) {
        return new MapLibrary(opener, norepl, tooltips, resources, choicesFile);
    }

    /** A new library that keeps each character's {@code chrmap} name in a file, for later logins. */
    public MapLibrary rememberingChoicesIn(Path file) {
        return new MapLibrary(opener, norepl, tooltips, resources, file);
    }

    @Override
    public synchronized void close() {
        // One map that fails to close must not keep the others open.
        try (Closer closer = Closer.create()) {
            open.values().forEach(map -> closer.register(map::close));
            open.clear();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Resources resources() {
        return resources;
    }

    MapProvider provider() {
        return new MapProvider() {
            @Override
            public MapFile mapOf(String genus, String character) {
                return chosenMap(genus, character);
            }

            @Override
            public MapFile choose(String genus, String character, String chrmap) {
                return chooseMap(genus, character, chrmap);
            }

            @Override
            public boolean isNorepl(String tileset) {
                return norepl.test(tileset);
            }

            @Override
            public String nameOf(ResourceRef icon) {
                return tooltips.apply(icon).orElseGet(() -> ResourceRef.lastPart(icon.name()));
            }
        };
    }

    private synchronized MapFile chosenMap(String genus, String character) {
        loadChoices();
        return named(new Name(genus, choices.getProperty(keyOf(genus, character), "")));
    }

    private synchronized MapFile chooseMap(String genus, String character, String chrmap) {
        MapFile map = named(new Name(genus, chrmap));
        loadChoices();
        choices.setProperty(keyOf(genus, character), chrmap);
        saveChoices();
        return map;
    }

    private MapFile named(Name name) {
        return open.computeIfAbsent(name, unused -> {
            MapFile map = opener.open(name.genus(), name.chrmap());
            try {
                map.claimGenus(name.genus());
                return map;
            } catch (RuntimeException e) {
                map.close();
                throw e;
            }
        });
    }

    private void loadChoices() {
        if (choicesFile != null && Files.exists(choicesFile)) {
            try (InputStream in = Files.newInputStream(choicesFile)) {
                choices.load(in);
            } catch (IOException e) {
                throw MapException.io("read", choicesFile, e);
            } catch (IllegalArgumentException e) {
                throw new MapException(choicesFile + " is damaged: mend it, or delete it", e);
            }
        }
    }

    private void saveChoices() {
        if (choicesFile != null) {
            var bytes = new ByteArrayOutputStream();
            try {
                choices.store(bytes, "world/character = the name of its own map");
            } catch (IOException e) {
                throw MapException.io("write", choicesFile, e);
            }
            PrivateFiles.write(choicesFile, bytes.toByteArray());
        }
    }

    private static String keyOf(String genus, String character) {
        return genus + "/" + character;
    }
}
