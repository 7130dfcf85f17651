package cairn.app.screen;

import cairn.render.camera.CameraRig;
import cairn.render.camera.Viewpoint;
import cairn.session.scene.Position;

/** The camera's place and bearing, for the panels and for placing sounds. */
record CameraViewpoint(CameraRig camera) implements Viewpoint {
    @Override
    public Position centre() {
        return camera.centre();
    }

    @Override
    public double bearing() {
        return camera.heading() + Math.PI / 2;
    }

    @Override
    public void lookAt(Position point) {
        camera.lookAt(point);
    }
}
