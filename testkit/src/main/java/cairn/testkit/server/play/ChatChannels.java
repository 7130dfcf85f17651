package cairn.testkit.server.play;

import cairn.mapfile.internal.binary.Tto;
import cairn.testkit.server.feed.RemoteUi;
import cairn.testkit.server.rules.PlayerCharacter;
import cairn.testkit.server.rules.SightRange;
import java.util.function.Consumer;

/** One session's chat channels. There is one party, and all characters start in it. */
final class ChatChannels {
    private static final int MAX_LINE_LENGTH = 2000;
    private static final Tto CHANNEL = Tto.of("chat");

    private final PlayerCharacter self;
    private final Roster roster;
    private final RemoteUi ui;
    private final KinWidget kin;
    private final int area;
    private final OptionalWidget party;

    ChatChannels(PlayerCharacter self, Roster roster, RemoteUi ui, int gameWidget, KinWidget kin) {
        this.self = self;
        this.roster = roster;
        this.ui = ui;
        this.kin = kin;
        area = listenTo(ui.create("mchat", gameWidget, CHANNEL, Tto.of("Area Chat"), Tto.of(0)), this::sayAloud);
        party = new OptionalWidget(ui, () -> listenTo(ui.create("pchat", gameWidget, CHANNEL), this::sayToParty));
    }

    void update() {
        party.setShown(self.isInParty());
    }

    private int listenTo(int channel, Consumer<String> say) {
        ui.listen(channel, "msg", arguments -> {
            String line = arguments.get(0).asText();
            if (line.length() > MAX_LINE_LENGTH) {
                ui.notice("That is too much to say at once.", true);
            } else {
                say.accept(line);
            }
        });
        return channel;
    }

    private void sayAloud(String line) {
        roster.state().speak(self.body(), line);
        for (GameScreen screen : roster.playing()) {
            ChatChannels hearer = screen.chat();
            if (SightRange.from(hearer.self.body().at()).contains(self.body().at())) {
                hearer.ui.tell(hearer.area, "msg", hearer.kin.introduce(self), Tto.of(line));
            }
        }
    }

    private void sayToParty(String line) {
        for (GameScreen screen : roster.playing()) {
            ChatChannels hearer = screen.chat();
            hearer.party
                    .id()
                    .ifPresent(channel -> hearer.ui.tell(
                            channel,
                            "msg",
                            hearer.kin.introduce(self),
                            self.body().wireId(),
                            Tto.of(line)));
        }
    }
}
