package cairn.render.mapview;

import cairn.render.ui.Box;
import cairn.render.ui.Font;
import cairn.render.ui.PointerTarget;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import cairn.render.window.WheelSteps;
import com.google.common.primitives.Ints;

/** The ground around the player. A click walks there, and the wheel zooms. */
final class Minimap {
    private static final int FURTHEST = -4;
    private static final int CLOSEST = 2;
    private static final float FOOTER = 24;

    private final MapHost host;
    private final MapPainter painter;
    private final WheelSteps wheel = new WheelSteps();
    private int zoom;

    Minimap(MapHost host, MapPainter painter) {
        this.host = host;
        this.painter = painter;
    }

    void draw(Ui ui, Box box, MapContents contents, MapPoint here) {
        ui.panel(box, Theme.GLASS);
        Viewport view = new Viewport(
                box.inset(6).withoutBottom(FOOTER - 4), here, zoom, ui.canvas().scale());
        painter.draw(ui, view, contents, contents.markers(), /* withNames= */ false, /* layered= */ false);
        ui.region(view.box(), new PointerTarget() {
            @Override
            public boolean press(float x, float y, Press press) {
                if (press.primary()) {
                    host.goTo(view.groundAt(x, y), press.extending());
                }
                return true;
            }

            @Override
            public boolean scroll(float x, float y, double notches) {
                zoomBy(wheel.steps(notches));
                return true;
            }
        });
        Box footer = box.bottom(FOOTER + 2).inset(6, 3);
        ui.label(
                footer.inset(2, 0).withoutRight(48),
                here.tile().x() + ", " + here.tile().y(),
                Font.SMALL,
                Theme.MUTED);
        ui.symbolButton(footer.right(48).left(24), "−", "Zoom out", () -> zoomBy(-1));
        ui.symbolButton(footer.right(24), "+", "Zoom in", () -> zoomBy(1));
    }

    private void zoomBy(int steps) {
        zoom = Ints.constrainToRange(zoom + steps, FURTHEST, CLOSEST);
    }
}
