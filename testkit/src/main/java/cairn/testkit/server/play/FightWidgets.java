package cairn.testkit.server.play;

import cairn.mapfile.internal.binary.Tto;
import cairn.testkit.server.feed.RemoteUi;
import cairn.testkit.server.rules.Entity;
import cairn.testkit.server.rules.PlayerCharacter;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import java.util.Set;

/** The list of opponents, and the combat screen while it has any. */
final class FightWidgets {
    private static final Tto NONE = Tto.of(0);

    private final PlayerCharacter character;
    private final RemoteUi ui;
    private final int list;
    private final OptionalWidget combatScreen;
    private Set<Entity> shown = Set.of();

    FightWidgets(PlayerCharacter character, RemoteUi ui, int gameWidget) {
        this.character = character;
        this.ui = ui;
        list = ui.create("frv", gameWidget, Tto.of("fight"));
        combatScreen = new OptionalWidget(ui, () -> ui.create("fsess", gameWidget, Tto.of("fsess"), Tto.of(10)));
    }

    void update() {
        Set<Entity> now = character.opponents();
        if (now.equals(shown)) {
            return;
        }
        Sets.difference(shown, now).forEach(gone -> ui.tell(list, "del", gone.wireId()));
        Sets.difference(now, shown).forEach(come -> ui.tell(list, "new", come.wireId(), NONE, NONE, NONE));
        ui.tell(list, "cur", now.stream().findFirst().map(Entity::wireId).orElse(Tto.of(-1)));
        combatScreen.setShown(!now.isEmpty());
        shown = ImmutableSet.copyOf(now);
    }
}
