package cairn.render.camera;

import cairn.session.scene.Position;

/** The camera, as far as the panels need it. Positions are in the scene. */
public interface Viewpoint {
    Position centre();

    /** Where it faces, in radians clockwise from north. */
    double bearing();

    /** Lets go of the character, if there is one, and centres on a point. */
    void lookAt(Position point);
}
