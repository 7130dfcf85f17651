package cairn.testkit.server.rules;

import static java.util.Comparator.comparingDouble;

import cairn.mapfile.coord.SegmentTile;
import cairn.session.protocol.GameObject;
import cairn.testkit.world.TileAccess;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A character: its name, its vitals and its movement. It outlives the sessions that play it. */
public final class PlayerCharacter {
    private static final double HORSE_PACE = 9;
    private static final double BOAT_PACE = 6;
    private static final double WADING = 0.5;

    /** However fast the clock runs, a tick's step stays within the next grid. In tiles a second. */
    private static final double TOP_PACE = 400;

    /** On ground that the client has yet to ask for, so that a fast clock leaves no gap in its map. */
    private static final double CATCHING_UP_PACE = 20;

    private static final int HEARTH_STEPS = 4;
    private static final double HEARTH_STEP_SECONDS = 0.75;
    private static final int STEP_OFF_TILES = 2;

    private final String name;
    private final Entity body;
    private final SegmentTile hearth;
    private final GameState state;
    private final Vitals vitals = new Vitals();
    private final Set<Entity> opponents = new LinkedHashSet<>();
    private final Gait gait = new OwnGait();
    private PlayerListener listener = PlayerListener.NOBODY;
    private String knownAs;
    private boolean swimming;
    private boolean inParty = true;
    private boolean clientIsBehind;
    private boolean travelling;
    private int actionsBegun;
    private int ordersTaken;
    private @Nullable SegmentTile lastOrder;

    public PlayerCharacter(String name, int kinId, SegmentTile hearth, GameState state) {
        this.name = name;
        this.knownAs = name;
        this.hearth = hearth;
        this.state = state;
        body = state.create(GameObject.PLAYER_BODY, WorldPoint.centreOf(hearth));
        body.setKinId(kinId);
    }

    /** As the character list has it. */
    public String name() {
        return name;
    }

    /** As its kin see it. */
    public String knownAs() {
        return knownAs;
    }

    public void rename(String newName) {
        knownAs = newName;
    }

    public Entity body() {
        return body;
    }

    public Vitals vitals() {
        return vitals;
    }

    /** Whoever it is fighting. The set is live. */
    public Set<Entity> opponents() {
        return opponents;
    }

    public boolean isWalking() {
        return mover().walk().isPresent();
    }

    public boolean isInBoat() {
        return body.mount().filter(Entity::isBoat).isPresent();
    }

    public boolean isSwimming() {
        return swimming;
    }

    public void setSwimming(boolean on) {
        swimming = on;
        listener.notice("Swimming is now turned " + (on ? "on." : "off."), false);
    }

    public boolean isInParty() {
        return inParty;
    }

    public void setInParty(boolean member) {
        inParty = member;
    }

    public int ordersTaken() {
        return ordersTaken;
    }

    public Optional<SegmentTile> lastOrder() {
        return Optional.ofNullable(lastOrder);
    }

    public PlayerListener listener() {
        return listener;
    }

    public void enterWorld(PlayerListener player) {
        listener = player;
        state.enter(body);
    }

    /** A rider stays mounted, as a recorded login that begins in a boat shows. */
    public void leaveWorld() {
        listener = PlayerListener.NOBODY;
        interrupt();
        state.stand(mover(), body.at());
        state.leave(body);
    }

    public void setClientBehind(boolean behind) {
        clientIsBehind = behind;
    }

    public void passSecond() {
        boolean onFoot = body.mount().isEmpty();
        boolean afloat = onFoot && state.ground().accessAt(body.at().tile()).isDeepWater();
        vitals.passSecond(onFoot && isWalking(), afloat, !opponents.isEmpty());
    }

    public void jumpTo(SegmentTile tile) {
        interrupt();
        state.dismount(body, body.at());
        state.stand(body, WorldPoint.centreOf(tile));
        listener.jumped();
    }

    /** A player's plain click. */
    public void walkTo(WorldPoint target) {
        ordersTaken++;
        lastOrder = target.tile();
        approach(target, () -> {});
    }

    /** Takes a few seconds, during which any other action calls it off. */
    public void travelToHearth() {
        if (!opponents.isEmpty()) {
            listener.notice("You cannot travel while you are in a fight.", true);
            return;
        }
        interrupt();
        state.stand(mover(), body.at());
        travelling = true;
        continueToHearth(actionsBegun, 0);
    }

    /** Walks straight at a point, and runs {@code onEnd} where it arrives or is stopped. A passenger cannot. */
    void approach(WorldPoint target, Runnable onEnd) {
        interrupt();
        if (!body.isPassenger()) {
            state.walk(mover(), target, gait, onEnd);
        }
    }

    /** Steps off a horse or a boat, as near to a point as it can. Returns false if no ground is in reach. */
    boolean getOff(WorldPoint towards) {
        if (body.mount().isEmpty()) {
            return true;
        }
        Optional<WorldPoint> landing =
                state.openGroundAround(body.at().tile(), STEP_OFF_TILES).min(comparingDouble(towards::tilesTo));

        landing.ifPresent(point -> state.dismount(body, point));
        return landing.isPresent();
    }

    private void continueToHearth(int action, int step) {
        if (action != actionsBegun) {
            return;
        }
        if (step == HEARTH_STEPS) {
            jumpTo(hearth);
        } else {
            listener.progress(OptionalInt.of(100 * step / HEARTH_STEPS));
            state.after(state.nanosOf(HEARTH_STEP_SECONDS), () -> continueToHearth(action, step + 1));
        }
    }

    private void interrupt() {
        actionsBegun++;
        if (travelling) {
            travelling = false;
            listener.progress(OptionalInt.empty());
        }
    }

    private Entity mover() {
        return body.mount().orElse(body);
    }

    private final class OwnGait implements Gait {
        @Override
        public boolean canEnter(TileAccess access) {
            if (isInBoat()) {
                return access.floatsBoat();
            }
            return access.isWalkable()
                    || (access.isDeepWater() && swimming && body.mount().isEmpty());
        }

        @Override
        public double pace(TileAccess access) {
            double overLand = body.mount().isPresent() ? HORSE_PACE : vitals.pace();
            boolean wet = access == TileAccess.BOG || access == TileAccess.SHALLOW || access.isDeepWater();
            double pace = isInBoat() ? BOAT_PACE : wet ? WADING * overLand : overLand;
            return Math.min(state.speed() * pace, clientIsBehind ? CATCHING_UP_PACE : TOP_PACE);
        }
    }
}
