package cairn.testkit.server.play;

import cairn.mapfile.internal.binary.Tto;
import cairn.testkit.server.feed.RemoteUi;
import cairn.testkit.server.rules.PlayerListener.Choice;
import java.util.List;
import java.util.OptionalInt;

/** The menu that answers a right click. A session has one at most. */
final class FlowerMenuWidget {
    private static final Tto AT_THE_LAST_CLICK = new Tto.Coord(-1, -1);

    private final RemoteUi ui;
    private OptionalInt open = OptionalInt.empty();

    FlowerMenuWidget(RemoteUi ui) {
        this.ui = ui;
    }

    boolean isOpen() {
        return open.isPresent();
    }

    void show(List<Choice> choices) {
        cancel();
        Tto[] labels = choices.stream().map(choice -> Tto.of(choice.label())).toArray(Tto[]::new);
        int widget = ui.create("sm", RemoteUi.ROOT, AT_THE_LAST_CLICK, labels);
        open = OptionalInt.of(widget);
        ui.listen(widget, "cl", arguments -> {
            int index = arguments.get(0).asInt();
            if (index < 0 || index >= choices.size()) {
                cancel();
            } else {
                end("act", Tto.of(index));
                choices.get(index).action().run();
            }
        });
    }

    void cancel() {
        end("cancel");
    }

    private void end(String message, Tto... arguments) {
        open.ifPresent(widget -> {
            ui.tell(widget, message, arguments);
            ui.destroy(widget);
        });
        open = OptionalInt.empty();
    }
}
