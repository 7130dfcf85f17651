package cairn.tools.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.query.TypedText;
import cairn.mapfile.share.HiddenPlace;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import java.nio.ByteBuffer;
import java.util.HexFormat;

/**
 * A hidden place as a published folder may hold it. It is masked with a hash of its grid's id, which is 64 random bits
 * that the site leaves out: only a map that has the grid can read it.
 *
 * @param nameHash stands for the marker's name, which is not kept even masked
 */
record SealedPlace(Place place, int radius, boolean isSecret, long nameHash) {
    private static final int BYTES = 2 * Long.BYTES + 3 * Integer.BYTES + 1;

    static SealedPlace of(HiddenPlace hidden) {
        return new SealedPlace(hidden.place(), hidden.radius(), hidden.isSecret(), hashOf(hidden.name()));
    }

    static long hashOf(String name) {
        return Hashing.sha256().hashString(TypedText.exact(name), UTF_8).asLong();
    }

    /** What the text of every place on this grid starts with. */
    static String tagOf(GridId grid) {
        return HexFormat.of().formatHex(maskOf(grid).asBytes(), 0, Long.BYTES);
    }

    static String tagIn(String text) {
        return text.substring(0, 2 * Long.BYTES);
    }

    String toText() {
        ByteBuffer fields = ByteBuffer.allocate(BYTES)
                .putLong(0)
                .putLong(nameHash)
                .putInt(place.dx())
                .putInt(place.dy())
                .putInt(radius)
                .put((byte) (isSecret ? 1 : 0));
        return HexFormat.of().formatHex(masked(fields.array(), place.grid()));
    }

    static SealedPlace parse(String text, GridId grid) {
        ByteBuffer fields = ByteBuffer.wrap(masked(HexFormat.of().parseHex(text), grid));
        long nameHash = fields.position(Long.BYTES).getLong();
        Place place = new Place(grid, fields.getInt(), fields.getInt());
        return new SealedPlace(place, fields.getInt(), fields.get() != 0, nameHash);
    }

    private static HashCode maskOf(GridId grid) {
        return Hashing.sha256().hashLong(grid.value());
    }

    private static byte[] masked(byte[] bytes, GridId grid) {
        byte[] mask = maskOf(grid).asBytes();
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] ^= mask[i];
        }
        return bytes;
    }
}
