package cairn.render.terrain;

import cairn.render.gl.Texture;

/**
 * The shadows that lie on the ground, seen from above.
 *
 * @param west the texture's west edge, relative to the eye
 * @param side the tiles along its side
 */
public record ShadowMap(Texture texture, double west, double north, double side) {}
