package cairn.tools.sync;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Progress;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.edit.Effect;
import cairn.mapfile.edit.MapEditor;
import cairn.mapfile.internal.schema.MarkerIdentity;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.source.SourceMarker;
import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** The markers of one of the two maps, and the edits that are gathering for them. */
final class MarkerSide {
    private final boolean isVillage;
    private final List<Consumer<MapEditor>> edits = new ArrayList<>();
    /** The markers that the gathered edits lead to. */
    private final Set<MarkerIdentity> claimed = new HashSet<>();

    private final Set<MarkerId> waiting = new LinkedHashSet<>();
    private Party party;
    private int changed;

    MarkerSide(Party party, boolean isVillage) {
        this.party = party.now();
        this.isVillage = isVillage;
    }

    static long digest(Marker marker) {
        return Hashing.murmur3_128()
                .hashString(
                        List.of(marker.name(), marker.style(), marker.place()).toString(), UTF_8)
                .asLong();
    }

    MapSnapshot map() {
        return party.snapshot();
    }

    /** How many markers have been added, edited or removed. */
    int changed() {
        return changed;
    }

    boolean letsOut(Marker marker) {
        return (isVillage || map().isShared(marker)) && party.view().shows(new LocatedMarker(marker, tileOf(marker)));
    }

    /** Whether the other side is all that this map has it from, and nobody has renamed it here. */
    boolean hasOnlyFromPartner(Marker marker) {
        return marker.origin() == Marker.Origin.IMPORT
                && !map().wasRenamed(marker.id())
                && map().provenance().sourcesOf(marker.id()).equals(List.of(party.partner()));
    }

    private SegmentTile tileOf(Marker marker) {
        return map().resolve(marker.place()).orElseThrow();
    }

    /** The marker as the other map is told of it: placed by the grid that it stands on or, failing that, by one that goes out. */
    Optional<Marker> outgoing(Marker marker) {
        return party.view()
                .placeOf(tileOf(marker))
                .or(() -> party.entry(marker.place().grid())
                        .filter(party.view()::shows)
                        .map(entry -> marker.place()))
                .map(place ->
                        new Marker(marker.id(), marker.name(), marker.style(), place, marker.time(), marker.origin()));
    }

    /** Like {@link #outgoing}, if the other map has the ground to put it on. If not, it is {@link #waiting}. */
    Optional<Marker> deliverable(Marker marker, MarkerSide to) {
        Optional<Marker> placed = outgoing(marker)
                .filter(sent -> to.map().locate(sent.place().grid()).isPresent());
        if (placed.isEmpty()) {
            waiting.add(marker.id());
        }
        return placed;
    }

    /** To be tried again at the next sync that has any news. */
    Set<MarkerId> waiting() {
        return waiting;
    }

    Optional<Marker> equalOf(Marker incoming) {
        return map().equalMarker(incoming.name(), incoming.style(), incoming.place());
    }

    boolean wasRemoved(Marker incoming) {
        return map().provenance().wasRemoved(incoming.name(), incoming.style(), incoming.place());
    }

    /** Makes a marker like the incoming one. False if that would repeat another, and so it has been removed instead. */
    boolean copy(Marker incoming, Marker onto) {
        boolean repeats =
                equalOf(incoming).filter(equal -> !equal.id().equals(onto.id())).isPresent()
                        || !claimed.add(MarkerIdentity.of(incoming.name(), incoming.style(), tileOf(incoming)));
        if (repeats) {
            remove(onto.id());
        } else if (!onto.name().equals(incoming.name())
                || !onto.style().equals(incoming.style())
                || !tileOf(onto).equals(tileOf(incoming))) {
            edits.add(editor -> editor.editMarker(onto.id(), incoming.name(), incoming.style(), incoming.place()));
        }
        return !repeats;
    }

    void remove(MarkerId id) {
        edits.add(editor -> editor.removeMarker(id));
    }

    /** The other side is no longer a source of it. */
    void withdraw(MarkerId id) {
        edits.add(editor -> editor.withdraw(party.partner(), List.of(), List.of(id)));
    }

    /** Imports markers with the other side as their source. One that this map once removed is added afresh. */
    void add(List<Marker> incoming, MarkerSide from) {
        if (incoming.isEmpty()) {
            return;
        }
        // Each grid stands for a segment of its own, so that the markers can neither move nor join any ground.
        changed += party.take(from.party, false, Progress.NONE, sink -> {
                    incoming.stream()
                            .map(marker -> marker.place().grid())
                            .distinct()
                            .forEach(grid -> sink.anchor(grid, grid.value(), 0, 0));
                    for (Marker marker : incoming) {
                        Place place = marker.place();
                        sink.marker(new SourceMarker(
                                place.grid().value(), place.dx(), place.dy(), marker.name(), marker.style()));
                    }
                })
                .markersAdded();
        party = party.now();
        incoming.stream()
                .filter(marker -> equalOf(marker).isEmpty())
                .forEach(
                        marker -> edits.add(editor -> editor.addMarker(marker.name(), marker.style(), marker.place())));
        commit();
    }

    void share(List<MarkerId> ids) {
        if (!ids.isEmpty()) {
            party.map().shareMarkers(ids, true);
            party = party.now();
        }
    }

    /** Makes the gathered edits, as one commit. */
    void commit() {
        if (!edits.isEmpty()) {
            Effect effect = party.edit(editor -> edits.forEach(edit -> edit.accept(editor)));
            changed += effect.markersAdded() + effect.markersChanged() + effect.markersRemoved();
            edits.clear();
            party = party.now();
        }
        claimed.clear();
    }
}
