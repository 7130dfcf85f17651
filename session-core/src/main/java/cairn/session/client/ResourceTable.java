package cairn.session.client;

import cairn.mapfile.binary.ByteReader;
import cairn.mapfile.binary.Tto;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.ResourceRef;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The numbers that one session gives to resources. Ground and objects can use a number before it is explained. */
final class ResourceTable {
    private final Map<Integer, ResourceRef> byId = new HashMap<>();

    /** A resource that may not be known yet. Once known it stays the same, even if its number is used again. */
    static final class Pending {
        private final Map<Integer, ResourceRef> byId;
        private final int id;
        private Optional<ResourceRef> known;

        private Pending(Map<Integer, ResourceRef> byId, int id, Optional<ResourceRef> known) {
            this.byId = byId;
            this.id = id;
            this.known = known;
        }

        Optional<ResourceRef> get() {
            if (known.isEmpty()) {
                known = Optional.ofNullable(byId.get(id));
            }
            return known;
        }

        boolean isKnown() {
            return get().isPresent();
        }
    }

    void define(ByteReader in) {
        int id = in.u16();
        ResourceRef ref = ResourceRef.read(in);
        if (ref.name().isEmpty()) {
            throw new MapException("a resource has no name");
        }
        byId.put(id, ref);
    }

    Pending byId(int id) {
        return new Pending(byId, id, Optional.ofNullable(byId.get(id)));
    }

    Pending byName(ResourceRef ref) {
        return new Pending(byId, -1, Optional.of(ref));
    }

    /** Reads any of the ways in which a widget's argument can name a resource, or none. */
    Optional<Pending> inArgument(Tto value) {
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
