package cairn.app.loop;

import static org.lwjgl.glfw.GLFW.*;

import cairn.app.addon.Addons;
import cairn.app.console.PlayControls;
import cairn.app.screen.Screen;
import cairn.render.camera.SavedCamera;
import cairn.render.camera.Viewpoint;
import cairn.render.sound.ListenerPose;
import cairn.render.sound.SoundPlayer;
import cairn.render.view.Pick;
import cairn.render.window.InputEvent;
import cairn.session.SessionEvent;
import cairn.session.Sessions;
import cairn.session.protocol.Click;
import cairn.session.scene.Position;
import cairn.session.scene.SceneCharacter;
import cairn.session.scene.SceneObject;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Characters online: their sessions, the player's clicks, sound and addons. */
public final class PlayActivity implements Activity, AutoCloseable {
    private final Sessions sessions;
    private final Screen screen;
    private final Addons addons;
    private final SavedCamera camera;
    private final SoundPlayer sounds;
    private final VillageStatus village;
    private final Optional<Predicate<String>> attack;

    public PlayActivity(
            Sessions sessions,
            Screen screen,
            Addons addons,
            SoundPlayer sounds,
            VillageStatus village,
            Optional<Predicate<String>> attack) {
        this.village = village;
        this.attack = attack;
        this.sessions = sessions;
        this.screen = screen;
        this.addons = addons;
        this.camera = new SavedCamera(screen.world().camera(), screen.display().settings());
        this.sounds = sounds;
        screen.setOverlay(addons::draw);
    }

    @Override
    public void handle(InputEvent event) {
        if (!addons.handle(event) && !screen.world().handle(event) && event instanceof InputEvent.ButtonPressed press) {
            screen.world().pick(press.x(), press.y()).ifPresent(pick -> click(press, pick));
        }
    }

    @Override
    public List<SessionEvent> tick(double seconds) {
        boolean wasPlaying = sessions.anchor().isPresent();
        List<SessionEvent> events = sessions.tick();
        screen.update(events, seconds);
        addons.tick(events, seconds);
        camera.tick(seconds);
        village.tick();
        if (!screen.display().isHeadless()) {
            sounds.setVolume(screen.display().settings().volume());
            sounds.hear(events, listener());
            if (events.stream()
                    .anyMatch(event -> event instanceof SessionEvent.AlertRaised
                            || (wasPlaying && event instanceof SessionEvent.Left left && left.failed()))) {
                sounds.play(SoundPlayer.ALARM);
                screen.display().requestAttention();
            }
        }
        return events;
    }

    @Override
    public Optional<PlayControls> controls() {
        return Optional.of(new PlayControls(sessions, addons::reload, attack));
    }

    @Override
    public void close() {
        camera.save();
    }

    private ListenerPose listener() {
        Viewpoint camera = screen.viewpoint();
        Position at = sessions.scene().onScreen().map(SceneCharacter::at).orElseGet(camera::centre);
        return new ListenerPose(at, camera.bearing());
    }

    private void click(InputEvent.ButtonPressed press, Pick pick) {
        if (press.button() != GLFW_MOUSE_BUTTON_LEFT && press.button() != GLFW_MOUSE_BUTTON_RIGHT) {
            return;
        }
        boolean left = press.button() == GLFW_MOUSE_BUTTON_LEFT;
        int button = (left ? Click.LEFT : Click.RIGHT).button();
        // The game numbers these four as GLFW does.
        int modifiers = press.modifiers() & (GLFW_MOD_SHIFT | GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER);
        // In a wood most clicks land on a tree, and that must not end a chain of waypoints.
        boolean waypoint = left && modifiers == GLFW_MOD_SHIFT;
        if (pick.object().isPresent() && !waypoint) {
            SceneObject object = pick.object().get();
            sessions.control().clickObject(object.id(), left ? pick.ground() : pick.onObject(), button, modifiers);
        } else {
            sessions.control().clickGround(pick.ground(), button, modifiers);
            if (left) {
                screen.world().showOrder(pick.ground());
            }
        }
    }
}
