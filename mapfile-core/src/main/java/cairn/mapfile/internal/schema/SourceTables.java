package cairn.mapfile.internal.schema;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.index.Key;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.note.Sighting;
import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The index's answers on which sources held which grids and markers. Play is not among them: see {@link GridVersion}. */
public final class SourceTables {
    private final Tables tables;

    SourceTables(Tables tables) {
        this.tables = tables;
    }

    /** By id. A source that has been forgotten is not among them. */
    public Map<Long, String> names() {
        return ImmutableMap.copyOf(tables.all(Schema.SOURCES, (key, in) -> Map.entry(key.major(), in.str())));
    }

    public Optional<String> name(long source) {
        return tables.value(Schema.key(Schema.SOURCES, source)).map(ByteReader::str);
    }

    public Optional<Holding> holding(GridId grid, long source) {
        Key key = new Key(Schema.LOCATIONS, grid.value(), source);
        return tables.value(key).map(in -> Holding.read(key, in));
    }

    /** They include one of {@link Holding#PLAY}, if an import has ever replaced what play saw. */
    public List<Holding> holdings(GridId grid) {
        return tables.between(
                new Key(Schema.LOCATIONS, grid.value(), Holding.PLAY),
                new Key(Schema.LOCATIONS, grid.value(), Long.MAX_VALUE),
                Holding::read);
    }

    /** Every holding, grouped by grid. A grid that has been displaced keeps its holdings. */
    public List<Holding> holdings() {
        return tables
                .all(
                        Schema.LOCATIONS,
                        (key, in) ->
                                Schema.isLocation(key) ? Optional.<Holding>empty() : Optional.of(Holding.read(key, in)))
                .stream()
                .flatMap(Optional::stream)
                .toList();
    }

    /** Who has seen a grid that is on the map, play included. */
    public List<Sighting> sightings(StoredGrid grid) {
        GridVersion version = grid.version();
        List<Sighting> sightings = new ArrayList<>();
        if (version.played() == GridVersion.Played.THIS_CONTENT) {
            sightings.add(new Sighting(Sighting.PLAY, version.time(), grid.fingerprint(), version.arrived()));
        }
        for (Holding held : holdings(grid.id())) {
            Optional<String> source =
                    held.source() == Holding.PLAY && version.played() == GridVersion.Played.EARLIER_CONTENT
                            ? Optional.of(Sighting.PLAY)
                            : name(held.source());
            source.ifPresent(
                    name -> sightings.add(new Sighting(name, held.time(), held.fingerprint(), held.arrived())));
        }
        return sightings;
    }

    public List<MarkerHolding> markerHoldings(MarkerId marker) {
        return tables.under(Schema.MARKER_HOLDINGS, marker.value(), MarkerHolding::read);
    }

    /** Every holding, grouped by marker. A marker that the player has removed keeps its holdings. */
    public List<MarkerHolding> markerHoldings() {
        return tables.all(Schema.MARKER_HOLDINGS, MarkerHolding::read);
    }

    /** Whether the keeper has forgotten the version of this grid that was seen at this time. */
    public boolean wasForgotten(GridId grid, long time) {
        return tables.value(new Key(Schema.FORGOTTEN, grid.value(), time)).isPresent();
    }
}
