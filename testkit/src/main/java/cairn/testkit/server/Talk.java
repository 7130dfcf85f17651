package cairn.testkit.server;

import cairn.mapfile.binary.Tto;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** One session's chat channels. Every character is every other's kin, and all are in one party. */
final class Talk {
    private static final int MAX_LINE_LENGTH = 2000;
    private static final Tto CHANNEL = Tto.of("chat");
    private static final String WELCOME = "This is a practice world. Right-click a house or a mine hole to go in,"
            + " a tree to chop at it, or the ground to pave it.";

    private final Persona self;
    private final Cast cast;
    private final Screen screen;
    private final int kinList;
    private final int system;
    private final int area;
    private final int party;
    private final Set<Persona> introduced = new HashSet<>();

    Talk(Persona self, Cast cast, Screen screen, int gameWidget) {
        this.self = self;
        this.cast = cast;
        this.screen = screen;
        kinList = screen.create("buddy", gameWidget, Tto.of("buddy"));
        system = screen.create("schan", gameWidget, CHANNEL, Tto.of("System"));
        area = screen.create("mchat", gameWidget, CHANNEL, Tto.of("Area Chat"), Tto.of(0));
        party = screen.create("pchat", gameWidget, CHANNEL);
        screen.tell(system, "log", Tto.of(WELCOME));
        onLine(area, this::sayAloud);
        onLine(party, this::sayToParty);
    }

    private void onLine(int channel, Consumer<String> say) {
        screen.listen(channel, "msg", arguments -> {
            String line = arguments.get(0).asText();
            if (line.length() > MAX_LINE_LENGTH) {
                screen.tell(Screen.ROOT, "err", Tto.of("That is too much to say at once."));
            } else {
                say.accept(line);
            }
        });
    }

    private void sayAloud(String line) {
        cast.realm().speak(self.body(), line);
        for (Play play : cast.playing()) {
            Talk hearer = play.talk();
            if (Sight.from(hearer.self.body().at()).contains(self.body().at())) {
                hearer.screen.tell(hearer.area, "msg", hearer.identify(self), Tto.of(line));
            }
        }
    }

    private void sayToParty(String line) {
        for (Play play : cast.playing()) {
            Talk hearer = play.talk();
            hearer.screen.tell(
                    hearer.party, "msg", hearer.identify(self), self.body().wireId(), Tto.of(line));
        }
    }

    /** A speaker joins the kin list just before the first line. */
    private Tto identify(Persona speaker) {
        if (speaker == self) {
            return Tto.NIL;
        }
        Tto id = Tto.of(speaker.kinId());
        if (introduced.add(speaker)) {
            Tto online = Tto.of(1);
            Tto group = Tto.of(0);
            Tto seen = Tto.of(1);
            screen.tell(kinList, "add", id, Tto.of(speaker.name()), online, group, seen);
        }
        return id;
    }
}
