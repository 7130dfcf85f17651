package cairn.mapfile.internal.edit;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.marker.MarkerEditor;
import cairn.mapfile.internal.schema.NoteTables;
import cairn.mapfile.internal.schema.Schema;
import cairn.mapfile.internal.schema.SegmentNote;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.note.Entrance;
import cairn.mapfile.note.LocatedEntrance;
import cairn.mapfile.note.SecretPlace;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Plans changes to secrets, entrances and the notes on segments. */
public final class NoteEditor {
    private static final int MAX_SEGMENT_NAME_LENGTH = 200;

    /** Characters stop at slightly different spots before one door, so ends within this many tiles count as the same. */
    private static final int SAME_END_TILES = 3;

    private final Transaction transaction;
    private final NoteTables notes;

    public NoteEditor(Transaction transaction) {
        this.transaction = transaction;
        notes = transaction.tables().notes();
    }

    /** If the marker has moved since it was last made secret, both places are. */
    public void addSecret(SecretPlace secret) {
        if (secret.radius() < 0) {
            throw new MapException("a secret's radius cannot be negative");
        }
        transaction.set(Schema.secretKey(Schema.SECRETS, secret), Schema.encode(secret));
        Optional<SegmentTile> tile = transaction.tables().resolve(secret.place());
        for (SecretPlace released : notes.releasedSecrets()) {
            if (transaction.tables().resolve(released.place()).equals(tile)) {
                transaction.set(Schema.secretKey(Schema.RELEASED_SECRETS, released), null);
            }
        }
    }

    SecretPlace removeSecret(MarkerId marker) {
        List<SecretPlace> secrets = notes.secrets(marker);
        if (secrets.isEmpty()) {
            throw new MapException("marker " + marker + " is not a secret");
        }
        for (SecretPlace secret : secrets) {
            transaction.set(Schema.secretKey(Schema.SECRETS, secret), null);
            transaction.set(Schema.secretKey(Schema.RELEASED_SECRETS, secret), Schema.encode(secret));
        }
        return secrets.get(0);
    }

    void name(SegmentId segment, String name) {
        if (name.length() > MAX_SEGMENT_NAME_LENGTH) {
            throw new MapException("a segment's name can have at most " + MAX_SEGMENT_NAME_LENGTH + " characters");
        }
        if (name.matches("[-+]?\\d+")) {
            throw new MapException("a segment's name cannot be a number, which would be taken for an id");
        }
        for (SegmentNote other : notes.currentNotes()) {
            if (!name.isEmpty()
                    && other.name().equalsIgnoreCase(name)
                    && !other.segment().equals(segment)) {
                throw new MapException("segment " + other.segment() + " is called " + other.name() + " already");
            }
        }
        String oldName = notes.note(segment).name();
        transaction.set(notes.note(segment).withName(name));
        // The old name may have come from a segment that was joined to this one, whose row would go on answering to it.
        for (SegmentNote joined : notes.allNotes()) {
            if (!joined.segment().equals(segment)
                    && joined.name().equals(oldName)
                    && !name.equals(oldName)
                    && transaction.tables().forward(joined.segment()).equals(segment)) {
                transaction.set(joined.withName(""));
            }
        }
    }

    void share(SegmentId segment, boolean shared) {
        transaction.set(notes.note(segment).withShared(shared));
    }

    /** Does nothing if the map has it, in either direction. Walking through a linked entrance replaces that link. */
    public void addEntrance(Entrance entrance) {
        addEntrance(entrance, from -> notes.entrances());
    }

    /** As {@link #addEntrance(Entrance)} for each of several that differ, without a pass over the map's for each. */
    public void addEntrances(List<Entrance> entrances) {
        if (entrances.isEmpty()) {
            return;
        }
        SetMultimap<SegmentGrid, LocatedEntrance> byEnd = LinkedHashMultimap.create();
        for (LocatedEntrance known : notes.entrances()) {
            for (SegmentTile end : List.of(known.from(), known.to())) {
                for (int dx : List.of(-SAME_END_TILES, SAME_END_TILES)) {
                    byEnd.put(end.plus(dx, -SAME_END_TILES).grid(), known);
                    byEnd.put(end.plus(dx, SAME_END_TILES).grid(), known);
                }
            }
        }
        entrances.forEach(entrance -> addEntrance(entrance, from -> byEnd.get(from.grid())));
    }

    private void addEntrance(Entrance entrance, Function<SegmentTile, Collection<LocatedEntrance>> knownAround) {
        SegmentTile from = MarkerEditor.requireTile(transaction.tables(), entrance.from());
        SegmentTile to = MarkerEditor.requireTile(transaction.tables(), entrance.to());
        if (from.equals(to)) {
            throw new MapException("an entrance cannot lead to where it starts");
        }
        for (LocatedEntrance known : knownAround.apply(from)) {
            if ((isNear(known.from(), from) && isNear(known.to(), to))
                    || (isNear(known.from(), to) && isNear(known.to(), from))) {
                if (known.entrance().walked() || !entrance.walked()) {
                    return;
                }
                transaction.set(Schema.entranceKey(known.entrance()), null);
            }
        }
        transaction.set(Schema.entranceKey(entrance), Schema.encode(entrance));
    }

    private static boolean isNear(SegmentTile one, SegmentTile other) {
        return one.segment().equals(other.segment())
                && Math.abs(one.x() - other.x()) <= SAME_END_TILES
                && Math.abs(one.y() - other.y()) <= SAME_END_TILES;
    }

    void removeEntrance(Entrance entrance) {
        if (transaction.tables().value(Schema.entranceKey(entrance)).isEmpty()) {
            throw new MapException("the map has no such entrance");
        }
        transaction.set(Schema.entranceKey(entrance), null);
    }
}
