package cairn.app.console;

import static cairn.app.console.ConsoleCommand.immediate;

import cairn.app.screen.Screen;
import cairn.mapfile.internal.export.OutputFiles;
import cairn.mapfile.internal.file.AtomicFile;
import cairn.render.camera.CameraMode;
import cairn.render.camera.CameraRig;
import cairn.render.view.ViewStats;
import cairn.render.window.Screenshot;
import cairn.session.Sessions;
import cairn.tools.cli.TypedPath;
import cairn.tools.picture.Png;
import com.google.common.collect.ImmutableList;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;

/** The commands about the camera and what it shows. */
final class ViewCommands {
    /** The commands that need OpenGL. */
    static final ImmutableList<String> DRAWING = ImmutableList.of("screenshot", "stats");

    private final Optional<Sessions> sessions;
    private final Screen screen;
    private final CameraRig camera;
    private final WaitCommand wait;
    private final Executor background;

    ViewCommands(Optional<Sessions> sessions, Screen screen, WaitCommand wait, Executor background) {
        this.sessions = sessions;
        this.screen = screen;
        this.camera = screen.world().camera();
        this.wait = wait;
        this.background = background;
    }

    List<ConsoleCommand> all() {
        return List.of(
                immediate(":cam rts|follow", "picks the camera", this::cam),
                immediate(":zoom TILES", "frames that many tiles", this::zoom),
                immediate(":turn DEGREES", "turns the camera clockwise", this::turn),
                new ConsoleCommand(":screenshot FILE", "saves the frame as a PNG", this::screenshot),
                new ConsoleCommand(":stats", "prints the members and drawing figures as JSON", this::stats));
    }

    private void cam(CommandCall call) {
        camera.setMode(call.oneOf(CameraMode.class));
    }

    private void zoom(CommandCall call) {
        double tiles = call.number("TILES", 1, (long) CameraRig.MOST_SPAN);
        call.end();
        camera.frame(tiles);
    }

    private void turn(CommandCall call) {
        double degrees = call.number("DEGREES", -360, 360);
        call.end();
        camera.turn(Math.toRadians(degrees));
    }

    private CommandJob screenshot(CommandCall call) {
        Path file = TypedPath.parse(call.rest());
        screen.display().tryOpenGl();
        return wait.untilViewIsComplete().then(() -> {
            Screenshot frame = screen.capture();
            return CommandJob.inBackground(() -> save(frame, file), background, call::answer);
        });
    }

    /** A mistyped name must not replace the map, or the script itself, with a picture. */
    private static String save(Screenshot frame, Path file) {
        Png.refuseToReplaceAnotherKind(file);
        try (AtomicFile out = AtomicFile.replacing(OutputFiles.requireNoMap(file))) {
            out.write(Png.encodeTrueColor(frame.width(), frame.pixels(), "Screenshot of Cairn"));
            out.commit();
            return "saved " + file;
        }
    }

    private CommandJob stats(CommandCall call) {
        call.end();
        screen.display().tryOpenGl();
        return wait.untilViewIsComplete().then(() -> {
            if (screen.display().tryOpenGl()) {
                screen.showFrame(); // The figures are the last frame's, which may be of another view.
            }
            ViewStats drawn = screen.world().stats();
            JsonObject figures = new JsonObject();
            figures.addProperty(
                    "members", sessions.map(online -> online.members().size()).orElse(0));
            figures.addProperty("cellsDrawn", drawn.cellsDrawn());
            figures.addProperty("cellsResident", drawn.cellsResident());
            figures.addProperty("triangles", drawn.triangles());
            figures.addProperty("drawCalls", drawn.drawCalls());
            figures.addProperty("cellBytesResident", drawn.cellBytesResident());
            figures.addProperty("cellBytesUploaded", drawn.cellBytesUploaded());
            call.answer(figures.toString());
            return CommandJob.DONE;
        });
    }
}
