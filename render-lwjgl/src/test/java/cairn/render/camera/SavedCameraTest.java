package cairn.render.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import cairn.render.settings.Settings;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SavedCameraTest {
    private final Settings settings = Settings.inMemory();

    @Test
    void theNextRunHasTheSameModeZoomAndAngles() {
        CameraRig before = newCamera();
        SavedCamera saved = new SavedCamera(before, settings);
        before.setMode(CameraMode.RTS);
        before.frame(123);
        before.turn(1, 0.2);
        saved.save();

        CameraRig after = restored();

        assertThat(after.mode()).isEqualTo(CameraMode.RTS);
        assertThat(after.goal().span()).isEqualTo(123);
        assertThat(after.goal().heading()).isCloseTo(before.goal().heading(), within(0.001));
        assertThat(after.goal().pitch()).isCloseTo(before.goal().pitch(), within(0.001));
    }

    @Test
    void nonsenseInTheSettingsLeavesTheDefaults() {
        Stream.of("mode", "tiles", "heading", "pitch").forEach(name -> settings.put("camera." + name, "NaN"));

        assertThat(restored().goal().span()).isEqualTo(newCamera().goal().span());
        assertThat(restored().mode()).isEqualTo(CameraMode.FOLLOW);
    }

    private CameraRig restored() {
        CameraRig camera = newCamera();
        var unused = new SavedCamera(camera, settings);
        return camera;
    }

    private static CameraRig newCamera() {
        return new CameraRig((x, y, fallback) -> 0);
    }
}
