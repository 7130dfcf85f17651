package cairn.render.ui;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_0;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F1;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F25;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_0;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_DECIMAL;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SPACE;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_ALT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SUPER;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableBiMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** A key and the modifiers held with it, both as GLFW numbers them. A key is named for its place on a US keyboard. */
public record KeyChord(int key, int modifiers) {
    private static final ImmutableBiMap<Integer, String> MODIFIERS = ImmutableBiMap.of(
            GLFW_MOD_CONTROL, "Ctrl", GLFW_MOD_ALT, "Alt", GLFW_MOD_SHIFT, "Shift", GLFW_MOD_SUPER, "Super");
    private static final ImmutableBiMap<Integer, String> KEYS = keyNames();

    public KeyChord {
        modifiers &= GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SHIFT | GLFW_MOD_SUPER;
    }

    public static KeyChord of(int key) {
        return new KeyChord(key, 0);
    }

    /** Reads a chord as {@link #toString} writes it, such as "Ctrl+Tab", in any letter case. */
    public static Optional<KeyChord> parse(String text) {
        List<String> parts = Splitter.on('+').trimResults().splitToList(text);
        int modifiers = 0;
        for (String part : parts.subList(0, parts.size() - 1)) {
            Optional<Integer> modifier = named(MODIFIERS, part);
            if (modifier.isEmpty()) {
                return Optional.empty();
            }
            modifiers |= modifier.get();
        }
        int held = modifiers;
        return named(KEYS, parts.get(parts.size() - 1)).map(key -> new KeyChord(key, held));
    }

    /** False for a modifier on its own, and for the few keys that have no name. */
    public boolean isBindable() {
        return KEYS.containsKey(key);
    }

    public boolean hasShift() {
        return (modifiers & GLFW_MOD_SHIFT) != 0;
    }

    /** Ctrl, or Command on a Mac. Ctrl with Alt is how Windows reports AltGr, which types a character. */
    boolean isShortcut() {
        return (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0 && (modifiers & GLFW_MOD_ALT) == 0;
    }

    /** The number on the key, in the top row or on the keypad. Empty with a modifier. */
    public OptionalInt digit() {
        int digit = key - (key >= GLFW_KEY_KP_0 ? GLFW_KEY_KP_0 : GLFW_KEY_0);
        return modifiers == 0 && digit >= 0 && digit <= 9 ? OptionalInt.of(digit) : OptionalInt.empty();
    }

    public boolean isEnter() {
        return key == GLFW_KEY_ENTER || key == GLFW_KEY_KP_ENTER;
    }

    public boolean isFunctionKey() {
        return key >= GLFW_KEY_F1 && key <= GLFW_KEY_F25;
    }

    public boolean isEscape() {
        return key == GLFW_KEY_ESCAPE;
    }

    @Override
    public String toString() {
        String keyName = KEYS.getOrDefault(key, "?");
        if (modifiers == 0) {
            return keyName;
        }
        StringBuilder text = new StringBuilder();
        MODIFIERS.forEach((bit, name) -> text.append((modifiers & bit) == 0 ? "" : name + "+"));
        return text.append(keyName).toString();
    }

    private static Optional<Integer> named(Map<Integer, String> names, String wanted) {
        return names.entrySet().stream()
                .filter(entry -> entry.getValue().equalsIgnoreCase(wanted))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private static ImmutableBiMap<Integer, String> keyNames() {
        ImmutableBiMap.Builder<Integer, String> names = ImmutableBiMap.builder();
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789',-./;=[\\]`".chars().forEach(c -> names.put(c, Character.toString(c)));
        for (int key = GLFW_KEY_F1; key <= GLFW_KEY_F25; key++) {
            names.put(key, "F" + (key - GLFW_KEY_F1 + 1));
        }
        nameRun(names, GLFW_KEY_SPACE, "Space");
        nameRun(names, GLFW_KEY_ENTER, "Enter Tab Backspace Insert Delete Right Left Down Up PageUp PageDown Home End");
        nameRun(names, GLFW_KEY_KP_0, "Num0 Num1 Num2 Num3 Num4 Num5 Num6 Num7 Num8 Num9");
        nameRun(names, GLFW_KEY_KP_DECIMAL, "NumPoint NumDivide NumTimes NumMinus NumPlus NumEnter");
        return names.buildOrThrow();
    }

    /** Names keys whose codes follow one another. */
    private static void nameRun(ImmutableBiMap.Builder<Integer, String> names, int firstKey, String run) {
        int key = firstKey;
        for (String name : Splitter.on(' ').split(run)) {
            names.put(key++, name);
        }
    }
}
