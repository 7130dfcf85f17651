package cairn.mapfile.internal.paint;

/**
 * A picture whose pixels are indices into a list of {@code 0xAARRGGBB} colours. The list may hold a colour twice, and
 * colours that no pixel has.
 *
 * @param first the position in {@code indices} of the north-west pixel
 * @param stride the step from a pixel to the one south of it
 */
@SuppressWarnings("ArrayRecordComponent") // A view of a painter's arrays, never compared.
public record IndexedPicture(int width, int height, int[] indices, int first, int stride, int[] colors) {
    public int rowStart(int y) {
        return first + y * stride;
    }

    /** The colour of each pixel, row by row. */
    public int[] pixels() {
        int[] pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                pixels[y * width + x] = colors[indices[rowStart(y) + x]];
            }
        }
        return pixels;
    }
}
