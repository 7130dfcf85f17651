package cairn.render.mapview;

import static java.util.Comparator.comparingDouble;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Progress;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.query.Hit;
import cairn.mapfile.query.Search;
import cairn.mapfile.query.TypedText;
import cairn.render.ui.TextField;
import cairn.render.ui.Workspace;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The map window's search field, and the markers and ground that it finds, off the UI thread. */
final class MapSearch {
    private static final int MOST_PATCHES = 20;

    /** Fewer letters match nearly every tileset. */
    private static final int LEAST_LETTERS_FOR_GROUND = 3;

    /** The segments count because a join or an undo moves or removes the ground that was found. */
    private record Query(ShownMarkers among, SegmentIndex segments, String text) {}

    private record Matches(ShownMarkers markers, List<Hit> ranked) {}

    private final Workspace workspace;
    private final Consumer<Hit> show;
    private final TextField field;
    private Query answered = new Query(ShownMarkers.EMPTY, SegmentIndex.EMPTY, "");
    private Matches matches = new Matches(ShownMarkers.EMPTY, List.of());
    private List<Hit> hits = List.of();
    private boolean findingMarkers;

    /** The text that ground is being searched for. Changing it cancels that search. */
    private volatile String groundWanted = "";

    /** The text on which Enter was pressed before its results had come. */
    private @Nullable String entered;

    MapSearch(Workspace workspace, Consumer<Hit> show) {
        this.workspace = workspace;
        this.show = show;
        this.field = workspace.field("Search markers and ground");
        field.onEnter(() -> {
            entered = field.text();
            showFirstIfEntered();
        });
    }

    TextField field() {
        return field;
    }

    /** The text that the results belong to, which lags behind the field while a search runs. */
    String answeredText() {
        return answered.text();
    }

    ShownMarkers markers() {
        return matches.markers();
    }

    /** Markers, then ground: the best match first, and of equal matches the nearest. With no text, all markers by name. */
    List<Hit> hits() {
        return hits;
    }

    boolean isFindingGround() {
        return !groundWanted.isEmpty();
    }

    /** Starts a search if the text, the markers or the segments have changed. */
    void update(MapContents contents, MapPoint origin) {
        Query wanted = new Query(contents.markers(), contents.index(), field.text());
        if (findingMarkers || wanted.equals(answered)) {
            return;
        }
        if (TypedText.loose(wanted.text()).isEmpty()) {
            groundWanted = "";
            finish(
                    wanted,
                    new Matches(wanted.among(), Lists.transform(wanted.among().byName(), Hit.OfMarker::new)));
            return;
        }
        findingMarkers = true;
        MapSnapshot map = contents.map().snapshot();
        workspace
                .tasks()
                .run(
                        () -> findMarkers(wanted, origin.tile()),
                        found -> {
                            findGround(map, wanted.text(), origin.tile());
                            finish(wanted, found);
                        },
                        workspace.notifier()::failed);
    }

    private static Matches findMarkers(Query query, SegmentTile origin) {
        ShownMarkers found = query.among().matching(query.text());
        String wanted = TypedText.loose(query.text());
        Map<Boolean, List<Hit>> byExactness = found.byName().stream()
                .<Hit>map(Hit.OfMarker::new)
                .sorted(comparingDouble(hit -> hit.distanceFrom(origin).orElse(Double.POSITIVE_INFINITY)))
                .collect(Collectors.partitioningBy(
                        hit -> TypedText.loose(hit.name()).equals(wanted)));
        return new Matches(
                found,
                Stream.of(true, false)
                        .map(byExactness::get)
                        .flatMap(List::stream)
                        .toList());
    }

    private void findGround(MapSnapshot map, String text, SegmentTile origin) {
        groundWanted = text.strip().length() < LEAST_LETTERS_FOR_GROUND ? "" : text;
        if (!isFindingGround()) {
            return;
        }
        Progress untilReplaced = fraction -> {
            if (!groundWanted.equals(text)) {
                throw new CancellationException();
            }
        };
        workspace
                .tasks()
                .run(
                        () -> new Search(text, Optional.of(origin))
                                .firstGround(MOST_PATCHES, map, Runnable::run, untilReplaced)
                                .hits(),
                        patches -> finishGround(text, patches),
                        failure -> {
                            if (!(failure instanceof CancellationException)) {
                                finishGround(text, List.of());
                                workspace.notifier().failed(failure);
                            }
                        });
    }

    private void finish(Query query, Matches found) {
        answered = query;
        matches = found;
        hits = found.ranked();
        findingMarkers = false;
        showFirstIfEntered();
    }

    private void finishGround(String text, List<Hit> patches) {
        if (groundWanted.equals(text)) {
            groundWanted = "";
            hits = Stream.concat(matches.ranked().stream(), patches.stream()).toList();
            showFirstIfEntered();
        }
    }

    private void showFirstIfEntered() {
        if (answered.text().equals(entered) && (!hits.isEmpty() || !isFindingGround())) {
            entered = null;
            hits.stream().findFirst().ifPresent(show);
        }
    }
}
