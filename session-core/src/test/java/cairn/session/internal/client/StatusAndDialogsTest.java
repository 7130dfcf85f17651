package cairn.session.internal.client;

import static cairn.session.internal.client.ScriptedServer.values;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.wire.Message;
import cairn.session.internal.wire.ObjectRecord.Delta;
import cairn.session.protocol.Click;
import cairn.session.protocol.Command;
import cairn.session.protocol.Event;
import cairn.session.protocol.FlowerMenu;
import cairn.session.protocol.GameObject;
import cairn.session.protocol.Kin;
import cairn.session.protocol.ServerWindow;
import cairn.session.protocol.SessionPoint;
import cairn.session.protocol.Speed;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The widgets and deltas behind vitals, kin, menus and windows, in each form that the server is known to use. */
class StatusAndDialogsTest {
    private static final Tto RED = new Tto.Colour(0xff0000ff);
    private static final Tto SIZE = new Tto.Coord(200, 100);

    private final ScriptedNetwork network = ScriptedNetwork.connected(false);
    private final ScriptedServer server = network.peer();

    StatusAndDialogsTest() {
        server.enterWorld();
        network.events();
    }

    @Test
    void aMeterIsReadInEitherOrderAsAPercentageOrAFractionOnceItsResourceIsNamed() {
        server.create(10, "im", 1, 803);
        server.tell(10, "set", RED, 85, RED, 60);
        assertThat(network.events()).isEmpty();

        server.define(803, "gfx/hud/meter/hp");
        network.tick();
        server.tell(10, "set", Tto.of(0.75), RED, Tto.of(0.5), RED);
        server.tell(10, "set", 250);
        server.tell(10, "tip", "Health: 90/90/105");

        assertThat(network.events(Event.MeterChanged.class))
                .map(Event.MeterChanged::level)
                .containsExactly(0.6, 0.5, 1.0);
    }

    @Test
    void aCharacterInABoatHasNoSpeedAndNothingIsSetUnasked() {
        server.create(10, "speedget", 1, -1, -1);
        server.tell(10, "max", 2);
        assertThat(network.events())
                .containsExactly(
                        new Event.SpeedChanged(Optional.empty(), Optional.empty()),
                        new Event.SpeedChanged(Optional.empty(), Optional.of(Speed.RUN)));
        assertThat(server.orders()).isEmpty();
    }

    @Test
    void spellsSpeedSwimmingAndTheHearthAsTheGameDoes() {
        server.create(10, "speedget", 1, 1, 3);
        server.create(11, "scm", 1, 7);
        network.connection.send(new Command.SetSpeed(Speed.SPRINT));
        network.connection.send(new Command.ToggleSwimming());
        network.connection.send(new Command.TravelToHearth());

        assertThat(server.orders())
                .containsExactly(values(10, "set", 3), values(11, "act", "swim"), values(1, "act", "travel", "hearth"));
    }

    @Test
    void aFightLastsWhileItHasAnOpponent() {
        server.create(10, "frv", 1);
        server.tell(10, "new", -2, 0, 0, 0);
        server.tell(10, "upd", -2, 0, 1, 0);
        server.tell(10, "del", -2);

        assertThat(network.events())
                .containsExactly(new Event.FightChanged(Set.of(0xfffffffeL)), new Event.FightChanged(Set.of()));
    }

    @Test
    void kinAreAddedRenamedAndRemoved() {
        server.create(10, "buddy", 1);
        server.tell(10, "add", 5, "Åke", 0, 3, 1);
        server.tell(10, "upd", 5, "Bo", -1, 2, 1);
        server.tell(10, "chst", 5, 1);
        server.tell(10, "rm", 5);

        assertThat(network.events())
                .containsExactly(
                        new Event.KinChanged(new Kin(5, "Åke", false, 3)),
                        new Event.KinChanged(new Kin(5, "Bo", false, 2)),
                        new Event.KinChanged(new Kin(5, "Bo", true, 2)),
                        new Event.KinRemoved(5));
    }

    @Test
    void aLastingPoseSaysWhetherABodyIsLifeless() {
        server.place(9, 1, 0, 0);
        ByteWriter knockedOut = new ByteWriter()
                .u8(3)
                .u8(1)
                .u16(0x8000 | 41)
                .u8(2)
                .u16(0xffff)
                .u16(42)
                .u16(0xffff);
        server.object(0, 9, 2, Delta.of(Delta.POSE, knockedOut));
        server.define(41, "gfx/kritter/bear/idle");
        server.define(42, "gfx/kritter/bear/knock");
        assertThat(lastObject().lifeless()).isTrue();

        ByteWriter passing = new ByteWriter().u8(4).u8(2).u16(41).u16(0xffff).u8(10);
        server.object(0, 9, 3, Delta.of(Delta.POSE, passing));
        assertThat(lastObject().lifeless()).isTrue();

        server.object(
                0,
                9,
                4,
                Delta.of(Delta.POSE, new ByteWriter().u8(2).u8(3).u16(41).u16(0xffff)));
        assertThat(lastObject().lifeless()).isFalse();
    }

    @Test
    void aBodysKinIdAndAGatesStateComeInItsDeltas() {
        server.place(9, 1, 0, 0);
        server.object(
                0,
                9,
                2,
                Delta.of(
                        Delta.RESOURCE_DATA,
                        new ByteWriter().u16(40).u8(5).u8(1).i32(77)));
        server.define(40, "ui/obj/buddy");
        assertThat(lastObject().kinId()).hasValue(77);

        server.object(
                0,
                9,
                3,
                Delta.of(
                        Delta.RESOURCE_DATA,
                        new ByteWriter().u16(41).u8(5).u8(1).i32(88)));
        server.define(41, "ui/obj/other");
        assertThat(lastObject().kinId()).hasValue(77);

        server.object(
                0,
                9,
                4,
                Delta.of(Delta.RESOURCE_DATA, new ByteWriter().u16(40).u8(1).u8(0)));
        assertThat(lastObject().kinId()).isEmpty();

        server.object(
                0,
                9,
                5,
                Delta.of(Delta.RESOURCE, new ByteWriter().u16(0x8000 | 42).u8(1).u8(1)));
        assertThat(lastObject().state()).isEqualTo(1);
        server.object(0, 9, 6, Delta.of(Delta.RESOURCE, new ByteWriter().u16(42)));
        assertThat(lastObject().state()).isZero();
    }

    @Test
    void aMenuIsAnsweredOnceAndCancelledBeforeAnyOtherClick() {
        server.create(10, "sm", 0, "Pick", "Chop");
        FlowerMenu menu = network.events(Event.MenuChanged.class).get(0).menu().orElseThrow();
        network.connection.send(new Command.Choose(menu, 1, 0));
        network.connection.send(new Command.Choose(menu, 0, 0));
        network.tick();
        server.create(11, "sm", 2, "Ride");
        server.place(9, 1, 0, 0);
        network.connection.clickDoor(9, new SessionPoint(3, 4), 16, Click.RIGHT);

        var door = new Tto.Coord(3, 4);
        assertThat(server.orders())
                .containsExactly(
                        values(10, "cl", 1, 0),
                        values(11, "cl", -1),
                        values(2, "click", new Tto.Coord(400, 300), door, 3, 0, 0, 9, door, 0, 16));
    }

    @ParameterizedTest
    @ValueSource(strings = {"act", "cancel"})
    void aMenuIsOverWithoutBeingDestroyed(String ending) {
        server.create(10, "sm", 0, "Pick");
        server.tell(10, ending);

        assertThat(network.events()).endsWith(new Event.MenuChanged(Optional.empty()));
    }

    @Test
    void aWindowGathersItsPartsAtAnyDepthAndFollowsTheirChanges() {
        server.create(10, "wnd", 1, SIZE, "Invitation");
        server.create(11, "linpack", 10);
        server.create(12, "lbl", 11, "Join?");
        server.create(13, "btn", 10, 60, "Yes");
        server.create(14, "text", 11, 100, "");
        server.create(15, "chk", 10, "Always");
        server.create(16, "lbl", 1, "Not in a window");
        server.tell(13, "dis", 1);
        server.tell(14, "settext", "Bo");

        var field = new ServerWindow.Field(14, "Bo");
        var button = new ServerWindow.Button(13, "Yes", false);
        var box = new ServerWindow.CheckBox(15, "Always", false);
        var window = new ServerWindow(10, "Invitation", List.of(new ServerWindow.Label("Join?"), field, button, box));
        assertThat(network.events()).containsExactly(new Event.WindowsChanged(List.of(window)));

        network.connection.send(new Command.Press(button));
        network.connection.send(new Command.Submit(field, "Å\0ke"));
        network.connection.send(new Command.SetChecked(box, true));
        network.connection.send(new Command.CloseWindow(window));
        assertThat(server.orders())
                .containsExactly(values(14, "activate", "Åke"), values(15, "ch", 1), values(10, "close"));

        server.destroy(10);
        assertThat(network.events()).endsWith(new Event.WindowsChanged(List.of()));
    }

    @Test
    void aWindowThatIsItsOwnGrandchildDoesNotHangTheSession() {
        server.create(10, "wnd", 1, SIZE);
        server.create(11, "lbl", 10, "Round");
        server.message(Message.ATTACH_WIDGET, new ByteWriter().i32(10).i32(11));

        assertThat(network.events())
                .containsExactly(new Event.WindowsChanged(
                        List.of(new ServerWindow(10, "", List.of(new ServerWindow.Label("Round"))))));
    }

    private GameObject lastObject() {
        return Iterables.getLast(network.events(Event.ObjectChanged.class)).object();
    }
}
