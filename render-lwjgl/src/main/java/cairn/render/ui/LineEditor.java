package cairn.render.ui;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_A;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_BACKSPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_C;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DELETE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_END;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_HOME;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_V;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_X;

import cairn.mapfile.internal.text.Truncation;
import com.google.common.base.CharMatcher;

/** One line of text with a caret and a selection, and the keys that edit it. */
final class LineEditor {
    private static final int LONGEST = 1000;

    private final Clipboard clipboard;
    private final boolean secret;
    private String text = "";
    private int caret;
    private int anchor;

    /** A secret is never copied out. */
    LineEditor(Clipboard clipboard, boolean secret) {
        this.clipboard = clipboard;
        this.secret = secret;
    }

    String text() {
        return text;
    }

    int caret() {
        return caret;
    }

    int selectionStart() {
        return Math.min(caret, anchor);
    }

    int selectionEnd() {
        return Math.max(caret, anchor);
    }

    void selectAll() {
        anchor = 0;
        caret = text.length();
    }

    void moveTo(int index, boolean selecting) {
        caret = Truncation.cut(text, index).length();
        anchor = selecting ? anchor : caret;
    }

    /** Replaces the selection. */
    void insert(String typed) {
        String before = text.substring(0, selectionStart());
        String after = text.substring(selectionEnd());
        String added = Text.oneLine(Truncation.cut(typed, LONGEST - before.length() - after.length()));
        text = before + added + after;
        moveTo(before.length() + added.length(), false);
    }

    /** Returns whether the key is one that edits. */
    boolean key(KeyChord chord) {
        boolean selected = caret != anchor && !chord.hasShift();
        switch (chord.key()) {
            case GLFW_KEY_LEFT -> moveTo(selected ? selectionStart() : before(chord.isShortcut()), chord.hasShift());
            case GLFW_KEY_RIGHT -> moveTo(selected ? selectionEnd() : after(chord.isShortcut()), chord.hasShift());
            case GLFW_KEY_HOME -> moveTo(0, chord.hasShift());
            case GLFW_KEY_END -> moveTo(text.length(), chord.hasShift());
            case GLFW_KEY_BACKSPACE -> deleteTo(before(chord.isShortcut()));
            case GLFW_KEY_DELETE -> deleteTo(after(chord.isShortcut()));
            default -> {
                return chord.isShortcut() && shortcut(chord.key());
            }
        }
        return true;
    }

    private boolean shortcut(int key) {
        switch (key) {
            case GLFW_KEY_A -> selectAll();
            case GLFW_KEY_C -> copy();
            case GLFW_KEY_X -> {
                copy();
                insert("");
            }
            case GLFW_KEY_V -> insert(CharMatcher.anyOf("\r\n").trimFrom(clipboard.clipboard()));
            default -> {
                return false;
            }
        }
        return true;
    }

    private void copy() {
        if (!secret && caret != anchor) {
            clipboard.setClipboard(text.substring(selectionStart(), selectionEnd()));
        }
    }

    private void deleteTo(int index) {
        if (caret == anchor) {
            caret = index;
        }
        insert("");
    }

    private int before(boolean wholeWord) {
        if (wholeWord) {
            return text.substring(0, caret).stripTrailing().lastIndexOf(' ') + 1;
        }
        return caret == 0 ? 0 : text.offsetByCodePoints(caret, -1);
    }

    private int after(boolean wholeWord) {
        if (wholeWord) {
            int space = text.indexOf(' ', caret + 1);
            return space < 0 ? text.length() : space;
        }
        return caret == text.length() ? caret : text.offsetByCodePoints(caret, 1);
    }
}
