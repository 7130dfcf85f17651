package cairn.mapfile.internal.secret;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.GridEntry;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Segment;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.layout.Placements;
import cairn.mapfile.internal.layout.Placements.Connection;
import cairn.mapfile.note.SecretPlace;
import cairn.mapfile.segment.SegmentCatalog;
import cairn.mapfile.segment.SegmentKind;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Gathers the holes to cut from one map: around its own places, and around the secrets of other maps of the same ground.
 * Another map's segments join the layout under negative ids, connected by the grids that both maps have.
 */
public final class SecretHoles {
    /** Each other map gets a range of this many ids. */
    private static final long IDS_A_MAP = 1L << 40;

    private final MapSnapshot map;
    private final Set<Hole> holes = new LinkedHashSet<>();
    private final Set<Connection> borrowed = new LinkedHashSet<>();

    /** For each segment, whether the other maps would let out the segments that they have its grids in. */
    private final SetMultimap<SegmentId, Boolean> openElsewhere = HashMultimap.create();

    private int otherMaps;

    public SecretHoles(MapSnapshot map) {
        this.map = map;
    }

    /** A secret whose marker has moved holds at both places. */
    public static List<SecretPlace> secretsOf(MapSnapshot map) {
        Set<SecretPlace> secrets = new LinkedHashSet<>(map.secrets());
        for (SecretPlace secret : map.secrets()) {
            map.marker(secret.marker())
                    .ifPresent(
                            now -> secrets.add(new SecretPlace(now.id(), secret.name(), now.place(), secret.radius())));
        }
        return List.copyOf(secrets);
    }

    /** Narrows an export to what the map's secrets allow, unless it asks for them. */
    public static ExportOptions obeyedBy(ExportOptions options, MapSnapshot map) {
        if (options.secrets() || map.secrets().isEmpty()) {
            return options;
        }
        SecretHoles own = new SecretHoles(map);
        secretsOf(map).forEach(secret -> own.add(secret.place(), secret.radius()));
        return own.hide().restrict(options);
    }

    /** Throws {@link MapException} if the map does not know the place. */
    public void add(Place place, int radius) {
        holes.add(Hole.around(map.resolve(place).orElseThrow(SecretHoles::unplaced), place, radius));
    }

    /** Ties another map to this one. One that has no grid in common with it adds nothing. */
    public void addFrom(MapSnapshot other, List<SecretPlace> secrets) {
        long base = IDS_A_MAP * ++otherMaps;
        UnaryOperator<SegmentTile> renamed =
                tile -> new SegmentTile(new SegmentId(-base - tile.segment().value()), tile.x(), tile.y());
        Set<SegmentId> open = openSegments(
                other,
                secrets.stream()
                        .flatMap(secret -> other.resolve(secret.place()).stream())
                        .map(SegmentTile::segment));
        boolean related = false;
        for (Segment segment : map.segments()) {
            for (GridEntry entry : map.entries(segment.id())) {
                Optional<SegmentGrid> there = other.locate(entry.id());
                if (there.isPresent()) {
                    SegmentGrid origin =
                            there.get().plus(-entry.at().x(), -entry.at().y());
                    borrowed.add(new Connection(new SegmentTile(segment.id(), 0, 0), renamed.apply(origin.corner())));
                    openElsewhere.put(segment.id(), open.contains(origin.segment()));
                    related = true;
                }
            }
        }
        if (related) {
            Placements.connectionsOf(other)
                    .forEach(ends ->
                            borrowed.add(new Connection(renamed.apply(ends.one()), renamed.apply(ends.other()))));
            for (SecretPlace secret : secrets) {
                SegmentTile tile = map.resolve(secret.place())
                        .or(() -> other.resolve(secret.place()).map(renamed))
                        .orElseThrow(SecretHoles::unplaced);
                holes.add(Hole.around(tile, secret.place(), secret.radius()));
            }
        }
    }

    /** Throws {@link MapException} if a secret's segment is gone and unlinked, since any ground may then be near it. */
    public HiddenGround hide() {
        if (holes.isEmpty()) {
            return new HiddenGround(map, List.of(), new Placements(List.of()), id -> true);
        }
        List<Connection> connections = new ArrayList<>(Placements.connectionsOf(map));
        connections.addAll(borrowed);
        Placements placements = new Placements(connections);
        Set<SegmentId> groupsWithGround = new HashSet<>();
        map.segments()
                .forEach(each -> groupsWithGround.add(placements.of(each.id()).group()));
        for (Hole hole : holes) {
            if (hole.segment().value() > 0
                    && !groupsWithGround.contains(placements.of(hole.segment()).group())) {
                throw unplaced();
            }
        }
        Set<SegmentId> open = openSegments(map, holes.stream().map(Hole::segment));
        return new HiddenGround(
                map,
                List.copyOf(holes),
                placements,
                id -> openElsewhere.get(id).size() == 1 ? openElsewhere.containsEntry(id, true) : open.contains(id));
    }

    /**
     * The segments that go out wherever they lie: the shared ones, and the default one. A mine can outgrow the explored
     * surface, so a default that is not surface counts only if every secret is in that very segment.
     */
    private static Set<SegmentId> openSegments(MapSnapshot map, Stream<SegmentId> withSecrets) {
        Set<SegmentId> open = new HashSet<>(map.sharedSegments());
        map.defaultSegment()
                .map(Segment::id)
                .filter(id -> withSecrets.allMatch(id::equals)
                        || SegmentCatalog.of(map).kind(id) == SegmentKind.SURFACE)
                .ifPresent(open::add);
        return open;
    }

    private static MapException unplaced() {
        return new MapException("cannot tell what lies around a hidden marker: its ground was undone or forgotten;"
                + " import that again, or stop hiding the marker");
    }
}
