package cairn.testkit.server.rules;

import cairn.mapfile.internal.binary.Tto;
import cairn.testkit.world.Scenery;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An object in the world: a tree, a house, an animal or a character's body. Only the {@link GameState} changes it. */
public final class Entity {

    /** A sound that is playing. Its number tells a new one from a repeated report. */
    public record Sound(int number, String resource) {}

    private final long id;
    private final String resource;
    private final @Nullable Scenery scenery;

    private WorldPoint at;
    private double facing;
    private boolean present;
    private @Nullable StraightWalk walk;
    private @Nullable String speech;
    private @Nullable Sound sound;

    /** What is not scenery is alive. */
    public Entity(long id, String resource, WorldPoint at, @Nullable Scenery scenery) {
        this.id = id;
        this.resource = resource;
        this.at = at;
        this.scenery = scenery;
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
        return at;
    }

    public Optional<StraightWalk> walk() {
        return Optional.ofNullable(walk);
    }

    public boolean isPresent() {
        return present;
    }

    public void setPresent(boolean present) {
        this.present = present;
    }

    public void moveTo(WorldPoint spot) {
        at = spot;
    }

    public void setWalk(@Nullable StraightWalk walk) {
        this.walk = walk;
        facing = walk == null ? facing : walk.facing();
    }

    public void say(String line) {
        speech = line;
    }

    /** Does nothing if it has said something else since. */
    public void fallSilent(String line) {
        speech = line.equals(speech) ? "" : speech;
    }

    public void startSound(Sound started) {
        sound = started;
    }

    public void endSound(Sound ended) {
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
