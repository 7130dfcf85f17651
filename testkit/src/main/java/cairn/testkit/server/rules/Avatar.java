package cairn.testkit.server.rules;

import cairn.mapfile.coord.SegmentTile;
import cairn.session.scene.ObjectKind;
import cairn.testkit.world.Scenery;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A character, and what a player's clicks make it do. It outlives the sessions that play it. */
public final class Avatar {
    private static final String PAVING = "gfx/tiles/paving/granite";

    private final String name;
    private final int kinId;
    private final Entity body;
    private final GameState state;

    private Runnable afterJump = () -> {};
    private int ordersTaken;
    private @Nullable SegmentTile lastOrder;

    public Avatar(String name, int kinId, Entity body, GameState state) {
        this.name = name;
        this.kinId = kinId;
        this.body = body;
        this.state = state;
    }

    public String name() {
        return name;
    }

    public int kinId() {
        return kinId;
    }

    public Entity body() {
        return body;
    }

    public int ordersTaken() {
        return ordersTaken;
    }

    public Optional<SegmentTile> lastOrder() {
        return Optional.ofNullable(lastOrder);
    }

    /** Replaces the earlier listener, which was the last session's. */
    public void afterEachJump(Runnable listener) {
        afterJump = listener;
    }

    public void jumpTo(SegmentTile tile) {
        state.stand(body, WorldPoint.centreOf(tile));
        afterJump.run();
    }

    public void walkTo(WorldPoint target) {
        ordersTaken++;
        lastOrder = target.tile();
        state.walk(body, target, () -> {});
    }

    public void pave(WorldPoint target) {
        state.walk(body, target, () -> {
            state.ground().paint(target.tile(), PAVING);
            state.sound(body, "sfx/tiles/paving");
        });
    }

    /** Goes through an entrance, and knocks on anything else. */
    public void use(Entity entity) {
        state.walk(
                body,
                entity.at(),
                () -> entity.scenery()
                        .flatMap(Scenery::leadsTo)
                        .ifPresentOrElse(this::jumpTo, () -> state.sound(entity, soundOf(entity))));
    }

    private static String soundOf(Entity entity) {
        return switch (ObjectKind.of(entity.resource())) {
            case TREE -> "sfx/chop";
            case BOULDER -> "sfx/pickaxe";
            default -> "sfx/rustle";
        };
    }
}
