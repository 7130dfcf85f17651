package cairn.session.internal.client;

import static cairn.session.internal.client.ScriptedServer.values;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.coord.SessionTile;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.binary.Tto;
import cairn.mapfile.marker.MarkerStyle;
import cairn.session.internal.wire.Message;
import cairn.session.protocol.ChatChannel;
import cairn.session.protocol.ChatChannel.Kind;
import cairn.session.protocol.Click;
import cairn.session.protocol.Event;
import cairn.session.protocol.SessionPoint;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class WidgetsTest {
    private static final Tto POINTER = new Tto.Coord(400, 300);

    private final ScriptedNetwork stage = ScriptedNetwork.connected(false);
    private final ScriptedServer server = stage.peer();

    WidgetsTest() {
        server.enterWorld();
        assertThat(stage.events())
                .containsExactly(
                        new Event.EnteredWorld("Ylva", "genus"),
                        new Event.ViewChanged(OptionalLong.of(7), SessionPoint.ORIGIN));
    }

    @Test
    void spellsClicksAsTheGameDoes() {
        server.place(0xf0000001L, 1, 30, -40);
        stage.connection.walkTo(new SessionPoint(-5, 6));
        stage.connection.clickObject(0xf0000001L, new SessionPoint(5, 6), new Click(3, 2));
        stage.connection.clickObject(404, new SessionPoint(5, 6), Click.LEFT);
        stage.connection.switchCharacter();

        var at = new Tto.Coord(30, -40);
        assertThat(server.orders())
                .containsExactly(
                        values(2, "click", POINTER, new Tto.Coord(-5, 6), 1, 0),
                        values(2, "click", POINTER, new Tto.Coord(5, 6), 3, 2, 0, 0xf0000001, at, 0, -1),
                        values(1, "act", "lo", "cs"));
    }

    @Test
    void anOrderGivenBeforeHearingOfAnotherFrameIsDropped() {
        server.message(Message.MAP_CHANGE, new ByteWriter().u8(Message.TRIM_ALL));
        stage.connection.walkTo(SessionPoint.ORIGIN);
        assertThat(stage.events()).containsExactly(new Event.Rebased());

        server.create(5, "gameui", 0, "Åke", 8);
        stage.connection.walkTo(SessionPoint.ORIGIN);
        assertThat(stage.events()).containsExactly(new Event.LeftWorld(), new Event.EnteredWorld("Åke", ""));
        assertThat(server.orders()).isEmpty();

        stage.connection.walkTo(SessionPoint.ORIGIN);
        assertThat(server.orders()).hasSize(1);
    }

    @Test
    void theNewestMapViewSpeaksAndListens() {
        server.create(3, "mapview", 1, POINTER, new Tto.Coord(1, 2));
        server.tell(2, "move", new Tto.Coord(9, 9));
        server.destroy(2);
        server.tell(3, "plob", -2);
        server.tell(3, "move", new Tto.Coord(3, 4), "surplus");
        assertThat(stage.events())
                .containsExactly(
                        new Event.ViewChanged(OptionalLong.empty(), new SessionPoint(1, 2)),
                        new Event.ViewChanged(OptionalLong.of(0xfffffffeL), new SessionPoint(1, 2)),
                        new Event.ViewChanged(OptionalLong.of(0xfffffffeL), new SessionPoint(3, 4)));

        stage.connection.walkTo(SessionPoint.ORIGIN);
        assertThat(server.orders()).extracting(order -> order.get(0).asInt()).containsExactly(3);
    }

    @Test
    void removalRunsThroughUnknownMalformedAndLateAttachedWidgets() {
        server.create(3, "ui/unknown:4", 1);
        server.message(
                Message.NEW_WIDGET, new ByteWriter().i32(4).str("frame").i32(3).u8(11));
        server.create(5, "pchat", -1);
        server.message(Message.ATTACH_WIDGET, new ByteWriter().i32(5).i32(4));
        server.destroy(1);
        server.destroy(1);
        server.tell(5, "msg", Tto.NIL, 7, "nobody hears");
        server.create(5, "charlist", 0, 4);

        var party = new ChatChannel(5, Kind.PARTY, "Party");
        assertThat(stage.events())
                .containsExactly(
                        new Event.ChatOpened(party),
                        new Event.LeftWorld(),
                        new Event.ChatClosed(party),
                        new Event.CharactersOffered(List.of()));
        stage.connection.say(party, "hello");
        stage.connection.walkTo(SessionPoint.ORIGIN);
        assertThat(server.orders()).isEmpty();
    }

    @Test
    void hearsEveryKindOfChannel() {
        server.create(3, "buddy", 1);
        server.tell(3, "add", 12, "Åke", 0);
        server.create(4, "schan", 1, "System");
        server.create(5, "mchat", 1, "Area", 0);
        server.create(6, "pchat", 1);
        server.create(7, "pmchat", 1, 12);
        server.tell(4, "log", "a", Tto.NIL, 1);
        server.tell(5, "msg", 12, "b");
        server.tell(5, "msg", Tto.NIL, "c");
        server.tell(6, "msg", 99, 1234, "d");
        server.tell(7, "msg", "in", "e");
        server.tell(7, "msg", "out", "f");
        server.tell(3, "rm", 12);
        server.tell(5, "msg", 12, "g");

        assertThat(stage.events(Event.ChatLine.class))
                .map(line -> line.channel().title() + " " + line.speaker().orElse(line.own() ? "me" : "?") + " "
                        + line.text())
                .containsExactly(
                        "System ? a", "Area Åke b", "Area me c", "Party ? d", "Åke Åke e", "Åke me f", "Area ? g");
    }

    @Test
    void aLongLineGoesInPartsWithoutSplittingACharacter() {
        server.create(5, "mchat", 1, "Area", 0);
        stage.connection.say(stage.events(Event.ChatOpened.class).get(0).channel(), "a\0" + "🌲".repeat(1000));
        assertThat(server.orders()).containsExactly(values(5, "msg", "a" + "🌲".repeat(999)), values(5, "msg", "🌲"));
    }

    @Test
    void soundsWaitAMomentForTheirNamesAndComeInEveryForm() {
        server.tell(0, "sfx", 8);
        stage.passMillis(2_000);
        server.tell(0, "msg", "ding", new Tto.Colour(-1), new Tto.ResourceId(9));
        server.tell(0, "sfx", new Tto.Uid(0xab), Tto.of(0.5), 2);
        server.tell(0, "msg2", new Tto.Resource("ui/msg", 2), 1);
        server.tell(0, "sfx", -1);
        server.tell(1, "polowner", 0, "Brodgar", 1);
        server.define(8, "sfx/late");
        server.define(9, "sfx/ding");

        assertThat(stage.events())
                .containsExactly(
                        new Event.Notice("ding", false),
                        new Event.Sound(new ResourceRef("dyn/ab", 1), 0.5, 2),
                        new Event.Notice("(ui/msg)", false),
                        new Event.Notice("Entering Brodgar", false),
                        new Event.Sound(new ResourceRef("sfx/ding", 1), 1, 1));
    }

    @Test
    void aMarkerWaitsForItsObjectButNotPastARebase() {
        var icon = new Tto.Resource("gfx/terobjs/mm/well", 2);
        server.tell(1, "map-mark", 9, new Tto.Uid(77), icon, Tto.NIL);
        stage.passMillis(900);
        server.place(9, 1, -1, 2048);
        assertThat(stage.events(Event.MarkerOffered.class))
                .containsExactly(new Event.MarkerOffered(
                        new SessionTile(-1, 2),
                        new MarkerStyle.Icon(new ResourceRef(icon.name(), 2), 77),
                        Optional.empty()));

        server.tell(1, "map-mark", 10, Tto.NIL, icon, "Well");
        server.message(Message.MAP_CHANGE, new ByteWriter().u8(Message.TRIM_ALL));
        server.place(10, 1, 0, 0);
        assertThat(stage.events(Event.MarkerOffered.class)).isEmpty();
    }

    @Test
    void saysOnceThatThePlayerIsAway() {
        stage.passMillis(299_000);
        assertThat(server.orders()).isEmpty();
        stage.passMillis(400_000);
        assertThat(server.orders()).containsExactly(values(1, "afk"));
    }
}
