package cairn.render.ui.symbol;

import cairn.render.ui.Theme;
import cairn.session.scene.SceneCharacter;
import cairn.session.scene.SceneObject;

/** The colours that tell players apart, in the world and on the maps. */
public final class PlayerColors {
    private PlayerColors() {}

    public static int ofOwn(SceneCharacter own) {
        return ofOwn(own.onScreen(), own.selected());
    }

    public static int ofOwn(boolean onScreen, boolean selected) {
        return onScreen ? Theme.ACCENT : selected ? Theme.GOOD : Theme.TEXT;
    }

    /** A kin's group colour, or red for a stranger. */
    public static int ofOther(SceneObject player) {
        return player.kin().map(kin -> kin.color().argb()).orElse(Theme.BAD);
    }
}
