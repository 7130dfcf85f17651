package cairn.app.addon;

import cairn.app.addon.Sandbox.ApiFunction;
import cairn.render.camera.CameraMode;
import cairn.render.camera.CameraRig;
import cairn.session.Alert;
import cairn.session.Member;
import cairn.session.Sessions;
import cairn.session.protocol.Meter;
import cairn.session.scene.Position;
import cairn.session.scene.SceneCharacter;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** What an addon may know and do about the sessions, the selection and the camera. It cannot give orders. */
final class SessionApi {
    private final Sessions sessions;
    private final CameraRig camera;

    SessionApi(Sessions sessions, CameraRig camera) {
        this.sessions = sessions;
        this.camera = camera;
    }

    Map<String, ApiFunction> functions() {
        return Map.of(
                "sessions",
                arguments -> describeAll(),
                "take",
                ApiFunction.of(this::take),
                "select",
                ApiFunction.of(arguments -> sessions.control().select(arguments.texts(1))),
                "camera",
                arguments -> camera.mode().name().toLowerCase(Locale.ROOT),
                "focus",
                ApiFunction.of(this::focus),
                "look",
                ApiFunction.of(arguments -> camera.lookAt(arguments.position(1))));
    }

    private List<Map<String, Object>> describeAll() {
        List<Member> selected = sessions.control().selection();
        Map<String, Position> inScene = new HashMap<>();
        for (SceneCharacter character : sessions.scene().characters()) {
            inScene.put(character.account(), character.at());
        }
        List<Map<String, Object>> all = new ArrayList<>();
        for (Member member : sessions.members()) {
            Optional<Position> at = Optional.ofNullable(inScene.get(member.account()));
            Map<String, Object> session = new HashMap<>(Map.of(
                    "account",
                    member.account(),
                    "character",
                    member.character(),
                    "state",
                    member.state().toString(),
                    "onScreen",
                    !member.isDormant(),
                    "selected",
                    selected.contains(member),
                    "x",
                    at.map(Position::x),
                    "y",
                    at.map(Position::y),
                    "alerts",
                    Lists.transform(member.alerts(), SessionApi::describe)));
            for (Meter meter : List.of(Meter.HEALTH, Meter.STAMINA, Meter.ENERGY)) {
                member.meter(meter).ifPresent(share -> session.put(meter.name().toLowerCase(Locale.ROOT), share));
            }
            all.add(session);
        }
        return all;
    }

    static Map<String, Object> describe(Alert alert) {
        return Map.of("kind", alert.kind().toString(), "text", alert.text());
    }

    private void take(Arguments arguments) {
        if (arguments.has(1)) {
            sessions.take(arguments.text(1));
        } else {
            sessions.showLoginScreen();
        }
    }

    private void focus(Arguments arguments) {
        if (camera.mode() != CameraMode.RTS) {
            throw new AddonException("only the RTS camera has a centre to move (:cam rts)");
        }
        camera.focus(arguments.position(1));
    }
}
