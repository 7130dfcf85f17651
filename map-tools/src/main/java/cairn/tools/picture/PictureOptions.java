package cairn.tools.picture;

import cairn.mapfile.palette.Palette;
import cairn.mapfile.picture.PictureStyle;
import java.util.Optional;

/** How a {@link SegmentPicture} looks. With markers and a font, their names are drawn where there is room. */
public record PictureOptions(
        Palette palette, PictureStyle style, Optional<Tint> tint, boolean markers, Optional<LabelFont> font) {
    /** Cairn's own colours in the default style, and nothing on top. */
    public static PictureOptions plain() {
        return of(Palette.builtIn(), PictureStyle.DEFAULT);
    }

    public static PictureOptions of(Palette palette, PictureStyle style) {
        return new PictureOptions(palette, style, Optional.empty(), false, Optional.empty());
    }

    public PictureOptions withTint(Tint tint) {
        return new PictureOptions(palette, style, Optional.of(tint), markers, font);
    }

    public PictureOptions withMarkers(Optional<LabelFont> forNames) {
        return new PictureOptions(palette, style, tint, true, forNames);
    }
}
