package cairn.session.internal.member;

import cairn.session.Base;
import cairn.session.scene.Position;

/**
 * Where a character was when its connection was lost. The screen stays there until the character is back.
 *
 * @param at in the coordinates of the base's segment
 */
public record LastSeen(Base base, Position at, String character, long bodyId) {}
