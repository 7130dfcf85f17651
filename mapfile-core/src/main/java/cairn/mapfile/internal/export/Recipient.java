package cairn.mapfile.internal.export;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.internal.codec.MarkerCodec;
import cairn.mapfile.internal.commit.MapState;
import cairn.mapfile.internal.merge.GridTimes;
import cairn.mapfile.internal.schema.MarkerIdentity;
import cairn.mapfile.internal.schema.Shift;
import cairn.mapfile.internal.schema.StoredGrid;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.internal.segment.OffsetVote;
import cairn.mapfile.internal.store.GridStore;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.source.MapSource;
import cairn.mapfile.source.SourceGrid;
import cairn.mapfile.source.SourceMarker;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What someone else's map holds of ours, read from their export or their client's store. Only anchors are decoded. */
final class Recipient {
    /** One of the recipient's segments, and where it lies in one of ours. */
    private record Frame(long segment, Shift shift) {}

    /** How the recipient has one of our grids. Its {@code lead} is by how many milliseconds it is newer than ours. */
    private record Copy(Frame frame, long lead) {}

    private final ExportOptions options;
    private final GridStore store;
    private final GridTimes times;
    private final Map<GridId, Copy> copies = new HashMap<>();
    private final Map<Long, OffsetVote> votes = new LinkedHashMap<>();
    private final Multiset<Frame> newerCopies = HashMultiset.create();
    private final Map<GridId, SourceGrid> ownVersions = new HashMap<>();
    private final List<SourceMarker> markers = new ArrayList<>();
    private final Set<Frame> trusted = new HashSet<>();

    Recipient(MapState state, MapSource source, ExportOptions options) {
        this.options = options;
        store = state.storage().grids();
        Tables tables = state.tables();
        times = new GridTimes(tables, state.storage().clock().millis());
        source.read(new MapSource.Sink() {
            @Override
            public void grid(SourceGrid grid) {
                tables.entryOf(grid.id()).ifPresent(ours -> note(grid, ours));
            }

            @Override
            public void marker(SourceMarker marker) {
                markers.add(marker);
            }

            @Override
            public void retired(SourceMarker marker) {
                markers.add(marker);
            }

            @Override
            public void unreadable(String what, String why) {
                // What cannot be read counts as lacking, and is sent.
            }

            @Override
            public void progress(double fraction) {
                options.progress().advance(0);
            }
        });
        chooseFrames();
    }

    private void note(SourceGrid theirs, StoredGrid ours) {
        if (copies.containsKey(theirs.id())) {
            return;
        }
        Frame frame = new Frame(theirs.segment(), Shift.taking(theirs.x(), theirs.y(), ours.at()));
        long lead = times.credible(theirs.id(), theirs.time()) - times.rankOf(ours);
        if (lead > 0 && options.grids().test(ours.toEntry()) && newerCopies.count(frame) < ExportSelection.ANCHORS) {
            try {
                Grid ground = theirs.content().get();
                ownVersions.put(
                        theirs.id(),
                        new SourceGrid(theirs.id(), theirs.segment(), theirs.x(), theirs.y(), theirs.time(), ground));
                newerCopies.add(frame);
            } catch (MapException undecodable) {
                return; // It counts as lacking.
            }
        }
        copies.put(theirs.id(), new Copy(frame, lead == -1 && goesOutAltered(ours) ? 0 : lead));
        votes.computeIfAbsent(theirs.segment(), segment -> new OffsetVote()).add(theirs.x(), theirs.y(), ours.at());
    }

    /** Such a grid leaves dated a millisecond earlier, so a copy of that date is current. */
    private boolean goesOutAltered(StoredGrid ours) {
        return store.find(ours)
                .filter(grid -> !grid.equals(options.content().apply(ours.toEntry(), grid)))
                .isPresent();
    }

    /**
     * The game stops half way through a file whose shared grids disagree, and joins any segments that a file links. So
     * only the grids of a well supported offset may be sent, or those of the best one that a segment has.
     */
    private void chooseFrames() {
        Map<Frame, Integer> support = new LinkedHashMap<>();
        votes.forEach((segment, vote) ->
                vote.winners().forEach(shift -> support.put(new Frame(segment, shift), vote.support(shift))));
        Set<SegmentId> attached = new HashSet<>();
        support.entrySet().stream()
                .sorted(Map.Entry.<Frame, Integer>comparingByValue().reversed())
                .filter(frame -> attached.add(frame.getKey().shift().into()) || frame.getValue() >= OffsetVote.TRUSTED)
                .forEach(frame -> trusted.add(frame.getKey()));
    }

    /** Keeps what the recipient lacks or has older, and adds anchors from the allowed grids. */
    ExportSelection narrow(ExportSelection offered, List<StoredGrid> allowed) {
        Set<MarkerIdentity> known = knownMarkers();
        List<LocatedMarker> missing = offered.markers().stream()
                .filter(marker -> !known.contains(
                        exportedIdentity(marker.marker().name(), marker.marker().style(), marker.tile())))
                .toList();
        Set<SegmentGrid> marked = ExportSelection.gridsUnder(missing);
        List<StoredGrid> grids = offered.grids().stream()
                .filter(grid -> isNeeded(grid) || (marked.contains(grid.at()) && isHarmless(grid)))
                .toList();
        ExportSelection difference = new ExportSelection(grids, ownVersions, missing, offered.markersWithoutGround());
        return difference.anchoredBy(anchors(difference, allowed));
    }

    private boolean isNeeded(StoredGrid grid) {
        Copy copy = copies.get(grid.id());
        return copy == null || (copy.lead() < 0 && trusted.contains(copy.frame()));
    }

    /** Whether the recipient has the grid, and loses nothing by importing it again. */
    private boolean isHarmless(StoredGrid grid) {
        Copy copy = copies.get(grid.id());
        return copy != null
                && trusted.contains(copy.frame())
                && (copy.lead() <= 0 || ownVersions.containsKey(grid.id()));
    }

    /** Grids that are sent anyway come first, as they cost nothing more. */
    private List<StoredGrid> anchors(ExportSelection difference, List<StoredGrid> allowed) {
        Set<SegmentId> segments = difference.segments();
        Multiset<Frame> taken = HashMultiset.create();
        return Stream.concat(difference.grids().stream(), allowed.stream())
                .filter(grid -> segments.contains(grid.at().segment()) && isHarmless(grid))
                .distinct()
                .filter(grid -> taken.add(requireNonNull(copies.get(grid.id())).frame(), 1) < ExportSelection.ANCHORS)
                .toList();
    }

    private Set<MarkerIdentity> knownMarkers() {
        Map<Long, List<Frame>> frames = trusted.stream().collect(groupingBy(Frame::segment));
        Set<MarkerIdentity> known = new HashSet<>();
        for (SourceMarker marker : markers) {
            for (Frame frame : frames.getOrDefault(marker.segment(), List.of())) {
                SegmentTile tile = frame.shift().apply(0, 0).corner().plus(marker.tileX(), marker.tileY());
                known.add(exportedIdentity(marker.name(), marker.style(), tile));
            }
        }
        return known;
    }

    private static MarkerIdentity exportedIdentity(String name, MarkerStyle style, SegmentTile tile) {
        return MarkerIdentity.of(name, MarkerCodec.portable(style), tile);
    }
}
