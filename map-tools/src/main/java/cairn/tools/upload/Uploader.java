package cairn.tools.upload;

import static java.util.Comparator.comparingInt;

import cairn.mapfile.Changes;
import cairn.mapfile.GridEntry;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Progress;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.palette.Artwork;
import cairn.mapfile.palette.Artwork.TilesetArt;
import cairn.mapfile.share.SharedView;
import cairn.mapfile.share.Sharing;
import cairn.tools.home.Home;
import cairn.tools.picture.Png;
import cairn.tools.upload.MapperClient.RateLimitException;
import cairn.tools.upload.UploadLog.Kind;
import com.google.common.collect.Lists;
import com.google.common.util.concurrent.Uninterruptibles;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Sends a mapper server what it has not had from a map, through the secrets filter. Each thing is logged once the server
 * has taken it, so a round that fails loses nothing. {@link #send} is for one thread, and {@link #sendPositions} for any.
 */
public final class Uploader {
    private static final int MARKERS_PER_CALL = 500;
    private static final Duration CANCEL_CHECK = Duration.ofMillis(100);

    private final MapperAddress address;
    private final MapperClient client;
    private final UploadLog log;
    private final Optional<Artwork> artwork;
    private @Nullable Round last;

    /** @param logFile where to keep what this server has been sent */
    public Uploader(MapperAddress address, Path logFile, Optional<Artwork> artwork) {
        this.address = address;
        client = new MapperClient(address);
        log = new UploadLog(logFile);
        this.artwork = artwork;
    }

    /** The first round checks the server and looks at the whole map. Later ones look at what has changed. */
    public UploadReport send(MapSnapshot map, Progress progress) {
        refusePractice(map);
        if (last == null) {
            client.checkVersion();
        } else if (last.map.revision() == map.revision()
                && last.map.sharedMarkers().equals(map.sharedMarkers())) {
            return UploadReport.NOTHING;
        }
        Round round = new Round(map, progress);
        UploadReport report = round.run(last);
        last = round;
        return report;
    }

    /** Leaves out those that stand in secret ground. */
    public void sendPositions(MapSnapshot map, List<CharacterPosition> positions) {
        refusePractice(map);
        SharedView view = Sharing.DEFAULT.applyTo(map);
        Map<CharacterPosition, Place> places = new HashMap<>();
        positions.forEach(who -> view.placeOf(map.forward(who.tile())).ifPresent(place -> places.put(who, place)));
        if (!places.isEmpty()) {
            client.positionUpdate(places);
        }
    }

    /** Nothing can be taken off a server again. */
    private void refusePractice(MapSnapshot map) {
        if (map.genus().filter(Home::isPractice).isPresent() && !address.isLoopback()) {
            throw new MapException("a practice world's map is uploaded only to a server on this computer");
        }
    }

    private final class Round {
        private final MapSnapshot map;
        private final SharedView view;
        private final Progress progress;
        private final Set<GridId> told = new HashSet<>();
        private final Map<String, Optional<TilesetArt>> art = new HashMap<>();
        private int pictures;
        private int withoutArt;

        Round(MapSnapshot map, Progress progress) {
            this.map = map;
            this.progress = progress;
            view = Sharing.DEFAULT.applyTo(map);
        }

        UploadReport run(@Nullable Round before) {
            List<GridEntry> candidates = changedSince(before);
            List<SegmentGrid> due = new ArrayList<>();
            for (GridEntry entry : candidates) {
                progress.advance(0);
                if (needsPicture(entry) || !isPlaced(entry)) {
                    due.add(entry.at());
                }
            }
            List<SegmentGrid> centres = BlockWalk.covering(
                    due,
                    at -> shown(at).isPresent(),
                    at -> shown(at).filter(this::isPlaced).isPresent());
            for (int i = 0; i < centres.size(); i++) {
                progress.advance((double) i / centres.size());
                sendBlock(centres.get(i));
            }
            int unplaced =
                    (int) candidates.stream().filter(entry -> !isPlaced(entry)).count();
            return new UploadReport(told.size(), pictures, sendMarkers(), unplaced, withoutArt);
        }

        /** With their neighbours, which a new grid can have brought into a whole block. */
        private List<GridEntry> changedSince(@Nullable Round before) {
            if (before != null && before.view.rulesFingerprint() == view.rulesFingerprint()) {
                Changes changes = map.changesSince(before.map.revision());
                if (!changes.startAgain() && !changes.segmentsJoined()) {
                    return changes.grids().stream()
                            .flatMap(at -> at.neighbourhood().stream())
                            .distinct()
                            .flatMap(at -> shown(at).stream())
                            .toList();
                }
            }
            return view.segments().stream()
                    .flatMap(segment -> view.entries(segment.id()).stream())
                    .toList();
        }

        private Optional<GridEntry> shown(SegmentGrid at) {
            return map.entryAt(at).filter(view::shows);
        }

        /** After a join a grid is in another segment, and the server is told again so that it joins its maps too. */
        private boolean isPlaced(GridEntry entry) {
            return log.has(
                    Kind.PLACEMENT, entry.id().value(), entry.at().segment().value());
        }

        private boolean isPictured(GridEntry entry) {
            return log.has(Kind.PICTURE, entry.id().value(), entry.fingerprint());
        }

        private boolean needsPicture(GridEntry entry) {
            if (isPictured(entry)) {
                return false;
            }
            boolean hasArt = ground(entry)
                    .filter(grid -> GridPicture.canDraw(grid, this::artOf))
                    .isPresent();
            withoutArt += hasArt ? 0 : 1;
            return hasArt;
        }

        private void sendBlock(SegmentGrid centre) {
            List<GridEntry> block = centre.neighbourhood().stream()
                    .sorted(comparingInt(SegmentGrid::x))
                    .map(at -> shown(at).orElseThrow())
                    .toList();
            retryingAfterPause(() -> client.gridUpdate(Lists.transform(block, GridEntry::id)))
                    .ifPresent(wanted -> {
                        for (GridEntry entry : block) {
                            if (!isPlaced(entry)) {
                                told.add(entry.id());
                            }
                            if (!isPictured(entry)) {
                                offerPicture(entry, wanted.contains(entry.id()));
                            }
                            log.add(
                                    Kind.PLACEMENT,
                                    entry.id().value(),
                                    entry.at().segment().value());
                        }
                    });
        }

        /** A server that does not ask has a recent picture from someone else, which stored ground must not replace later. */
        private void offerPicture(GridEntry entry, boolean wanted) {
            Optional<int[]> pixels = ground(entry)
                    .flatMap(grid -> GridPicture.of(
                            grid, (dx, dy) -> shown(entry.at().plus(dx, dy)).flatMap(this::ground), this::artOf));
            if (wanted && pixels.isPresent()) {
                byte[] png = Png.encodeTrueColor(Grid.SIDE, pixels.get(), "Cairn");
                pictures += retryingAfterPause(() -> client.gridUpload(entry.id(), png)) ? 1 : 0;
            }
            if (pixels.isPresent()) {
                log.add(Kind.PICTURE, entry.id().value(), entry.fingerprint());
            }
        }

        /** Grids are read only to be drawn. */
        private Optional<Grid> ground(GridEntry entry) {
            return artwork.isEmpty() ? Optional.empty() : map.grid(entry).value();
        }

        private Optional<TilesetArt> artOf(String tileset) {
            return art.computeIfAbsent(tileset, name -> artwork.flatMap(game -> game.tileset(name)));
        }

        private int sendMarkers() {
            List<Marker> due = new ArrayList<>();
            for (LocatedMarker located : view.markers()) {
                Marker marker = located.marker();
                if (map.isShared(marker)) {
                    view.placeOf(located.tile())
                            .filter(place -> !log.has(Kind.MARKER, keyOf(place), 0))
                            .ifPresent(
                                    place -> due.add(new Marker(marker.id(), marker.name(), marker.style(), place, 0)));
                }
            }
            for (List<Marker> some : Lists.partition(due, MARKERS_PER_CALL)) {
                retryingAfterPause(() -> {
                            client.markerUpdate(some);
                            return some;
                        })
                        .forEach(marker -> log.add(Kind.MARKER, keyOf(marker.place()), 0));
            }
            return due.size();
        }

        /** A server keeps the first marker of each tile for ever, so the tile is all that counts. */
        private long keyOf(Place place) {
            return place.grid().value() * 10_007 + Grid.index(place.dx(), place.dy());
        }

        private <T> T retryingAfterPause(Supplier<T> call) {
            while (true) {
                try {
                    return call.get();
                } catch (RateLimitException e) {
                    for (long left = e.pause.dividedBy(CANCEL_CHECK); left > 0 && !progress.cancelled(); left--) {
                        Uninterruptibles.sleepUninterruptibly(CANCEL_CHECK);
                    }
                    progress.advance(0);
                }
            }
        }
    }
}
