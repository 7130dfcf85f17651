package cairn.testkit.server.rules;

import cairn.mapfile.internal.binary.Tto;
import cairn.testkit.world.Scenery;
import cairn.testkit.world.SceneryBox;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An object in the world: a tree, a house, an animal or a character's body. Only the {@link GameState} changes it. */
public final class Entity {
    public static final int NO_KIN = 0;

    /** A sound that is playing. Its number tells a new one from a repeated report. */
    public record Sound(int number, String resource) {}

    private final long id;
    private final String resource;
    private final @Nullable Scenery scenery;

    private final Optional<SceneryBox> box;
    private final List<Entity> riders = new ArrayList<>(0);
    private WorldPoint at;
    private double facing;
    private boolean present;
    private boolean open;
    private int kinId = NO_KIN;
    private boolean hasRidden;
    private @Nullable Entity mount;
    private @Nullable StraightWalk walk;
    private @Nullable String speech;
    private @Nullable Sound sound;

    /** @param scenery how the world placed it, or null for a creature that the server made */
    Entity(long id, String resource, WorldPoint at, @Nullable Scenery scenery) {
        this.id = id;
        this.resource = resource;
        this.at = at;
        this.scenery = scenery;
        box = scenery == null ? Optional.empty() : SceneryBox.of(resource);
        facing = scenery == null ? 0 : scenery.pose().facing();
        open = scenery != null && scenery.open();
    }

    public long id() {
        return id;
    }

    /** Large ids travel as negative numbers. */
    public Tto wireId() {
        int signed = (int) id;
        return Tto.of(signed);
    }

    public String resource() {
        return resource;
    }

    public Optional<Scenery> scenery() {
        return Optional.ofNullable(scenery);
    }

    public WorldPoint at() {
        return mount == null ? at : mount.at();
    }

    public boolean isBoat() {
        return resource.endsWith("/coracle") || resource.endsWith("/dugout");
    }

    /** Whether it is a gate that stands open. */
    public boolean isOpen() {
        return open;
    }

    public int kinId() {
        return kinId;
    }

    public Optional<Entity> mount() {
        return Optional.ofNullable(mount);
    }

    public boolean hasRidden() {
        return hasRidden;
    }

    /** The first one steers. */
    List<Entity> riders() {
        return riders;
    }

    boolean hasFreeSeat() {
        return riders.size() < (resource.endsWith("/dugout") ? 2 : 1);
    }

    boolean isPassenger() {
        return mount != null && mount.riders.indexOf(this) > 0;
    }

    Optional<SceneryBox> box() {
        return box;
    }

    void setOpen(boolean open) {
        this.open = open;
    }

    void setKinId(int kinId) {
        this.kinId = kinId;
    }

    void setMount(@Nullable Entity next) {
        if (mount != null) {
            mount.riders.remove(this);
        }
        if (next != null) {
            next.riders.add(this);
            hasRidden = true;
        }
        mount = next;
    }

    public Optional<StraightWalk> walk() {
        return Optional.ofNullable(walk);
    }

    public boolean isPresent() {
        return present;
    }

    void setPresent(boolean present) {
        this.present = present;
    }

    void moveTo(WorldPoint spot) {
        at = spot;
    }

    void setWalk(@Nullable StraightWalk walk) {
        this.walk = walk;
        facing = walk == null ? facing : walk.facing();
    }

    void say(String line) {
        speech = line;
    }

    /** Does nothing if it has said something else since. */
    void fallSilent(String line) {
        speech = line.equals(speech) ? "" : speech;
    }

    void startSound(Sound started) {
        sound = started;
    }

    void endSound(Sound ended) {
        sound = ended.equals(sound) ? null : sound;
    }

    public double facing() {
        return facing;
    }

    public Optional<String> speech() {
        return Optional.ofNullable(speech);
    }

    public Optional<Sound> sound() {
        return Optional.ofNullable(sound);
    }
}
