package cairn.session.internal.world;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.Tto;
import cairn.mapfile.internal.codec.ResourceRefs;
import cairn.session.internal.wire.ProtocolLimits;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** One session's resource numbers. Grids and objects may use a number before the server has named it. */
public final class ResourceTable {
    private static final int HIGHEST_ID = 0xffff;

    private final Map<Integer, Pending> byId = new HashMap<>();

    /** A resource that may not be known yet. Once known it stays the same, even if its number is used again. */
    public static final class Pending {
        private Optional<ResourceRef> known = Optional.empty();

        public Optional<ResourceRef> get() {
            return known;
        }

        public boolean isKnown() {
            return known.isPresent();
        }
    }

    public void define(ByteReader in) {
        int id = in.u16();
        Pending named = byName(ResourceRefs.read(in));
        Pending earlier = byId.put(id, named);
        if (earlier != null && !earlier.isKnown()) {
            earlier.known = named.known;
        }
    }

    Pending byId(int id) {
        if (id > HIGHEST_ID) {
            throw new MapException("no resource can have the number " + id);
        }
        return byId.computeIfAbsent(id, unused -> new Pending());
    }

    static Pending byName(ResourceRef ref) {
        if (ProtocolLimits.name(ref.name()).isEmpty()) {
            throw new MapException("a resource has no name");
        }
        var named = new Pending();
        named.known = Optional.of(ref);
        return named;
    }

    /** Reads any of the ways in which a widget's argument can name a resource, or none. */
    public Optional<Pending> inArgument(Tto value) {
        if (value instanceof Tto.ResourceId resource) {
            return Optional.of(byId(resource.id()));
        }
        if (value instanceof Tto.Resource resource) {
            return Optional.of(byName(new ResourceRef(resource.name(), resource.version())));
        }
        if (value instanceof Tto.Uid uid) {
            return Optional.of(byName(new ResourceRef("dyn/" + Long.toHexString(uid.value()), 1)));
        }
        return value.isNil() || value.asInt() < 0 ? Optional.empty() : Optional.of(byId(value.asInt()));
    }
}
