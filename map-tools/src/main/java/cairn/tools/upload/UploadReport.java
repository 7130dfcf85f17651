package cairn.tools.upload;

import cairn.mapfile.internal.text.Counts;

/**
 * What one round of uploading did.
 *
 * @param grids those that the server was told the place of
 * @param unplaced grids that the server refused, or that lie in no whole block of three by three
 * @param withoutArt grids that have no picture to send, since the game's tile images for them are not at hand
 */
public record UploadReport(int grids, int pictures, int markers, int unplaced, int withoutArt) {
    static final UploadReport NOTHING = new UploadReport(0, 0, 0, 0, 0);

    public boolean isEmpty() {
        return grids + pictures + markers == 0;
    }

    /** "9 grids, 9 pictures and 1 marker". */
    public String describe() {
        return Counts.plain(grids, "grid") + ", " + Counts.plain(pictures, "picture") + " and "
                + Counts.plain(markers, "marker");
    }
}
