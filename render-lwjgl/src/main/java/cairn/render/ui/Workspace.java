package cairn.render.ui;

/** The state and services that all panels share. */
public record Workspace(
        InputRouter router, WindowStack windows, Menu menu, UiTasks tasks, Clipboard clipboard, Notifier notifier) {
    public TextField field(String hint) {
        return TextField.plain(clipboard, hint);
    }

    /** Opens a window, ready to be typed into. */
    public void open(Pane pane, TextField first) {
        windows.show(pane);
        router.focus(first);
    }

    /** Closes a window that is open, and opens one that is not. */
    public void toggle(Pane pane, TextField first) {
        if (windows.isOpen(pane)) {
            close(pane);
        } else {
            open(pane, first);
        }
    }

    /** Closes a window. The keyboard goes back to the game at once, not on the next frame. */
    public void close(Pane pane) {
        windows.close(pane);
        router.focus(null);
    }
}
