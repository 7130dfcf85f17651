package cairn.testkit.server.play;

import cairn.mapfile.internal.binary.Tto;
import cairn.testkit.server.feed.RemoteUi;
import cairn.testkit.server.rules.PlayerCharacter;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** One session's kin list. Every character is every other's kin, and joins the list when first seen or heard. */
final class KinWidget {
    private static final int COLOUR_GROUPS = 8;
    private static final Tto SEEN = Tto.of(1);

    private record Listing(String name, boolean online) {
        static Listing of(PlayerCharacter kin) {
            return new Listing(kin.knownAs(), kin.body().isPresent());
        }
    }

    private final PlayerCharacter self;
    private final RemoteUi ui;
    private final int widget;
    private final Map<PlayerCharacter, Listing> listed = new LinkedHashMap<>();
    private String ownName;

    KinWidget(PlayerCharacter self, RemoteUi ui, int gameWidget, Consumer<PlayerCharacter> invite) {
        this.self = self;
        this.ui = ui;
        widget = ui.create("buddy", gameWidget, Tto.of("buddy"));
        ownName = self.knownAs();
        ui.tell(widget, "pname", Tto.of(ownName));
        ui.listen(
                widget,
                "inv",
                arguments -> listed.keySet().stream()
                        .filter(kin -> kin.body().kinId() == arguments.get(0).asInt())
                        .forEach(invite));
    }

    /** Lists a character if need be, and returns its kin id, which is nil for oneself. */
    @CanIgnoreReturnValue
    Tto introduce(PlayerCharacter kin) {
        if (kin == self) {
            return Tto.NIL;
        }
        if (listed.putIfAbsent(kin, Listing.of(kin)) == null) {
            describe("add", kin);
        }
        return Tto.of(kin.body().kinId());
    }

    void update() {
        if (!ownName.equals(self.knownAs())) {
            ownName = self.knownAs();
            ui.tell(widget, "pname", Tto.of(ownName));
        }
        listed.replaceAll((kin, before) -> {
            Listing now = Listing.of(kin);
            if (!now.name().equals(before.name())) {
                describe("upd", kin);
            } else if (now.online() != before.online()) {
                ui.tell(widget, "chst", Tto.of(kin.body().kinId()), Tto.of(now.online() ? 1 : 0));
            }
            return now;
        });
    }

    private void describe(String message, PlayerCharacter kin) {
        int id = kin.body().kinId();
        Tto online = Tto.of(kin.body().isPresent() ? 1 : 0);
        ui.tell(widget, message, Tto.of(id), Tto.of(kin.knownAs()), online, Tto.of(id % COLOUR_GROUPS), SEEN);
    }
}
