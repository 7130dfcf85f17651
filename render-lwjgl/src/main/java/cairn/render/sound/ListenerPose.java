package cairn.render.sound;

import cairn.session.scene.Position;

/**
 * Where the player listens from.
 *
 * @param at the character on screen, in the scene
 * @param heading where the camera faces, in radians clockwise from north
 */
public record ListenerPose(Position at, double heading) {
    double toTheRight(Position source) {
        Position away = source.minus(at);
        return away.x() * Math.cos(heading) + away.y() * Math.sin(heading);
    }

    double ahead(Position source) {
        Position away = source.minus(at);
        return away.x() * Math.sin(heading) - away.y() * Math.cos(heading);
    }
}
