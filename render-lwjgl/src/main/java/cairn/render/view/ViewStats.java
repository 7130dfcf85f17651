package cairn.render.view;

/**
 * What the last frame's terrain and objects cost.
 *
 * @param cellBytesResident the video memory of the resident cells
 * @param cellBytesUploaded all that has been uploaded for cells since the view was made
 */
public record ViewStats(
        int cellsDrawn,
        int cellsResident,
        long triangles,
        int drawCalls,
        long cellBytesResident,
        long cellBytesUploaded) {}
