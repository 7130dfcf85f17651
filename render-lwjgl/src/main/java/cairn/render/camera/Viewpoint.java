package cairn.render.camera;

import cairn.session.scene.Position;

/** The camera, as far as the panels need it. Positions are in the scene. */
public interface Viewpoint {
    Position centre();

    /** Where it faces, in radians clockwise from north. */
    double bearing();

    /** Centres on a point until the player calls the camera back. Its mode stays. */
    void lookAt(Position point);
}
