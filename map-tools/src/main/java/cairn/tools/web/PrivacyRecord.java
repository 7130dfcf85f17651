package cairn.tools.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import cairn.mapfile.GridEntry;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.file.AtomicFile;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.note.SecretPlace;
import cairn.mapfile.share.HiddenPlace;
import cairn.mapfile.share.Sharing;
import cairn.tools.web.SitePrivacy.Part;
import com.google.common.base.Enums;
import com.google.common.base.Splitter;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Streams;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a site leaves out, kept in its folder so that no later run reveals it by accident, from whatever computer or map.
 * The file is published with the site, so places in it are {@linkplain SealedPlace sealed}.
 */
final class PrivacyRecord {
    static final String PATH = "cairn-options.txt";

    private static final String START_AGAIN =
            "; so that nothing is revealed by accident, write the site into an empty folder";

    private final Set<Part> omitted = EnumSet.noneOf(Part.class);
    private final Set<SealedPlace> places = new HashSet<>();

    /** Throws {@link MapException} if the record is lost or damaged, or this map lacks one of its places. */
    static PrivacyRecord read(SiteFolder folder, boolean expected, MapSnapshot map) {
        PrivacyRecord record = new PrivacyRecord();
        Optional<byte[]> content = folder.read(PATH);
        if (content.isEmpty() && !expected) {
            return record;
        }
        List<String> lines = Splitter.on('\n')
                .trimResults()
                .omitEmptyStrings()
                .splitToList(new String(content.orElse(new byte[0]), UTF_8));
        List<String> body = lines.size() < 2 ? List.of() : lines.subList(1, lines.size() - 1);
        if (body.isEmpty() || !lines.get(lines.size() - 1).equals(checksumOf(body))) {
            throw new MapException(
                    folder.resolve(PATH) + ", which says what this site hides, is missing or damaged" + START_AGAIN);
        }
        ListMultimap<String, String> sealed =
                MultimapBuilder.hashKeys().arrayListValues().build();
        for (String line : body) {
            Enums.getIfPresent(Part.class, line)
                    .toJavaUtil()
                    .ifPresentOrElse(record.omitted::add, () -> sealed.put(SealedPlace.tagIn(line), line));
        }
        if (!sealed.isEmpty()) {
            record.unseal(sealed, likelyGrids(map).iterator());
        }
        if (!sealed.isEmpty()) {
            record.unseal(sealed, allGrids(map).iterator());
        }
        if (!sealed.isEmpty()) {
            throw new MapException(
                    "the site in " + folder.resolve("") + " hides a place that this map does not have" + START_AGAIN);
        }
        return record;
    }

    private static Stream<GridId> likelyGrids(MapSnapshot map) {
        return Streams.concat(
                        map.secrets().stream().map(SecretPlace::place),
                        map.releasedSecrets().stream().map(SecretPlace::place),
                        map.markers().stream().map(each -> each.marker().place()))
                .map(Place::grid);
    }

    private static Stream<GridId> allGrids(MapSnapshot map) {
        return map.segments().stream()
                .flatMap(segment -> map.entries(segment.id()).stream())
                .map(GridEntry::id);
    }

    private void unseal(ListMultimap<String, String> sealed, Iterator<GridId> grids) {
        while (!sealed.isEmpty() && grids.hasNext()) {
            GridId grid = grids.next();
            sealed.removeAll(SealedPlace.tagOf(grid)).forEach(text -> places.add(SealedPlace.parse(text, grid)));
        }
    }

    /**
     * Takes in what a run asks for. A secret of the map is dropped once the keeper has removed it by name, and a name that
     * was hidden goes on hiding every marker that has it.
     */
    void update(SitePrivacy request, MapSnapshot map) {
        for (String name : request.revealed()) {
            reveal(name, map);
        }
        List<HiddenPlace> asked = request.sharing().placesIn(map);
        Set<Long> released = map.releasedSecrets().stream()
                .map(secret -> SealedPlace.hashOf(secret.name()))
                .collect(toSet());
        Set<Place> current = asked.stream()
                .filter(HiddenPlace::isSecret)
                .map(HiddenPlace::place)
                .collect(toSet());
        places.removeIf(
                each -> each.isSecret() && (released.contains(each.nameHash()) || current.contains(each.place())));
        followNames(map);
        asked.forEach(place -> places.add(SealedPlace.of(place)));
        omitted.removeAll(request.restored());
        omitted.addAll(request.omitted());
    }

    private void reveal(String name, MapSnapshot map) {
        long hash = SealedPlace.hashOf(name);
        Predicate<String> isNamed = each -> SealedPlace.hashOf(each) == hash;
        Set<Place> marked = map.markers().stream()
                .map(LocatedMarker::marker)
                .filter(marker -> isNamed.test(marker.name()) || isNamed.test("#" + marker.id()))
                .map(marker -> marker.place())
                .collect(toSet());
        if (map.secrets().stream().anyMatch(secret -> marked.contains(secret.place()))) {
            throw new MapException("\"" + name + "\" is a secret of the map; 'cairn map secrets remove' ends that");
        }
        if (!places.removeIf(place -> place.nameHash() == hash || marked.contains(place.place())) && marked.isEmpty()) {
            throw new MapException("the site hides nothing named \"" + name + "\"");
        }
    }

    private void followNames(MapSnapshot map) {
        SetMultimap<Long, Integer> radii = HashMultimap.create();
        places.stream()
                .filter(place -> !place.isSecret())
                .forEach(place -> radii.put(place.nameHash(), place.radius()));
        for (LocatedMarker each : radii.isEmpty() ? List.<LocatedMarker>of() : map.markers()) {
            long hash = SealedPlace.hashOf(each.marker().name());
            radii.get(hash)
                    .forEach(radius -> places.add(new SealedPlace(each.marker().place(), radius, false, hash)));
        }
    }

    /** Adds what is recorded to what a run asks for. */
    Sharing restrict(Sharing asked) {
        Sharing sharing = asked.hiding(places.stream()
                .map(each -> new HiddenPlace("", each.place(), each.radius(), each.isSecret()))
                .toList());
        sharing = omits(Part.OWN_MARKERS) ? sharing.withoutOwnMarkers() : sharing;
        return omits(Part.MARKERS) ? sharing.withoutMarkers() : sharing;
    }

    boolean omits(Part part) {
        return omitted.contains(part);
    }

    /** Whether it leaves out more than this request alone would. */
    boolean exceeds(SitePrivacy request, MapSnapshot map) {
        return !request.omitted().containsAll(omitted)
                || !request.sharing().placesIn(map).stream()
                        .map(SealedPlace::of)
                        .collect(toSet())
                        .containsAll(places);
    }

    boolean isEmpty() {
        return omitted.isEmpty() && places.isEmpty();
    }

    String checksum() {
        return checksumOf(lines());
    }

    private List<String> lines() {
        return Stream.concat(omitted.stream().map(Part::name), places.stream().map(SealedPlace::toText))
                .sorted()
                .toList();
    }

    private static String checksumOf(List<String> lines) {
        return SiteFolder.versionOf(String.join("\n", lines).getBytes(UTF_8));
    }

    /** Whole and synced, or not at all. An empty record is not written. */
    void writeTo(SiteFolder folder) {
        byte[] content = SiteFolder.stamped(PATH, String.join("\n", lines()) + "\n" + checksum() + "\n");
        if (!isEmpty()
                && folder.read(PATH).filter(old -> Arrays.equals(old, content)).isEmpty()) {
            try (AtomicFile out = AtomicFile.replacing(folder.resolve(PATH))) {
                out.write(content);
                out.commit();
            }
        }
    }
}
