package cairn.session.scene;

import cairn.mapfile.resource.Footprint;
import cairn.mapfile.resource.ResourceFile;
import java.util.List;

/**
 * What all objects of one resource have in common.
 *
 * @param name for the player, such as "Log cabin"
 * @param footprint the ground that it blocks; for a gate, when shut
 * @param doors where to click to go through it: a house's doors, or an entrance itself
 * @param dangerous whether it is an animal that may attack unprovoked or fight back hard
 */
public record ObjectType(
        String resource, ObjectKind kind, String name, Footprint footprint, List<Door> doors, boolean dangerous) {
    /**
     * A way through an object.
     *
     * @param offset in tiles from the object, before it is turned by its facing
     * @param mesh the part of the object's model that the server expects in the click
     */
    public record Door(Position offset, int mesh) {
        /** The mesh of a click on an object as a whole. */
        public static final int NO_MESH = -1;
    }

    public ObjectType {
        doors = List.copyOf(doors);
    }

    /** From Cairn's own tables, which need no game files. */
    public static ObjectType of(String resource) {
        ObjectKind kind = ObjectKind.of(resource);
        return new ObjectType(
                resource,
                kind,
                KnownObjects.name(resource, kind),
                KnownObjects.footprint(resource, kind),
                KnownObjects.doors(resource, kind),
                KnownObjects.isDangerous(resource, kind));
    }

    /** With the name and the footprint that the game's resource gives, where it does. */
    public ObjectType refinedBy(ResourceFile file) {
        String tooltip = file.tooltip()
                .flatMap(text -> text.lines().findFirst())
                .orElse("")
                .strip();
        return new ObjectType(
                resource,
                kind,
                tooltip.isEmpty() ? name : tooltip,
                file.footprint().orElse(footprint),
                doors,
                dangerous);
    }
}
