package cairn.render.ui.symbol;

import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.picture.MarkerLook;
import cairn.mapfile.resource.Bitmap;
import cairn.mapfile.resource.ResourceFile;
import cairn.mapfile.resource.Resources;
import cairn.render.ui.Box;
import cairn.render.ui.Canvas;
import cairn.render.ui.Picture;
import cairn.render.ui.Theme;
import cairn.render.ui.UiTasks;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Draws markers: a flag for the player's own, the game's icon where it can be had, and otherwise a coloured diamond. */
public final class MarkerSymbols {
    public static final float SIZE = 20;
    private static final int MOST_ICONS = 512;

    /** Larger icons are scaled down to about this many pixels, which bounds their memory. */
    private static final int ICON_PIXELS = 64;

    private static final int INK = 0xFF14171A;

    private final Resources resources;
    private final UiTasks tasks;
    private final Map<ResourceRef, Optional<Picture>> icons = new HashMap<>();

    public MarkerSymbols(Resources resources, UiTasks tasks) {
        this.resources = resources;
        this.tasks = tasks;
    }

    /** A flag stands on the point; any other symbol is centred on it. */
    public void draw(Canvas canvas, float x, float y, MarkerStyle style) {
        if (style.iconRef().isPresent()
                && drawIcon(canvas, x, y, style.iconRef().get())) {
            return;
        }
        MarkerLook look = MarkerLook.of(style);
        int color = Theme.opaque(look.color().rgb());
        if (look.isFlag()) {
            canvas.polygon(INK, x - 1, y - 18.5f, x + 15, y - 12, x - 1, y - 5.5f);
            canvas.line(x, y, x, y - 17, 3.5f, INK);
            canvas.line(x, y, x, y - 17, 1.2f, Theme.TEXT);
            canvas.polygon(color, x + 1, y - 16, x + 11, y - 12, x + 1, y - 8);
        } else {
            canvas.polygon(INK, x, y - 8, x + 8, y, x, y + 8, x - 8, y);
            canvas.polygon(color, x, y - 5.5f, x + 5.5f, y, x, y + 5.5f, x - 5.5f, y);
        }
    }

    /** Centres one of the game's icons on a point, and returns whether it was at hand. */
    public boolean drawIcon(Canvas canvas, float x, float y, ResourceRef name) {
        Optional<Picture> icon = icon(name);
        icon.ifPresent(picture -> {
            float zoom = SIZE / Math.max(picture.width(), picture.height());
            Box whole = new Box(0, 0, picture.width(), picture.height());
            canvas.picture(picture, whole, Box.around(x, y, whole.width() * zoom, whole.height() * zoom));
        });
        return icon.isPresent();
    }

    /** The room that a symbol drawn at this point takes up. */
    public static Box extent(float x, float y, MarkerStyle style) {
        return style instanceof MarkerStyle.Flag ? Box.around(x + 5, y - 8, SIZE, SIZE) : Box.around(x, y, SIZE, SIZE);
    }

    /** Draws the symbol in the middle of a box, as a list shows it. */
    public void drawIn(Canvas canvas, Box box, MarkerStyle style) {
        Box offset = extent(0, 0, style);
        draw(canvas, box.centreX() - offset.centreX(), box.centreY() - offset.centreY(), style);
    }

    private Optional<Picture> icon(ResourceRef name) {
        if (icons.size() < MOST_ICONS && icons.putIfAbsent(name, Optional.empty()) == null) {
            tasks.await(resources.loadLater(name), file -> file.ifPresent(found -> decode(name, found)), failure -> {});
        }
        return icons.getOrDefault(name, Optional.empty());
    }

    private void decode(ResourceRef name, ResourceFile file) {
        tasks.run(() -> file.image().map(MarkerSymbols::shrunk), picture -> icons.put(name, picture), failure -> {});
    }

    private static Picture shrunk(Bitmap image) {
        Bitmap small = image.shrunkTo(ICON_PIXELS);
        return Picture.smooth(small.width(), small.height(), small.argb());
    }
}
