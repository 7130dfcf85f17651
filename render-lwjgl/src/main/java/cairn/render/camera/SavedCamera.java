package cairn.render.camera;

import cairn.render.settings.Settings;
import com.google.common.base.Enums;

/** Keeps the camera's mode, zoom and angles in the settings. */
public final class SavedCamera {
    /** A zoom changes the camera on every frame, and each change saved is a write to the disk. */
    private static final double SECONDS_BETWEEN_SAVES = 5;

    private final CameraRig camera;
    private final Settings settings;
    private double sinceSaved;

    /** Puts the camera back as it was last saved. */
    public SavedCamera(CameraRig camera, Settings settings) {
        this.camera = camera;
        this.settings = settings;
        Pose pose = camera.goal();
        camera.setMode(Enums.getIfPresent(CameraMode.class, settings.text("camera.mode", ""))
                .or(camera.mode()));
        camera.frame(settings.number("camera.tiles", pose.span(), CameraRig.LEAST_SPAN, CameraRig.MOST_SPAN));
        camera.turn(
                angle("camera.heading", pose.heading()) - pose.heading(),
                angle("camera.pitch", pose.pitch()) - pose.pitch());
    }

    public void tick(double seconds) {
        sinceSaved += seconds;
        if (sinceSaved >= SECONDS_BETWEEN_SAVES) {
            save();
        }
    }

    public void save() {
        sinceSaved = 0;
        Pose pose = camera.goal();
        settings.put("camera.mode", camera.mode().name());
        settings.putNumber("camera.tiles", pose.span());
        settings.putNumber("camera.heading", Math.IEEEremainder(Math.toDegrees(pose.heading()), 360));
        settings.putNumber("camera.pitch", Math.toDegrees(pose.pitch()));
    }

    private double angle(String setting, double fallback) {
        return Math.toRadians(settings.number(setting, Math.toDegrees(fallback), -180, 180));
    }
}
