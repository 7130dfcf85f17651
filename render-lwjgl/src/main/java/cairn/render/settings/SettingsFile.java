package cairn.render.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.file.AtomicFile;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The settings on disk. Writes happen in the background, and lay only this process's changes over what the file holds by
 * then: the player, or a second window, may have changed it too.
 */
final class SettingsFile {
    private final Path file;
    private final Executor writer;
    private final Consumer<String> problems;
    private final Map<String, JsonElement> unsaved = new ConcurrentHashMap<>();
    private final AtomicBoolean flushAsked = new AtomicBoolean();
    private JsonObject lastRead = new JsonObject();
    private boolean failing;

    SettingsFile(Path file, Executor writer, Consumer<String> problems) {
        this.file = file.toAbsolutePath();
        this.writer = writer;
        this.problems = problems;
    }

    synchronized JsonObject read() {
        try {
            lastRead = parse();
        } catch (MapException e) {
            problems.accept(
                    "The settings in " + file + " cannot be read, so the defaults apply: " + e.getMessage() + ".");
        }
        return lastRead.deepCopy();
    }

    private JsonObject parse() {
        try {
            JsonElement parsed = JsonParser.parseString(Files.exists(file) ? Files.readString(file) : "");
            if (!parsed.isJsonObject() && !parsed.isJsonNull()) {
                throw new MapException("it is not a JSON object");
            }
            return parsed.isJsonNull() ? new JsonObject() : parsed.getAsJsonObject();
        } catch (CharacterCodingException e) {
            throw new MapException("it must be saved as UTF-8", e);
        } catch (IOException e) {
            throw MapException.io("read", file.getFileName(), e);
        } catch (JsonParseException e) {
            throw new MapException(mistake(e), e);
        }
    }

    /** Gson gives the place only inside its message, the rest of which is for programmers. */
    private static String mistake(JsonParseException failure) {
        String message = String.valueOf(failure.getMessage());
        Matcher place = Pattern.compile(" at (line \\d+)").matcher(message);
        return (place.find() ? place.group(1) : "it")
                + (message.contains("escape") ? " needs each \\ written as \\\\" : " is not JSON");
    }

    /** JSON's null forgets the setting. */
    void writeLater(String name, JsonElement value) {
        unsaved.put(name, value);
        if (flushAsked.compareAndSet(false, true)) {
            writer.execute(this::flush);
        }
    }

    synchronized void flush() {
        flushAsked.set(false);
        Map<String, JsonElement> changes = new TreeMap<>(unsaved);
        if (changes.isEmpty()) {
            return;
        }
        try {
            write(changes);
            changes.forEach(unsaved::remove);
            failing = false;
        } catch (IOException e) {
            fail(MapException.io("write", file, e));
        } catch (MapException e) {
            fail(e);
        }
    }

    private void fail(MapException e) {
        if (!failing) {
            problems.accept("The settings cannot be saved: " + e.getMessage() + ".");
        }
        failing = true;
    }

    private void write(Map<String, JsonElement> changes) throws IOException {
        Files.createDirectories(file.resolveSibling(""));
        try {
            lastRead = parse();
        } catch (MapException unreadable) {
            // It may be one comma away from everything that the player had set.
            Path aside = file.resolveSibling(file.getFileName() + ".broken");
            Files.move(file, aside, StandardCopyOption.REPLACE_EXISTING);
            problems.accept("The settings that could not be read are kept as " + aside + ".");
        }
        changes.forEach(lastRead::add);
        // Gson leaves out the nulls.
        String json = new GsonBuilder()
                .setPrettyPrinting()
                .disableHtmlEscaping()
                .create()
                .toJson(lastRead);
        try (AtomicFile replacement = AtomicFile.replacing(file)) {
            replacement.write((json + "\n").getBytes(UTF_8));
            replacement.commit();
        }
    }
}
