package cairn.app.addon;

import cairn.app.addon.Sandbox.ApiFunction;
import cairn.render.ui.Notifier;
import com.google.common.base.Ascii;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One addon while it runs. Its first failure switches it off, keys and all, and the client goes on. */
final class Addon implements AutoCloseable {
    private final AddonFile file;
    private final OwnApi own;
    private final Notifier notifier;
    private @Nullable Sandbox sandbox;

    Addon(AddonFile file, OwnApi own, Notifier notifier) {
        this.file = file;
        this.own = own;
        this.notifier = notifier;
    }

    /** Runs its file, with the functions that all addons share and those of its {@link OwnApi}. */
    void start(Map<String, ApiFunction> shared) {
        Map<String, ApiFunction> api = new HashMap<>(shared);
        api.putAll(own.functions(this::tell));
        try {
            sandbox = new Sandbox(api);
            sandbox.start(file.fileName(), file.source());
        } catch (AddonException | LinkageError e) {
            switchOff(e);
        }
    }

    String describe() {
        return file.name() + (sandbox == null ? " (switched off)" : "");
    }

    boolean handles(String event) {
        return sandbox != null && sandbox.handles(event);
    }

    /** Returns whether the addon claimed the event. */
    @CanIgnoreReturnValue
    boolean tell(String event, Object... arguments) {
        own.beginEvent();
        try {
            return sandbox != null && sandbox.dispatch(event, arguments);
        } catch (AddonException e) {
            switchOff(e);
            return false;
        }
    }

    @Override
    public void close() {
        own.close();
        if (sandbox != null) {
            sandbox.close();
            sandbox = null;
        }
    }

    private void switchOff(Throwable cause) {
        close();
        notifier.warn("The addon " + file.name() + " is switched off until :reload: "
                + Ascii.truncate(String.valueOf(cause.getMessage()), 400, "..."));
    }
}
