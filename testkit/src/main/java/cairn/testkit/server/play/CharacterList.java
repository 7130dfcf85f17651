package cairn.testkit.server.play;

import cairn.mapfile.internal.binary.Tto;
import cairn.testkit.server.feed.RemoteUi;
import java.util.List;
import java.util.function.Consumer;

/** The screen before play, built as the live server builds it. */
public final class CharacterList {
    private static final Tto VISIBLE_ROWS = Tto.of(3);

    private CharacterList() {}

    /** The list is destroyed only after {@code onChoice} has built the game screen. */
    public static void show(RemoteUi ui, List<String> characters, Consumer<String> onChoice) {
        int page = ui.create("ccnt", RemoteUi.ROOT, RemoteUi.CORNER, new Tto.Coord(800, 600));
        ui.tell(page, "tabfocus", Tto.of(1));
        ui.tell(RemoteUi.ROOT, "focus", Tto.of(page));
        ui.create("img", page, RemoteUi.CORNER, Tto.of(ui.idOf("gfx/ccscr")));
        int list = ui.create("charlist", page, new Tto.Coord(20, 175), VISIBLE_ROWS);
        int portrait = ui.create("av", page, new Tto.Coord(526, 135), Tto.NIL, new Tto.Coord(210, 372), Tto.of("cc"));
        ui.tell(list, "biggu", Tto.of(portrait));
        characters.forEach(name -> ui.tell(list, "add", Tto.of(name)));
        int newCharacter = ui.create(
                "ibtn", page, new Tto.Coord(486, 514), Tto.of("gfx/hud/buttons/ncu"), Tto.of("gfx/hud/buttons/ncd"));
        ui.listen(newCharacter, "activate", unused -> ui.notice("The practice world makes no new characters.", true));
        ui.listen(list, "play", arguments -> {
            String name = arguments.get(0).asText();
            if (characters.contains(name)) {
                onChoice.accept(name);
                List.of(newCharacter, list, page).forEach(ui::destroy);
            } else {
                ui.notice("This account has no such character.", true);
            }
        });
    }
}
