package cairn.mapfile.internal.merge;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.internal.commit.MapState;
import cairn.mapfile.internal.marker.EqualMarkers;
import cairn.mapfile.internal.schema.MarkerIdentity;
import cairn.mapfile.internal.schema.SourceTables;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.note.Provenance;
import cairn.mapfile.note.Sighting;
import cairn.mapfile.note.SourceSummary;
import java.util.List;

/** Answers from the index of one state of the map. */
public final class StoredProvenance implements Provenance {
    private final MapState state;
    private final Tables tables;
    private final SourceTables sources;

    public StoredProvenance(MapState state) {
        this.state = state;
        tables = state.tables();
        sources = tables.sources();
    }

    @Override
    public List<SourceSummary> sources() {
        return SourceCensus.of(state);
    }

    @Override
    public List<String> sourceNames() {
        return List.copyOf(sources.names().values());
    }

    @Override
    public List<Sighting> sightings(GridId id) {
        return tables.entryOf(id).map(sources::sightings).orElse(List.of());
    }

    @Override
    public List<String> sourcesOf(MarkerId id) {
        return sources.markerHoldings(id).stream()
                .flatMap(held -> sources.name(held.source()).stream())
                .toList();
    }

    @Override
    public boolean wasForgotten(GridId id, long time) {
        return sources.wasForgotten(id, time);
    }

    @Override
    public boolean wasRemoved(String name, MarkerStyle style, Place place) {
        EqualMarkers equal = new EqualMarkers(tables);
        return tables.resolve(place)
                .map(tile -> MarkerIdentity.of(name, style, tile))
                .filter(identity ->
                        equal.isKnown(identity) && equal.find(identity).isEmpty())
                .isPresent();
    }
}
