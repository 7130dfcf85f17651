package cairn.mapfile.picture;

import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.palette.Color;
import com.google.common.collect.ImmutableList;
import com.google.common.math.IntMath;

/**
 * How a marker is drawn without the game's icons.
 *
 * @param color a flag's own colour, or one that the icon's name decides
 * @param isFlag whether the player placed it as a flag
 */
public record MarkerLook(Color color, boolean isFlag) {
    /** For an entrance that has no marker. */
    public static final Color ENTRANCE_COLOR = Color.ofRgb(0xf5f0e0);

    private static final ImmutableList<Integer> ICON_COLORS = ImmutableList.of(
            0xffd166, 0xff9f5a, 0xff7b7b, 0xf78fd0, 0xc39bff, 0x8fb4ff, 0x6fe0f0, 0x7de8b0, 0xd4f07a, 0xf5ecd7,
            0xe0a97e);

    public static MarkerLook of(MarkerStyle style) {
        if (style instanceof MarkerStyle.Flag flag) {
            return new MarkerLook(Color.ofRgb(flag.color().rgb()), true);
        }
        int hash = style.iconName().orElseThrow().hashCode();
        return new MarkerLook(Color.ofRgb(ICON_COLORS.get(IntMath.mod(hash, ICON_COLORS.size()))), false);
    }
}
