package cairn.testkit.server.play;

import cairn.mapfile.internal.binary.Tto;
import cairn.testkit.server.feed.RemoteUi;
import cairn.testkit.server.rules.Avatar;
import cairn.testkit.server.rules.SightRange;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** One session's chat channels. Every character is every other's kin, and all are in one party. */
public final class ChatWidgets {
    private static final int MAX_LINE_LENGTH = 2000;
    private static final Tto CHANNEL = Tto.of("chat");
    private static final String WELCOME = "This is a practice world. Right-click a house or a mine hole to go in,"
            + " a tree to chop at it, or the ground to pave it.";

    private final Avatar self;
    private final Roster roster;
    private final RemoteUi ui;
    private final int kinList;
    private final int system;
    private final int area;
    private final int party;
    private final Set<Avatar> introduced = new HashSet<>();

    public ChatWidgets(Avatar self, Roster roster, RemoteUi ui, int gameWidget) {
        this.self = self;
        this.roster = roster;
        this.ui = ui;
        kinList = ui.create("buddy", gameWidget, Tto.of("buddy"));
        system = ui.create("schan", gameWidget, CHANNEL, Tto.of("System"));
        area = ui.create("mchat", gameWidget, CHANNEL, Tto.of("Area Chat"), Tto.of(0));
        party = ui.create("pchat", gameWidget, CHANNEL);
        ui.tell(system, "log", Tto.of(WELCOME));
        onLine(area, this::sayAloud);
        onLine(party, this::sayToParty);
    }

    private void onLine(int channel, Consumer<String> say) {
        ui.listen(channel, "msg", arguments -> {
            String line = arguments.get(0).asText();
            if (line.length() > MAX_LINE_LENGTH) {
                ui.tell(RemoteUi.ROOT, "err", Tto.of("That is too much to say at once."));
            } else {
                say.accept(line);
            }
        });
    }

    private void sayAloud(String line) {
        roster.state().speak(self.body(), line);
        for (GameScreen play : roster.playing()) {
            ChatWidgets hearer = play.chat();
            if (SightRange.from(hearer.self.body().at()).contains(self.body().at())) {
                hearer.ui.tell(hearer.area, "msg", hearer.identify(self), Tto.of(line));
            }
        }
    }

    private void sayToParty(String line) {
        for (GameScreen play : roster.playing()) {
            ChatWidgets hearer = play.chat();
            hearer.ui.tell(
                    hearer.party, "msg", hearer.identify(self), self.body().wireId(), Tto.of(line));
        }
    }

    /** A speaker joins the kin list just before the first line. */
    private Tto identify(Avatar speaker) {
        if (speaker == self) {
            return Tto.NIL;
        }
        Tto id = Tto.of(speaker.kinId());
        if (introduced.add(speaker)) {
            Tto online = Tto.of(1);
            Tto group = Tto.of(0);
            Tto seen = Tto.of(1);
            ui.tell(kinList, "add", id, Tto.of(speaker.name()), online, group, seen);
        }
        return id;
    }
}
