package cairn.mapfile.edit;

/**
 * What one commit changes or, in a dry run, would change.
 *
 * @param gridsChanged grids whose ground is replaced by another version
 * @param gridsUnreplaced grids that keep a forgotten source's version, as the other sources' versions are not stored
 * @param joined how many segments are joined to another
 * @param parted how many segments are parted from another
 * @param changesMap whether anything at all changes, a name or a secret included
 */
public record Effect(
        int gridsAdded,
        int gridsChanged,
        int gridsRemoved,
        int gridsUnreplaced,
        int markersAdded,
        int markersChanged,
        int markersRemoved,
        int joined,
        int parted,
        boolean changesMap) {}
