package cairn.render.mapview.edit;

import static java.util.Objects.requireNonNull;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.note.SecretPlace;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicReference;

/**
 * All that the marker dialog can change.
 *
 * @param secretRadius in tiles, if the marker is a secret
 * @param shared whether the village's map gets it
 */
record MarkerDraft(String name, MarkerStyle style, OptionalInt secretRadius, boolean shared) {
    /** Reads the store. */
    static MarkerDraft of(MapSnapshot map, Marker marker) {
        return new MarkerDraft(
                marker.name(),
                marker.style(),
                map.secrets().stream()
                        .filter(secret -> secret.marker().equals(marker.id()))
                        .mapToInt(SecretPlace::radius)
                        .max(),
                map.isShared(marker));
    }

    /** Adds the marker, with its secret in the same commit, so that it is never on the map unprotected. */
    void addTo(MapFile map, SegmentTile tile) {
        Place place = map.snapshot()
                .placeOf(tile)
                .orElseThrow(() -> new MapException("There is no explored ground there to hold a marker."));
        AtomicReference<MarkerId> added = new AtomicReference<>();
        map.edit(editor -> {
            MarkerId id = editor.addMarker(name, style, place).id();
            secretRadius.ifPresent(radius -> editor.addSecret(id, radius));
            added.set(id);
        });
        if (shared) {
            map.shareMarkers(List.of(requireNonNull(added.get())), true);
        }
    }

    /** Another program may have edited the marker since it was shown, so only what differs from that is written. */
    void applyTo(MapFile map, MarkerId id, MarkerDraft shown) {
        Marker now =
                map.refresh().marker(id).orElseThrow(() -> new MapException("That marker has been deleted meanwhile."));
        String newName = latest(shown.name, name, now.name());
        MarkerStyle newStyle = mergedStyle(shown.style, now.style());
        // Sharing ends before the edit and starts after it, so that no sync in between sends what is meant to stay.
        if (shown.shared && !shared) {
            map.shareMarkers(List.of(id), false);
        }
        map.edit(editor -> {
            if (!newName.equals(now.name()) || !newStyle.equals(now.style())) {
                editor.editMarker(id, newName, newStyle, now.place());
            }
            if (!secretRadius.equals(shown.secretRadius)) {
                secretRadius.ifPresentOrElse(radius -> editor.addSecret(id, radius), () -> editor.removeSecret(id));
            }
        });
        if (shared && !shown.shared) {
            map.shareMarkers(List.of(id), true);
        }
    }

    private MarkerStyle mergedStyle(MarkerStyle shown, MarkerStyle stored) {
        if (shown instanceof MarkerStyle.Flag was
                && style instanceof MarkerStyle.Flag chosen
                && stored instanceof MarkerStyle.Flag is) {
            return new MarkerStyle.Flag(
                    latest(was.color(), chosen.color(), is.color()),
                    latest(was.showInWorld(), chosen.showInWorld(), is.showInWorld()));
        }
        return stored;
    }

    private static <T> T latest(T shown, T chosen, T stored) {
        return chosen.equals(shown) ? stored : chosen;
    }
}
