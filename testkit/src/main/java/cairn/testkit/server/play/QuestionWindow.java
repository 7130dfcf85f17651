package cairn.testkit.server.play;

import cairn.mapfile.internal.binary.Tto;
import cairn.testkit.server.feed.RemoteUi;
import cairn.testkit.server.rules.PlayerListener.Answer;
import cairn.testkit.server.rules.PlayerListener.Question;
import java.util.List;

/** A question, built from the game's plain widgets. Its buttons lie in a container, as real ones may. */
final class QuestionWindow {
    private static final int WIDTH = 260;

    private final RemoteUi ui;
    private final Question question;
    private final int window;
    private String text;
    private boolean ticked;

    private QuestionWindow(RemoteUi ui, int gameWidget, Question question) {
        this.ui = ui;
        this.question = question;
        text = question.field().orElse("");
        window = ui.create(
                "wnd",
                gameWidget,
                List.of(Tto.of("misc"), new Tto.Coord(250, 200)),
                new Tto.Coord(WIDTH, 130),
                Tto.of(question.title()));
    }

    static void show(RemoteUi ui, int gameWidget, Question question) {
        new QuestionWindow(ui, gameWidget, question).fill();
    }

    private void fill() {
        ui.listen(window, "close", unused -> answer(false));
        int label = ui.create("lbl", window, RemoteUi.CORNER, Tto.of(question.text()), Tto.of(WIDTH));
        question.field().ifPresent(first -> {
            int field = ui.create("text", window, new Tto.Coord(0, 40), Tto.of(WIDTH), Tto.of(first));
            ui.listen(field, "activate", arguments -> {
                text = arguments.get(0).asText();
                ui.tell(label, "set", Tto.of(question.text() + " (" + text + ")"));
            });
        });
        question.box().ifPresent(name -> {
            int box = ui.create("chk", window, new Tto.Coord(0, 70), Tto.of(name));
            ui.listen(box, "ch", arguments -> ticked = arguments.get(0).asBoolean());
        });
        int row = ui.create("cnt", window, new Tto.Coord(0, 100), new Tto.Coord(WIDTH, 30));
        int yes = ui.create("btn", row, RemoteUi.CORNER, Tto.of(100), Tto.of("Yes"));
        int no = ui.create("btn", row, new Tto.Coord(WIDTH - 100, 0), Tto.of(100), Tto.of("No"));
        ui.listen(yes, "activate", unused -> answer(true));
        ui.listen(no, "activate", unused -> answer(false));
    }

    private void answer(boolean yes) {
        ui.destroy(window);
        question.onAnswer().accept(new Answer(yes, text, ticked));
    }
}
