package cairn.mapfile.resource;

import static java.nio.charset.StandardCharsets.US_ASCII;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.binary.ByteReader;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** The parts of one game resource that Cairn uses. Layers that hold code are skipped unread. Immutable. */
public final class ResourceFile {
    /** The largest resource that is read, in bytes. */
    public static final int MAX_BYTES = 16 << 20;

    private static final byte[] MAGIC = "Haven Resource 1".getBytes(US_ASCII);

    private final int version;
    private final ResourceLayers layers;

    private ResourceFile(int version, ResourceLayers layers) {
        this.version = version;
        this.layers = layers;
    }

    /**
     * A layer that is damaged, or of a newer form, counts as absent.
     *
     * @throws MapException if the bytes are not a whole resource file
     */
    public static ResourceFile parse(byte[] bytes) {
        if (bytes.length > MAX_BYTES) {
            throw new MapException("a resource is larger than " + (MAX_BYTES >> 20) + " MiB");
        }
        ByteReader in = new ByteReader(bytes);
        if (!Arrays.equals(in.bytes(Math.min(MAGIC.length, bytes.length)), MAGIC)) {
            throw new MapException("not a Haven & Hearth resource file");
        }
        return new ResourceFile(in.u16(), new ResourceLayers(in));
    }

    public int version() {
        return version;
    }

    /** A tileset's map texture, or an icon. Empty unless it is a PNG of at most 1,024 pixels a side. */
    public Optional<Bitmap> image() {
        return layers.image().flatMap(Bitmap::decode);
    }

    public Optional<String> tooltip() {
        return layers.tooltip();
    }

    /** A tileset's tags, such as {@code norepl}, or an overlay's, such as {@code cplot} and {@code vlg}. */
    public Set<String> tags() {
        return layers.tags();
    }

    /** The height difference past which the ground is a cliff. Only ridge tilesets have one. */
    public OptionalInt ridgeThreshold() {
        return layers.ridgeThreshold();
    }

    /** An overlay's colour, as an opaque {@code 0xAARRGGBB}. */
    public OptionalInt overlayColor() {
        return layers.overlayColor();
    }

    /** The ground that an object blocks, if the resource says. */
    public Optional<Footprint> footprint() {
        return layers.footprint();
    }

    /** The recordings of one sound, of which the game plays any one. */
    public List<Sound> sounds() {
        return layers.sounds();
    }

    /** Roughly the heap that this takes. */
    int sizeInBytes() {
        return layers.sizeInBytes();
    }
}
