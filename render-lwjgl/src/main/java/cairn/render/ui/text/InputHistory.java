package cairn.render.ui.text;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UP;

import cairn.render.ui.KeyChord;
import cairn.render.ui.TextField;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;

/** Earlier lines, walked with Up and Down. The line being typed is kept, and is there again at the end. */
public final class InputHistory {
    private static final int MOST = 200;

    private final List<String> lines = new ArrayList<>();
    private int position;
    private String draft = "";

    public void add(String line) {
        lines.remove(line);
        lines.add(line);
        lines.subList(0, Math.max(0, lines.size() - MOST)).clear();
        position = lines.size();
    }

    /** Returns whether the key was one of the two. */
    public boolean key(KeyChord chord, TextField field) {
        if (chord.key() != GLFW_KEY_UP && chord.key() != GLFW_KEY_DOWN) {
            return false;
        }
        if (position == lines.size()) {
            draft = field.text();
        }
        position = Ints.constrainToRange(position + (chord.key() == GLFW_KEY_UP ? -1 : 1), 0, lines.size());
        field.setText(position == lines.size() ? draft : lines.get(position));
        return true;
    }
}
