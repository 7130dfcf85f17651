package cairn.render.settings;

import cairn.mapfile.palette.OverlayTag;
import cairn.render.ui.Box;
import cairn.render.ui.WindowStack;
import com.google.common.base.Splitter;
import com.google.common.collect.Sets;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * The player's settings, held in memory for the UI thread and saved in the background as they change. A value that makes
 * no sense reads as its default and costs no other.
 */
public final class Settings implements WindowStack.Places, AutoCloseable {
    public static final double SMALLEST_SCALE = 0.75;
    public static final double LARGEST_SCALE = 3;

    private final JsonObject values;
    private final @Nullable SettingsFile file;
    private final Queue<String> problems;
    private Set<OverlayTag> overlays;

    private Settings(JsonObject values, @Nullable SettingsFile file, Queue<String> problems) {
        this.values = values;
        this.file = file;
        this.problems = problems;
        overlays = readOverlays();
    }

    /** Reads the file, which need not exist. Trouble with it is never thrown: see {@link #nextProblem}. */
    public static Settings load(Path path, Executor writer) {
        Queue<String> problems = new ConcurrentLinkedQueue<>();
        SettingsFile file = new SettingsFile(path, writer, problems::add);
        return new Settings(file.read(), file, problems);
    }

    public static Settings inMemory() {
        return new Settings(new JsonObject(), null, new ConcurrentLinkedQueue<>());
    }

    /** Something that went wrong with the file, and that the player has not been told yet. */
    public Optional<String> nextProblem() {
        return Optional.ofNullable(problems.poll());
    }

    /** From 0 to 1. */
    public double volume() {
        return number("volume", 0.8, 0, 1);
    }

    public void setVolume(double volume) {
        putNumber("volume", volume);
    }

    /** How large the panels are, on top of the screen's own scale. */
    public double scale() {
        return number("scale", 1, SMALLEST_SCALE, LARGEST_SCALE);
    }

    public void setScale(double scale) {
        putNumber("scale", scale);
    }

    public boolean shows(Layer layer) {
        return isOn(layer.settingName());
    }

    public void toggle(Layer layer) {
        setOn(layer.settingName(), !shows(layer));
    }

    /** The kinds of overlay that the layers now shown are made of. */
    public Set<OverlayTag> overlays() {
        return overlays;
    }

    private Set<OverlayTag> readOverlays() {
        Set<OverlayTag> shown = EnumSet.noneOf(OverlayTag.class);
        for (Layer layer : Layer.values()) {
            if (shows(layer)) {
                shown.addAll(layer.overlays());
            }
        }
        return Sets.immutableEnumSet(shown);
    }

    @Override
    public Optional<Box> place(String window) {
        List<Float> numbers = Splitter.on(' ')
                .splitToStream(text(placeName(window), ""))
                .map(Ints::tryParse)
                .filter(Objects::nonNull)
                .map(Integer::floatValue)
                .toList();
        return numbers.size() == 4
                ? Optional.of(new Box(numbers.get(0), numbers.get(1), numbers.get(2), numbers.get(3)))
                : Optional.empty();
    }

    @Override
    public void putPlace(String window, Box place) {
        put(
                placeName(window),
                String.format(Locale.ROOT, "%.0f %.0f %.0f %.0f", place.x(), place.y(), place.width(), place.height()));
    }

    /** Sends every window back to where it first opened. */
    public void forgetPlaces() {
        forget(placeName(""));
    }

    public String text(String name, String fallback) {
        JsonElement value = values.get(name);
        return value != null && value.isJsonPrimitive() ? value.getAsString() : fallback;
    }

    public void put(String name, String value) {
        set(name, new JsonPrimitive(value));
    }

    /** Keeps two decimals. */
    public void putNumber(String name, double value) {
        set(name, new JsonPrimitive(Math.round(value * 100) / 100.0));
    }

    /** Empty unless the setting is a list. Items that are not text read as empty strings. */
    public List<String> list(String name) {
        JsonElement value = values.get(name);
        return value == null || !value.isJsonArray()
                ? List.of()
                : value.getAsJsonArray().asList().stream()
                        .map(item -> item.isJsonPrimitive() ? item.getAsString() : "")
                        .toList();
    }

    public void putList(String name, List<String> items) {
        JsonArray array = new JsonArray();
        items.forEach(array::add);
        set(name, array);
    }

    /** True unless the player has switched it off. */
    public boolean isOn(String name) {
        return !text(name, "true").equalsIgnoreCase("false");
    }

    public void setOn(String name, boolean on) {
        set(name, new JsonPrimitive(on));
    }

    /** Forgets every setting whose name starts with the prefix. */
    void forget(String prefix) {
        List.copyOf(values.keySet()).stream()
                .filter(name -> name.startsWith(prefix))
                .forEach(name -> set(name, JsonNull.INSTANCE));
    }

    /** Waits until everything is saved. */
    @Override
    public void close() {
        if (file != null) {
            file.flush();
        }
    }

    /** The number, brought within its bounds, or the fallback if there is none. */
    public double number(String name, double fallback, double least, double most) {
        Double value = Doubles.tryParse(text(name, ""));
        return value == null || value.isNaN() ? fallback : Doubles.constrainToRange(value, least, most);
    }

    private void set(String name, JsonElement value) {
        if (!value.equals(values.get(name))) {
            values.add(name, value);
            overlays = readOverlays();
            if (file != null) {
                file.writeLater(name, value);
            }
        }
    }

    private static String placeName(String window) {
        return "window." + window.toLowerCase(Locale.ROOT);
    }
}
