package cairn.tools.command;

import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import java.io.PrintWriter;

/** One line on a terminal, redrawn in place and wiped when it is done. */
final class ProgressBar {
    private static final int WIDTH = 30;

    private final String label;
    private final PrintWriter terminal;
    private int percent = -1;
    private int drawnLength;

    ProgressBar(String label, PrintWriter terminal) {
        this.label = label;
        this.terminal = terminal;
    }

    /** Java cannot tell of standard error alone, so the launcher says where it can. */
    @SuppressWarnings("SystemConsoleNull") // Only Java 22 to 24 give a console where there is no terminal.
    static boolean hasTerminal() {
        String told = System.getProperty("cairn.terminal");
        return told == null ? System.console() != null : Boolean.parseBoolean(told);
    }

    synchronized void show(double fraction) {
        int now = Ints.constrainToRange((int) (100 * fraction), 0, 100);
        if (now != percent) {
            percent = now;
            String line = label + " [" + Strings.padEnd("#".repeat(WIDTH * now / 100), WIDTH, '-') + "] " + now + "%";
            draw(Strings.padEnd(line, drawnLength, ' '));
            drawnLength = Math.max(drawnLength, line.length());
        }
    }

    synchronized void clear() {
        if (drawnLength > 0) {
            draw(" ".repeat(drawnLength + "^C".length()) + "\r");
            drawnLength = 0;
        }
    }

    private void draw(String line) {
        terminal.print("\r" + line);
        terminal.flush();
    }
}
