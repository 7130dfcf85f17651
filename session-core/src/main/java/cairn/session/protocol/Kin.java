package cairn.session.protocol;

import cairn.mapfile.palette.Color;
import com.google.common.primitives.ImmutableIntArray;

/**
 * Somebody on a character's kin list.
 *
 * @param group the colour group that the player put them in, from 0
 */
public record Kin(int id, String name, boolean online, int group) {
    /** White, green, red, blue, cyan, yellow, magenta and pink, as in the game, but light enough to read as text. */
    private static final ImmutableIntArray GROUP_COLOURS =
            ImmutableIntArray.of(0xffffff, 0x5cf05c, 0xff5c5c, 0x7c9cff, 0x5cf0f0, 0xf0f05c, 0xf06cf0, 0xff6ca8);

    public Color color() {
        return Color.ofRgb(GROUP_COLOURS.get(group >= 0 && group < GROUP_COLOURS.length() ? group : 0));
    }
}
