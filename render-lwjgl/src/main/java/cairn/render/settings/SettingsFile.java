package cairn.render.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.file.AtomicFile;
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
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The settings on disk. Writes happen in the background, and of several that are waiting only the last is made. */
final class SettingsFile {
    private final Path file;
    private final Executor writer;
    private final Consumer<String> problems;
    private final AtomicReference<@Nullable JsonObject> unsaved = new AtomicReference<>();
    private boolean broken;
    private boolean failing;

    SettingsFile(Path file, Executor writer, Consumer<String> problems) {
        this.file = file.toAbsolutePath();
        this.writer = writer;
        this.problems = problems;
    }

    synchronized JsonObject read() {
        try {
            JsonElement parsed = JsonParser.parseString(Files.exists(file) ? Files.readString(file) : "");
            if (parsed.isJsonObject()) {
                return parsed.getAsJsonObject();
            }
            return parsed.isJsonNull() ? new JsonObject() : unreadable("it is not a JSON object");
        } catch (CharacterCodingException e) {
            return unreadable("it must be saved as UTF-8");
        } catch (IOException e) {
            return unreadable(MapException.io("read", file.getFileName(), e).getMessage());
        } catch (JsonParseException e) {
            return unreadable(mistake(e));
        }
    }

    /** Gson gives the place only inside its message, the rest of which is for programmers. */
    private static String mistake(JsonParseException failure) {
        String message = String.valueOf(failure.getMessage());
        Matcher place = Pattern.compile(" at (line \\d+)").matcher(message);
        return (place.find() ? place.group(1) : "it")
                + (message.contains("escape") ? " needs each \\ written as \\\\" : " is not JSON");
    }

    private JsonObject unreadable(String why) {
        broken = true;
        problems.accept("The settings in " + file + " cannot be read, so the defaults apply: " + why + ".");
        return new JsonObject();
    }

    void writeLater(JsonObject values) {
        if (unsaved.getAndSet(values) == null) {
            writer.execute(this::flush);
        }
    }

    synchronized void flush() {
        JsonObject values = unsaved.getAndSet(null);
        if (values == null) {
            return;
        }
        try {
            write(new GsonBuilder()
                            .setPrettyPrinting()
                            .disableHtmlEscaping()
                            .create()
                            .toJson(values) + "\n");
            failing = false;
        } catch (IOException | MapException e) {
            if (!failing) {
                problems.accept("The settings cannot be saved to " + file + ".");
            }
            failing = true;
        }
    }

    private void write(String json) throws IOException {
        Files.createDirectories(file.resolveSibling(""));
        if (broken && Files.exists(file)) {
            // It may be one comma away from everything that the player had set.
            Files.move(file, file.resolveSibling(file.getFileName() + ".broken"), StandardCopyOption.REPLACE_EXISTING);
        }
        broken = false;
        try (AtomicFile replacement = AtomicFile.replacing(file)) {
            replacement.write(json.getBytes(UTF_8));
            replacement.commit();
        }
    }
}
