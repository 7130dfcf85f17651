package cairn.session;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.grid.ResourceRef;
import cairn.session.protocol.Event;
import cairn.session.protocol.GameObject;
import cairn.session.protocol.Motion;
import cairn.session.protocol.SessionPoint;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AlertsTest {
    private final SessionsRig rig = new SessionsRig();
    private final Member ann = rig.online("ann", 0, 0);

    @ParameterizedTest
    @CsvSource({"gfx/kritter/bear/bear,ANIMAL", "gfx/borka/body,STRANGER"})
    void aLifelessBodyRaisesNoAlertUntilItGetsUp(String resource, Alert.Kind kind) {
        show(resource, /* lifeless= */ true);
        assertThat(ann.alerts()).isEmpty();

        show(resource, /* lifeless= */ false);
        assertThat(ann.alerts()).map(Alert::kind).containsExactly(kind);
    }

    private void show(String resource, boolean lifeless) {
        var body = new GameObject(
                9,
                Optional.of(new ResourceRef(resource, 1)),
                SessionPoint.ofTiles(55, 50),
                0,
                Motion.STILL,
                Optional.empty(),
                "",
                4,
                false,
                0,
                lifeless,
                OptionalInt.empty());
        rig.server("ann").send(new Event.ObjectChanged(body));
        rig.run(3);
    }
}
