package cairn.app.addon;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.file.Bundled;
import cairn.tools.cli.Failure;
import com.google.common.base.CharMatcher;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * An addon's Lua source.
 *
 * @param name the file's, less {@code .lua}
 */
record AddonFile(String name, String source) {
    private static final String BUNDLED = "squad";
    private static final String SUFFIX = ".lua";
    private static final int MOST_BYTES = 1 << 20;

    /** The bundled addon and then the folder's, by name. A file with the bundled one's name replaces it. Blocks. */
    static List<AddonFile> findAll(Path folder, Consumer<String> problems) {
        Map<String, AddonFile> found = new LinkedHashMap<>();
        found.put(BUNDLED, new AddonFile(BUNDLED, Bundled.text(AddonFile.class, BUNDLED + SUFFIX)));
        for (Path file : filesIn(folder, problems)) {
            try {
                AddonFile addon = read(file);
                found.put(addon.name(), addon);
            } catch (IOException e) {
                problems.accept(Failure.describe(MapException.io("load the addon", file, e)));
            }
        }
        return List.copyOf(found.values());
    }

    String fileName() {
        return name + SUFFIX;
    }

    private static List<Path> filesIn(Path folder, Consumer<String> problems) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> MoreFiles.getFileExtension(file).equalsIgnoreCase("lua"))
                    .filter(file ->
                            !MoreFiles.getNameWithoutExtension(file).startsWith(".") && Files.isRegularFile(file))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            problems.accept(Failure.describe(MapException.io("read", folder, e)));
            return List.of();
        }
    }

    private static AddonFile read(Path file) throws IOException {
        if (Files.size(file) > MOST_BYTES) {
            throw new IOException("it is larger than " + (MOST_BYTES >> 20) + " MB");
        }
        try {
            String source = CharMatcher.is('\ufeff').trimLeadingFrom(Files.readString(file));
            return new AddonFile(MoreFiles.getNameWithoutExtension(file), source);
        } catch (CharacterCodingException e) {
            throw new IOException("it must be saved as UTF-8", e);
        }
    }
}
