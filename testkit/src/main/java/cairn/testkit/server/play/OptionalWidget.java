package cairn.testkit.server.play;

import cairn.testkit.server.feed.RemoteUi;
import java.util.OptionalInt;
import java.util.function.IntSupplier;

/** A widget that exists only while some condition holds. */
final class OptionalWidget {
    private final RemoteUi ui;
    private final IntSupplier create;
    private OptionalInt id = OptionalInt.empty();

    OptionalWidget(RemoteUi ui, IntSupplier create) {
        this.ui = ui;
        this.create = create;
    }

    OptionalInt id() {
        return id;
    }

    void setShown(boolean shown) {
        if (shown != id.isPresent()) {
            id.ifPresent(ui::destroy);
            id = shown ? OptionalInt.of(create.getAsInt()) : OptionalInt.empty();
        }
    }
}
