package cairn.app.screen;

import static java.util.Objects.requireNonNull;

import cairn.render.settings.Settings;
import cairn.render.ui.Box;
import cairn.render.ui.Clipboard;
import cairn.render.window.DisplayException;
import cairn.render.window.InputEvent;
import cairn.render.window.Window;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Where frames go and input comes from. That is a window or, for {@code --headless}, a frame that is never shown and
 * needs OpenGL only once something is drawn. All but {@link #wake} is for the main thread.
 */
public final class Display implements Clipboard, AutoCloseable {
    private static final String PLACE = "main";
    private static final Box FIRST_SIZE = new Box(0, 0, 1280, 720);
    private static final int LARGEST_SIDE = 8192;

    private final Settings settings;
    private final @Nullable Window shown;
    private final Semaphore wakeUps = new Semaphore(0);
    private @Nullable Window context;
    private @Nullable DisplayException noOpenGl;

    private Display(Settings settings, @Nullable Window shown) {
        this.settings = settings;
        this.shown = shown;
        this.context = shown;
    }

    /** Opens a window at the size that it last had. Throws {@link DisplayException} if there is no display. */
    public static Display window(Settings settings) {
        Box size = settings.place(PLACE)
                .filter(box -> Math.min(box.width(), box.height()) > 0)
                .filter(box -> Math.max(box.width(), box.height()) <= LARGEST_SIDE)
                .orElse(FIRST_SIZE);
        return new Display(settings, Window.open("Cairn", (int) size.width(), (int) size.height()));
    }

    public static Display headless() {
        return new Display(Settings.inMemory(), null);
    }

    public Settings settings() {
        return settings;
    }

    public boolean isHeadless() {
        return shown == null;
    }

    public boolean isMinimised() {
        return shown != null && shown.isMinimised();
    }

    public void requestAttention() {
        if (shown != null) {
            shown.requestAttention();
        }
    }

    public boolean shouldClose() {
        return shown != null && shown.shouldClose();
    }

    /** The input since the last call. With none, sleeps until there is some, {@link #wake} is called or time is up. */
    public List<InputEvent> events(Duration longestWait) {
        if (shown != null) {
            return shown.events(longestWait);
        }
        if (Uninterruptibles.tryAcquireUninterruptibly(wakeUps, longestWait)) {
            wakeUps.drainPermits();
        }
        return List.of();
    }

    /** Any thread may call it. */
    public void wake() {
        if (shown != null) {
            shown.wake();
        } else {
            wakeUps.release();
        }
    }

    /** Starts OpenGL if nothing has yet, and returns whether it is there. */
    public boolean tryOpenGl() {
        if (context == null && noOpenGl == null) {
            try {
                context = Window.headless(width(), height());
            } catch (DisplayException e) {
                noOpenGl = e;
            }
        }
        return context != null;
    }

    /** Whether OpenGL has been started. */
    boolean hasOpenGl() {
        return context != null;
    }

    /** Throws {@link DisplayException} if there is no OpenGL. */
    Window frame() {
        if (!tryOpenGl()) {
            throw requireNonNull(noOpenGl);
        }
        return requireNonNull(context);
    }

    int width() {
        return shown != null ? shown.width() : (int) FIRST_SIZE.width();
    }

    int height() {
        return shown != null ? shown.height() : (int) FIRST_SIZE.height();
    }

    float contentScale() {
        return shown != null ? shown.contentScale() : 1;
    }

    @Override
    public String clipboard() {
        return shown != null ? shown.clipboard() : "";
    }

    @Override
    public void setClipboard(String text) {
        if (shown != null) {
            shown.setClipboard(text);
        }
    }

    @Override
    public void close() {
        if (shown != null && !shown.isMinimised()) {
            Box size = new Box(0, 0, width() / contentScale(), height() / contentScale());
            if (!size.equals(settings.place(PLACE).orElse(FIRST_SIZE))) {
                settings.putPlace(PLACE, size);
            }
        }
        settings.close();
        if (context != null) {
            context.close();
        }
    }
}
