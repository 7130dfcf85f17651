package cairn.mapfile.internal.codec;

import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import com.google.errorprone.annotations.CanIgnoreReturnValue;

/** A resource's name and version, as every file and message of the game holds them. */
public final class ResourceRefs {
    private ResourceRefs() {}

    public static ResourceRef read(ByteReader in) {
        return new ResourceRef(in.str(), in.u16());
    }

    @CanIgnoreReturnValue
    public static ByteWriter write(ByteWriter out, ResourceRef ref) {
        return out.str(ref.name()).u16(ref.version());
    }
}
