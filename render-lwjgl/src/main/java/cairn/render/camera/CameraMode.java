package cairn.render.camera;

/** How the camera answers the mouse while a character is on screen. */
public enum CameraMode {
    /** Stays on the character. A middle drag turns it. */
    FOLLOW,
    /** Has a centre of its own. A middle drag pans it, or with Ctrl turns it, and the wheel zooms toward the pointer. */
    RTS
}
