package cairn.mapfile.internal.merge;

import cairn.mapfile.LeftOut;
import cairn.mapfile.note.Entrance;
import cairn.mapfile.note.SecretPlace;
import cairn.mapfile.source.SourceMarker;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A source that has been read: all that planning needs of it, without the grids' content. */
final class StagedSource {
    /** One of the source's segments. Two patches are the same only if they are one object. */
    static final class Patch {
        final List<Offer> offers = new ArrayList<>();
    }

    final String name;
    final Map<Long, Patch> patches = new LinkedHashMap<>();
    final List<SourceMarker> markers = new ArrayList<>();
    final Set<SourceMarker> renamed = new HashSet<>();
    final List<SourceMarker> retired = new ArrayList<>();
    final Map<Long, String> segmentNames = new LinkedHashMap<>();
    final List<Entrance> entrances = new ArrayList<>();
    final List<SecretPlace> secrets = new ArrayList<>();
    final Omissions unread = new Omissions();
    int futureTimes;

    StagedSource(String name) {
        this.name = name;
    }

    void add(long segment, Offer offer) {
        patches.computeIfAbsent(segment, key -> new Patch()).offers.add(offer);
    }

    boolean wasSkipped() {
        return unread.counts.containsKey(LeftOut.Reason.SKIPPED);
    }

    Stream<Offer> offers() {
        return patches.values().stream().flatMap(patch -> patch.offers.stream());
    }
}
