package cairn.session.internal.recording;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.Place;
import cairn.mapfile.marker.Marker;
import cairn.session.protocol.Event;
import com.google.common.base.Ascii;
import java.util.List;

/** Something other than ground that play adds to a map. It can be written once the ground under it has been. */
sealed interface MapNote {
    List<Place> places();

    void writeTo(MapFile map, MapProvider library);

    /** A marker that the server offered. */
    record ServerMarker(Event.MarkerOffered offer, Place place) implements MapNote {
        @Override
        public List<Place> places() {
            return List.of(place);
        }

        @Override
        public void writeTo(MapFile map, MapProvider library) {
            String name =
                    offer.name().orElseGet(() -> library.nameOf(offer.icon().icon()));
            map.offerMarker(Ascii.truncate(name, Marker.MAX_NAME_LENGTH, ""), offer.icon(), place);
        }
    }

    /** An entrance that a character went through. */
    record UsedEntrance(Place from, Place to) implements MapNote {
        @Override
        public List<Place> places() {
            return List.of(from, to);
        }

        @Override
        public void writeTo(MapFile map, MapProvider library) {
            map.recordEntrance(from, to);
        }
    }
}
