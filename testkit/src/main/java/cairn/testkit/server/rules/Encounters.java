package cairn.testkit.server.rules;

import static java.util.Comparator.comparingDouble;

import cairn.session.internal.wire.Nanos;

/** Visitors and attacks that an operator asks for. They last in real time, so that a fast clock does not end one unseen. */
public final class Encounters {
    private static final long VISIT = 60 * Nanos.SECOND;
    private static final int VISITING_TILES = 8;
    private static final int STRIKING_TILES = 2;
    private static final int ESCAPE_TILES = 25;
    private static final int BLOWS = 15;
    private static final int BLOW_HEALTH = 4;
    private static final long BLOW_INTERVAL = 2 * Nanos.SECOND;

    private final GameState state;

    public Encounters(GameState state) {
        this.state = state;
    }

    /** A creature appears some tiles off, and is gone a minute later. */
    public void visit(PlayerCharacter character, String resource) {
        Entity visitor = appear(resource, character, VISITING_TILES);
        state.after(VISIT, () -> state.remove(visitor));
    }

    /** A bear strikes for half a minute, or until its victim gets away. */
    public void attack(PlayerCharacter victim) {
        Entity bear = appear("gfx/kritter/bear/bear", victim, STRIKING_TILES);
        victim.opponents().add(bear);
        strike(bear, victim, BLOWS);
    }

    private void strike(Entity bear, PlayerCharacter victim, int blowsLeft) {
        WorldPoint target = victim.body().at();
        double distance = target.area().equals(bear.at().area()) ? target.tilesTo(bear.at()) : Double.MAX_VALUE;
        if (blowsLeft == 0 || distance > ESCAPE_TILES || !victim.body().isPresent()) {
            victim.opponents().remove(bear);
            state.remove(bear);
            return;
        }
        if (distance <= 2 * STRIKING_TILES) {
            victim.vitals().hurt(BLOW_HEALTH);
        } else {
            state.walk(bear, bear.at().towards(target, 1 - STRIKING_TILES / distance), Wildlife.gait(3), () -> {});
        }
        state.after(BLOW_INTERVAL, () -> strike(bear, victim, blowsLeft - 1));
    }

    private Entity appear(String resource, PlayerCharacter near, int tiles) {
        WorldPoint here = near.body().at();
        WorldPoint at = state.openGroundAround(here.tile(), tiles)
                .min(comparingDouble(point -> Math.abs(point.tilesTo(here) - tiles)))
                .orElse(here);
        Entity entity = state.create(resource, at);
        state.add(entity);
        return entity;
    }
}
