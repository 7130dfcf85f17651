package cairn.testkit.server;

import cairn.mapfile.coord.SegmentTile;
import cairn.session.scene.ObjectKind;
import cairn.testkit.world.Scenery;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A character, and what a player's clicks make it do. It outlives the sessions that play it. */
final class Persona {
    private static final String PAVING = "gfx/tiles/paving/granite";

    private final String name;
    private final int kinId;
    private final Thing body;
    private final Realm realm;

    private Runnable afterJump = () -> {};
    private int ordersTaken;
    private @Nullable SegmentTile lastOrder;

    Persona(String name, int kinId, Thing body, Realm realm) {
        this.name = name;
        this.kinId = kinId;
        this.body = body;
        this.realm = realm;
    }

    String name() {
        return name;
    }

    int kinId() {
        return kinId;
    }

    Thing body() {
        return body;
    }

    Whereabouts whereabouts(Frame frame) {
        return new Whereabouts(
                name,
                body.id(),
                body.at().tile(),
                body.walk().isPresent(),
                frame.origin(),
                ordersTaken,
                Optional.ofNullable(lastOrder));
    }

    /** Replaces the earlier listener, which was the last session's. */
    void afterEachJump(Runnable listener) {
        afterJump = listener;
    }

    void jumpTo(SegmentTile tile) {
        realm.stand(body, Spot.centreOf(tile));
        afterJump.run();
    }

    void walkTo(Spot target) {
        ordersTaken++;
        lastOrder = target.tile();
        realm.walk(body, target, () -> {});
    }

    void pave(Spot target) {
        realm.walk(body, target, () -> {
            realm.land().paint(target.tile(), PAVING);
            realm.sound(body, "sfx/tiles/paving");
        });
    }

    /** Goes through an entrance, and knocks on anything else. */
    void use(Thing thing) {
        realm.walk(
                body,
                thing.at(),
                () -> thing.scenery()
                        .flatMap(Scenery::leadsTo)
                        .ifPresentOrElse(this::jumpTo, () -> realm.sound(thing, soundOf(thing))));
    }

    private static String soundOf(Thing thing) {
        return switch (ObjectKind.of(thing.resource())) {
            case TREE -> "sfx/chop";
            case BOULDER -> "sfx/pickaxe";
            default -> "sfx/rustle";
        };
    }
}
