package cairn.testkit.server;

import static java.util.Comparator.comparingDouble;

import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.wire.ObjectRecord.Delta;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A character played message by message, as the protocol's description has them. It shares no decoding with Cairn's
 * client above the transport, so the two cannot agree on a mistake.
 */
final class RawPlayer {
    /** What the newest record said of an object. */
    record Seen(long id, int resource, List<Delta> deltas) {
        Tto wireId() {
            int signed = (int) id;
            return Tto.of(signed);
        }

        Optional<ByteReader> delta(int kind) {
            return deltas.stream()
                    .filter(delta -> delta.kind() == kind)
                    .findFirst()
                    .map(Delta::body);
        }
    }

    final String account;
    final RawClient client;
    private final PracticeRig rig;

    RawPlayer(PracticeRig rig, int number) {
        this.rig = rig;
        account = "alt" + number;
        client = RawClient.playing(rig, number);
        client.acknowledge();
        rig.pass(0.5);
    }

    Whereabouts truth() {
        return rig.operator.whereabouts(account).orElseThrow();
    }

    SegmentTile tile() {
        return truth().tile();
    }

    void jumpTo(SegmentTile tile) {
        rig.operator.relocate(account, tile);
        rig.pass(0.1);
    }

    /** Returns where the walk ended. */
    @CanIgnoreReturnValue
    SegmentTile walkTo(SegmentTile tile) {
        click(tile, 1);
        return finishWalk();
    }

    void click(SegmentTile tile, int button) {
        client.tell("mapview", "click", new Tto.Coord(0, 0), pointOf(tile), Tto.of(button), Tto.of(0));
    }

    /** Right-clicks the object, and waits for the walk to it. */
    void use(String resource, int mesh) {
        Tto at = pointOf(tile());
        Tto zero = Tto.of(0);
        Tto id = nearest(resource).wireId();
        client.tell("mapview", "click", new Tto.Coord(0, 0), at, Tto.of(3), zero, zero, id, at, zero, Tto.of(mesh));
        finishWalk();
    }

    void choose(String petal) {
        client.tell("sm", "cl", Tto.of(client.argumentsOf("sm").indexOf(Tto.of(petal))), Tto.of(0));
        finishWalk();
    }

    Seen nearest(String resource) {
        Tto.Coord here = pointOf(tile());
        return objects().values().stream()
                .filter(seen ->
                        resource.equals(client.resources.get(seen.resource())) && seen.id() != truth().objectId())
                .min(comparingDouble(seen -> {
                    ByteReader move = seen.delta(Delta.MOVE).orElseThrow();
                    return Math.hypot(move.i32() - here.x(), move.i32() - here.y());
                }))
                .orElseThrow(() -> new AssertionError("no " + resource + " is in sight"));
    }

    Seen body() {
        return objects().get(truth().objectId());
    }

    private Map<Long, Seen> objects() {
        Map<Long, Seen> objects = new HashMap<>();
        client.records.values().stream().filter(record -> !record.removes()).forEach(record -> {
            int resource = record.deltas().get(1).body().u16() & 0x7fff;
            objects.put(record.id(), new Seen(record.id(), resource, record.deltas()));
        });
        return objects;
    }

    @CanIgnoreReturnValue
    private SegmentTile finishWalk() {
        rig.until(() -> !truth().walking());
        rig.pass(0.1);
        return tile();
    }

    private Tto.Coord pointOf(SegmentTile tile) {
        SegmentTile origin = truth().origin().corner();
        return new Tto.Coord((tile.x() - origin.x()) * 1024 + 512, (tile.y() - origin.y()) * 1024 + 512);
    }
}
