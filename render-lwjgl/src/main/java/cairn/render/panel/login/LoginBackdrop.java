package cairn.render.panel.login;

import cairn.render.ui.Box;
import cairn.render.ui.Canvas;
import cairn.render.ui.Font;
import cairn.render.ui.Theme;
import cairn.render.ui.Ui;
import java.util.Random;

/** The dusk behind the login and character screens, and the card that they are laid out on. */
final class LoginBackdrop {
    private static final float CARD_WIDTH = 360;
    private static final float CARD_PADDING = 20;
    private static final float HEADER = 84;
    private static final float HORIZON = 0.74f;
    private static final int STARS = 90;

    /** The cairn from the ground up: each stone's half-width, half-height and lean. */
    private static final float[][] STONES = {{30, 10, 0}, {23, 9, 2}, {16, 8, -1}, {9, 6, 1}};

    private static final int[] STONE_COLORS = {0xFF9A9DA2, 0xFFB9B8B6, 0xFFD8D4CC, Theme.ACCENT};

    private LoginBackdrop() {}

    /** Covers the world, draws a card for content of this height, and returns the box for that content. */
    static Box draw(Ui ui, float contentHeight) {
        Box screen = ui.screen();
        ui.cover(() -> {});
        drawSky(ui.canvas(), screen);
        drawLand(ui.canvas(), screen);

        float height = contentHeight + 2 * CARD_PADDING;
        boolean roomForTitle = height + HEADER + 2 * Theme.BAR < screen.height();
        float middle = screen.centreY() + (roomForTitle ? HEADER / 2 - Theme.BAR / 2 : 0);
        Box card = Box.around(screen.centreX(), middle, CARD_WIDTH, height).keptInside(screen);
        if (roomForTitle) {
            drawTitle(ui.canvas(), card.centreX(), card.y() - 22);
        }
        ui.panel(card, Theme.PANEL);
        return card.inset(CARD_PADDING);
    }

    private static void drawSky(Canvas canvas, Box screen) {
        Box sky = screen.top(screen.height() * HORIZON);
        canvas.fill(screen.inset(-2), 0, 0xFF3B4560);
        canvas.gradient(sky.top(sky.height() * 0.55f).inset(-2, 0).moved(0, -1), 0xFF0E1626, 0xFF3B4560);
        canvas.gradient(sky.bottom(sky.height() * 0.45f).inset(-2, 0), 0xFF3B4560, 0xFFD9975E);
        Random random = new Random(11);
        for (int star = 0; star < STARS; star++) {
            float down = random.nextFloat();
            float x = random.nextFloat() * sky.width();
            canvas.disc(
                    x,
                    down * sky.height() * 0.6f,
                    0.6f + random.nextFloat() * 0.7f,
                    Theme.faded(Theme.TEXT, 0.8f * (1 - down)));
        }
    }

    private static void drawLand(Canvas canvas, Box screen) {
        Random random = new Random(5);
        float height = screen.height();
        drawRow(canvas, screen, random, new Row(HORIZON, height * 0.19f, 1.9f, 0.9f, 0xFF565470));
        drawRow(canvas, screen, random, new Row(0.80f, height * 0.15f, 2.6f, 0.8f, 0xFF363E55));
        drawRow(canvas, screen, random, new Row(0.87f, height * 0.075f, 0.3f, 1.1f, 0xFF1F2B39));
        drawRow(canvas, screen, random, new Row(0.96f, height * 0.15f, 0.26f, 1.4f, 0xFF111A22));
    }

    /** Peaks or firs, side by side: the spread is a triangle's half-width in heights, and the step is in half-widths. */
    private record Row(float foot, float tallest, float spread, float step, int color) {}

    private static void drawRow(Canvas canvas, Box screen, Random random, Row row) {
        float foot = screen.height() * row.foot();
        float half = row.tallest() * row.spread();
        float x = 0;
        while (x < screen.width() + half) {
            float tall = row.tallest() * (0.5f + 0.5f * random.nextFloat());
            float wide = tall * row.spread();
            canvas.polygon(row.color(), x - wide, foot + 2, x, foot - tall, x + wide, foot + 2);
            x += Math.max(4, half * row.step() * (0.4f + 0.6f * random.nextFloat()));
        }
        canvas.fill(screen.bottom(screen.height() - foot).inset(-2, -1), 0, row.color());
    }

    private static void drawTitle(Canvas canvas, float centre, float ground) {
        float left = centre - (canvas.width("Cairn", Font.TITLE) + 74) / 2;
        float y = ground;
        for (int i = 0; i < STONES.length; i++) {
            float[] stone = STONES[i];
            float thick = stone[1] * 1.5f;
            Box box = Box.around(left + 30 + stone[2], y - thick / 2, 2 * stone[0], thick);
            canvas.fill(box, thick / 2, STONE_COLORS[i]);
            y -= thick + 2;
        }
        canvas.text(left + 74, ground - 20, "Cairn", Font.TITLE, Theme.TEXT);
    }
}
