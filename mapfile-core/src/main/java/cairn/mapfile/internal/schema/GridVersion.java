package cairn.mapfile.internal.schema;

import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.List;

/**
 * All that the index holds of a grid but its id and its coordinate.
 *
 * @param time when it was last seen
 * @param revision the commit that last saw or imported it
 * @param arrived when this content came to the map
 */
public record GridVersion(GridContent content, long time, long revision, long arrived, Played played) {
    /** Whether this map's own characters have seen the grid. The order is part of the stored format. */
    public enum Played {
        NEVER,
        /** They saw this very content. */
        THIS_CONTENT,
        /** An import has replaced what they saw, which is kept as the holding of {@link Holding#PLAY}. */
        EARLIER_CONTENT
    }

    private static final List<Played> PLAYED = List.of(Played.values());

    public static GridVersion read(ByteReader in) {
        GridContent content = new GridContent(in.i64(), in.i64(), new TilesetFilter(in.i64(), in.i64()));
        return new GridVersion(content, in.i64(), in.i64(), in.i64(), PLAYED.get(in.u8()));
    }

    @CanIgnoreReturnValue
    public ByteWriter write(ByteWriter out) {
        out.i64(content.fingerprint())
                .i64(content.record())
                .i64(content.tilesets().low())
                .i64(content.tilesets().high());
        return out.i64(time).i64(revision).i64(arrived).u8(PLAYED.indexOf(played));
    }
}
