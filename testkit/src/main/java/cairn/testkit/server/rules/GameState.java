package cairn.testkit.server.rules;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.palette.GroundKind;
import cairn.session.internal.wire.Nanos;
import cairn.testkit.link.TaskSchedule;
import cairn.testkit.world.Scenery;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * The living world: its clock, and the things that stand and walk in it. A grid has things only while a character is
 * near, and a tick visits only those that are walking, so a still world costs nothing.
 */
public final class GameState {
    private static final double TILES_A_SECOND = 4.5;
    private static final double ANIMAL_TILES_A_SECOND = 1.5;

    /** A client runs on for half a second after each report of a walk. Characters are watched more closely. */
    private static final long CHARACTER_REPORTS = 125 * Nanos.MILLISECOND;

    private static final long ANIMAL_REPORTS = 3 * CHARACTER_REPORTS;
    private static final long SWEEP_INTERVAL = 10 * Nanos.SECOND;
    private static final long SPEECH_LASTS = 5 * Nanos.SECOND;
    private static final long SOUND_LASTS = Nanos.SECOND;
    private static final int BUBBLE_CODE_POINTS = 100;

    /** Just short of the sign bit, so that a client soon meets ids on both sides of it. */
    private static final int FIRST_ID = Integer.MAX_VALUE - 100;

    /** What changed in one tick. */
    public record Changes(List<Entity> entities, List<SegmentGrid> grids) {}

    private final MutableGround ground;
    private final double speed;
    private final RandomGenerator random;
    private final TaskSchedule schedule = new TaskSchedule();
    private final Wildlife wildlife;
    private final Map<SegmentGrid, List<Entity>> inhabited = new LinkedHashMap<>();
    private final Set<Entity> characters = new LinkedHashSet<>();
    private final Set<Entity> walkers = new LinkedHashSet<>();
    private final Set<Entity> changed = new LinkedHashSet<>();

    private long now;
    private int nextId = FIRST_ID;
    private int soundsPlayed;

    public GameState(MutableGround ground, double speed, RandomGenerator random) {
        this.ground = ground;
        this.speed = speed;
        this.random = random;
        this.wildlife = new Wildlife(this, random);
        after(SWEEP_INTERVAL, this::sweep);
    }

    public MutableGround ground() {
        return ground;
    }

    public RandomGenerator random() {
        return random;
    }

    /** The real nanoseconds for which the world has run. */
    public long now() {
        return now;
    }

    public double worldSeconds() {
        return speed * (double) now / Nanos.SECOND;
    }

    /** How long some of the world's seconds really take. */
    public long nanosOf(double worldSeconds) {
        return (long) (worldSeconds / speed * Nanos.SECOND);
    }

    public void after(long nanos, Runnable task) {
        schedule.at(now + nanos, task);
    }

    /** Any grid within this many of another. */
    public SegmentGrid near(SegmentGrid grid, int reach) {
        return grid.plus(random.nextInt(-reach, reach + 1), random.nextInt(-reach, reach + 1));
    }

    /** A living thing, not yet in the world. */
    public Entity create(String resource, WorldPoint at) {
        return new Entity(newId(), resource, at, null);
    }

    public void enter(Entity character) {
        character.setPresent(true);
        characters.add(character);
        changed.add(character);
    }

    public void leave(Entity character) {
        stand(character, character.at());
        character.setPresent(false);
        characters.remove(character);
    }

    public List<Entity> entitiesIn(SightRange sight) {
        Stream<Entity> local =
                sight.grids().stream().flatMap(at -> inhabited.computeIfAbsent(at, this::populate).stream());
        return Stream.concat(characters.stream(), local)
                .filter(entity -> sight.contains(entity.at()))
                .toList();
    }

    /** Ends any walk, without its arrival. */
    public void stand(Entity entity, WorldPoint at) {
        entity.setWalk(null);
        entity.moveTo(at);
        walkers.remove(entity);
        changed.add(entity);
    }

    /** Replaces any walk under way. */
    public void walk(Entity entity, WorldPoint to, Runnable onArrival) {
        double pace = speed * (characters.contains(entity) ? TILES_A_SECOND : ANIMAL_TILES_A_SECOND);
        double seconds = entity.at().tilesTo(to) / pace;
        stand(entity, entity.at());
        if (seconds > 0) {
            entity.setWalk(new StraightWalk(entity.at(), to, now, seconds, onArrival));
            walkers.add(entity);
        } else {
            onArrival.run();
        }
    }

    public void speak(Entity entity, String line) {
        int length = Math.min(BUBBLE_CODE_POINTS, line.codePointCount(0, line.length()));
        String bubble = line.substring(0, line.offsetByCodePoints(0, length));
        entity.say(bubble);
        changed.add(entity);
        after(SPEECH_LASTS, () -> {
            entity.fallSilent(bubble);
            changed.add(entity);
        });
    }

    public void sound(Entity entity, String resource) {
        var sound = new Entity.Sound(++soundsPlayed, resource);
        entity.startSound(sound);
        changed.add(entity);
        after(SOUND_LASTS, () -> entity.endSound(sound));
    }

    public void advance(long nanos) {
        long before = now;
        now += nanos;
        schedule.runUntil(now);
        for (Entity walker : List.copyOf(walkers)) {
            walker.walk().ifPresent(walk -> step(walker, walk));
            long interval = characters.contains(walker) ? CHARACTER_REPORTS : ANIMAL_REPORTS;
            // Everyone's reports fall on the same ticks, so that they share datagrams.
            if (now / interval != before / interval) {
                changed.add(walker);
            }
        }
    }

    public Changes takeChanges() {
        var changes = new Changes(List.copyOf(changed), ground.takeChanges());
        changed.clear();
        return changes;
    }

    /** Looks at every tile on the way, however fast the clock runs. */
    private void step(Entity walker, StraightWalk walk) {
        WorldPoint from = walker.at();
        WorldPoint to = walk.at(now);
        int strides = (int) Math.ceil(2 * from.tilesTo(to));
        for (int stride = 1; stride <= strides; stride++) {
            WorldPoint next = from.towards(to, (double) stride / strides);
            if (isBlocked(walker.at().tile(), next.tile())) {
                stand(walker, walker.at());
                return;
            }
            walker.moveTo(next);
        }
        if (walk.secondsDone(now) >= walk.seconds()) {
            stand(walker, walk.to());
            walk.onArrival().run();
        }
    }

    /** Whoever has been put in the void may walk out of it, though not off the world. */
    private boolean isBlocked(SegmentTile from, SegmentTile to) {
        return !to.equals(from)
                && ground.kindAt(to) == GroundKind.VOID
                && (ground.kindAt(from) != GroundKind.VOID
                        || ground.grid(to.grid()).isEmpty());
    }

    private List<Entity> populate(SegmentGrid at) {
        List<Entity> entities = new ArrayList<>();
        ground.grid(at).ifPresent(grid -> {
            for (Scenery scenery : grid.scenery()) {
                entities.add(new Entity(newId(), scenery.resource(), WorldPoint.centreOf(scenery.at()), scenery));
            }
            entities.addAll(wildlife.release(at));
        });
        entities.forEach(entity -> entity.setPresent(true));
        return entities;
    }

    private void sweep() {
        Set<SegmentGrid> watched = new HashSet<>();
        characters.forEach(
                character -> watched.addAll(MutableGround.around(character.at().grid())));
        Map<SegmentGrid, List<Entity>> deserted = Maps.filterKeys(inhabited, at -> !watched.contains(at));
        deserted.values().forEach(entities -> entities.forEach(entity -> entity.setPresent(false)));
        deserted.clear();
        after(SWEEP_INTERVAL, this::sweep);
    }

    private long newId() {
        return Integer.toUnsignedLong(nextId++);
    }
}
