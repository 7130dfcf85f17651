package cairn.mapfile.internal.schema;

import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.internal.index.Key;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.note.Entrance;
import cairn.mapfile.note.LocatedEntrance;
import cairn.mapfile.note.SecretPlace;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The index's answers on entrances, secrets and the names of segments. */
public final class NoteTables {
    private final Tables tables;

    NoteTables(Tables tables) {
        this.tables = tables;
    }

    public List<LocatedEntrance> entrances() {
        List<LocatedEntrance> located = new ArrayList<>();
        for (Entrance entrance : tables.all(Schema.ENTRANCES, (key, in) -> Schema.readEntrance(in))) {
            tables.resolve(entrance.from())
                    .flatMap(from -> tables.resolve(entrance.to()).map(to -> new LocatedEntrance(entrance, from, to)))
                    .ifPresent(located::add);
        }
        return List.copyOf(located);
    }

    public List<SecretPlace> secrets() {
        return tables.all(Schema.SECRETS, (key, in) -> Schema.readSecret(in));
    }

    public List<SecretPlace> secrets(MarkerId marker) {
        return tables.under(Schema.SECRETS, marker.value(), (key, in) -> Schema.readSecret(in));
    }

    public List<SecretPlace> releasedSecrets() {
        return tables.all(Schema.RELEASED_SECRETS, (key, in) -> Schema.readSecret(in));
    }

    public SegmentNote note(SegmentId segment) {
        Key key = Schema.key(Schema.SEGMENT_NOTES, segment.value());
        return tables.value(key)
                .map(in -> SegmentNote.read(key, in))
                .orElse(new SegmentNote(segment, "", false, false));
    }

    /** Those of the segments that have ground today. */
    public List<SegmentNote> currentNotes() {
        return allNotes().stream()
                .filter(note -> tables.segment(note.segment()).isPresent())
                .toList();
    }

    public Map<SegmentId, String> segmentNames() {
        return currentNotes().stream()
                .filter(note -> !note.name().isEmpty())
                .collect(ImmutableMap.toImmutableMap(SegmentNote::segment, SegmentNote::name));
    }

    public Set<SegmentId> sharedSegments() {
        return currentNotes().stream()
                .filter(SegmentNote::shared)
                .map(SegmentNote::segment)
                .collect(ImmutableSet.toImmutableSet());
    }

    /** The segment of that name or else the one that a segment of that name was joined to, ignoring case. */
    public Optional<SegmentId> segmentNamed(String name) {
        return Stream.concat(currentNotes().stream(), allNotes().stream())
                .filter(note -> !name.isEmpty() && note.name().equalsIgnoreCase(name))
                .map(note -> tables.forward(note.segment()))
                .filter(segment -> tables.segment(segment).isPresent())
                .findFirst();
    }

    public List<SegmentNote> allNotes() {
        return tables.all(Schema.SEGMENT_NOTES, SegmentNote::read);
    }
}
