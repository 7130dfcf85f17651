package cairn.tools.picture;

import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.picture.PictureStyle;
import cairn.mapfile.route.Route;
import java.util.Optional;

/** How a {@link SegmentPicture} looks. With markers and a font, their names are drawn where there is room. */
public record PictureOptions(
        Palette palette,
        PictureStyle style,
        Optional<Tint> tint,
        boolean markers,
        Optional<LabelFont> font,
        Optional<Route> route,
        Optional<SegmentTile> surface) {
    /** Cairn's own colours in the default style, and nothing on top. */
    public static PictureOptions plain() {
        return of(Palette.builtIn(), PictureStyle.DEFAULT);
    }

    public static PictureOptions of(Palette palette, PictureStyle style) {
        return new PictureOptions(
                palette, style, Optional.empty(), false, Optional.empty(), Optional.empty(), Optional.empty());
    }

    public PictureOptions withTint(Tint tint) {
        return new PictureOptions(palette, style, Optional.of(tint), markers, font, route, surface);
    }

    public PictureOptions withMarkers(Optional<LabelFont> forNames) {
        return new PictureOptions(palette, style, tint, true, forNames, route, surface);
    }

    public PictureOptions withRoute(Route drawn) {
        return new PictureOptions(palette, style, tint, markers, font, Optional.of(drawn), surface);
    }

    /** Shows a cave under its surface, of which this tile lies over the cave's origin. */
    public PictureOptions withSurface(SegmentTile origin) {
        return new PictureOptions(palette, style, tint, markers, font, route, Optional.of(origin));
    }
}
