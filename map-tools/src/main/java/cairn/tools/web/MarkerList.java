package cairn.tools.web;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import cairn.mapfile.Segment;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.note.LocatedEntrance;
import cairn.mapfile.picture.MarkerLook;
import cairn.mapfile.query.TypedText;
import cairn.mapfile.share.SharedView;
import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The site's markers and entrances, in the order in which they get room on the map: entrances, flags, then icons. */
record MarkerList(List<Kind> kinds, List<Entry> markers) {
    static final String PATH = SiteFolder.TILES + "/index/markers.js";

    private static final String FLAG = "flag";
    private static final int SHARED_LETTERS = 4;

    /** What the page's switches group by. */
    record Kind(String id, String label, String color) {}

    /**
     * @param kind a position in the list of kinds
     * @param color where it is not the kind's
     * @param to where the entrance on its tile leads
     */
    record Entry(
            String name,
            int kind,
            @Nullable String color,
            long segment,
            int x,
            int y,
            @Nullable Position to) {}

    record Position(long segment, int x, int y) {}

    static MarkerList of(SharedView view, List<Segment> segments, List<LocatedMarker> markers) {
        Set<SegmentId> ids = segments.stream().map(Segment::id).collect(toSet());
        Map<SegmentTile, SegmentTile> entrances = new LinkedHashMap<>();
        for (Segment segment : segments) {
            for (LocatedEntrance entrance : view.entrancesFrom(segment.id())) {
                if (ids.contains(entrance.to().segment())) {
                    entrances.putIfAbsent(entrance.from(), entrance.to());
                }
            }
        }
        MarkerList list = new MarkerList(new ArrayList<>(), new ArrayList<>());
        markers.stream()
                .collect(
                        groupingBy(each -> each.marker().style().iconName().orElse(FLAG), LinkedHashMap::new, toList()))
                .forEach((kind, members) -> list.addKind(kind, members, entrances));
        markers.forEach(marked -> entrances.remove(marked.tile()));
        if (!entrances.isEmpty()) {
            entrances.forEach((from, to) -> list.add("To " + view.catalog().title(to.segment()), null, from, to));
            list.kinds.add(new Kind("/entrance", "Entrance", MarkerLook.ENTRANCE_COLOR.toString()));
        }
        list.markers.sort(comparing((Entry each) -> each.to() == null).thenComparing(each -> each.color() == null));
        return list;
    }

    private void addKind(String kind, List<LocatedMarker> members, Map<SegmentTile, SegmentTile> entrances) {
        for (LocatedMarker each : members) {
            MarkerStyle style = each.marker().style();
            String ownColor = style instanceof MarkerStyle.Flag ? colorOf(style) : null;
            add(each.marker().name(), ownColor, each.tile(), entrances.get(each.tile()));
        }
        List<String> names = members.stream().map(each -> each.marker().name()).toList();
        kinds.add(new Kind(
                kind,
                kind.equals(FLAG) ? "Flag" : labelOf(kind, names),
                colorOf(members.get(0).marker().style())));
    }

    /** Adds a marker of the kind that is added next. */
    private void add(String name, @Nullable String color, SegmentTile at, @Nullable SegmentTile to) {
        Position end = to == null ? null : new Position(to.segment().value(), to.x(), to.y());
        markers.add(new Entry(name, kinds.size(), color, at.segment().value(), at.x(), at.y(), end));
    }

    private static String colorOf(MarkerStyle style) {
        return MarkerLook.of(style).color().toString();
    }

    /**
     * Icons are named like "lilypadlotus", and the game mostly names their markers with the same words. So the label is a
     * marker's name that spells the icon's out, or else the name that most of them share, or else the icon's own.
     */
    static String labelOf(String icon, List<String> markerNames) {
        String words = icon.replace('-', ' ').replace('_', ' ').strip();
        Multiset<String> names = LinkedHashMultiset.create(markerNames);
        String label = names.elementSet().stream()
                .filter(name -> TypedText.loose(name).equals(TypedText.loose(words)))
                .max(comparing(names::count))
                .or(() -> names.elementSet().stream()
                        .filter(name -> !name.isBlank() && 2 * names.count(name) > names.size())
                        .filter(name -> names.count(name) > 1 || explains(name, words))
                        .findFirst())
                .orElse(words)
                .strip();
        return label.isEmpty() ? "Other" : Ascii.toUpperCase(label.charAt(0)) + label.substring(1);
    }

    /** As "Heartwood Tree" does "woodheart". "Deep mine" does not explain "mine", which is a word already. */
    private static boolean explains(String name, String icon) {
        String folded = TypedText.exact(name);
        return !Splitter.on(' ').splitToList(folded).contains(icon)
                && IntStream.rangeClosed(SHARED_LETTERS, icon.length())
                        .anyMatch(end -> folded.contains(icon.substring(end - SHARED_LETTERS, end)));
    }
}
