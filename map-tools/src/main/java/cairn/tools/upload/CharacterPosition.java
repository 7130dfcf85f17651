package cairn.tools.upload;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.SegmentTile;

/**
 * Where one of the player's characters stands.
 *
 * @param objectId the game's id for the character
 */
public record CharacterPosition(long objectId, String name, MapFile map, SegmentTile tile) {}
