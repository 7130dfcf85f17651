package cairn.testkit.server.rules;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.session.internal.wire.Nanos;
import cairn.testkit.link.TaskSchedule;
import cairn.testkit.world.Scenery;
import cairn.testkit.world.World;
import cairn.testkit.world.WorldGrid;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The world's clock, and the entities that stand and walk in it. A grid has entities only while a character is near, and
 * a tick visits only those that are walking, so a still world costs nothing.
 */
public final class GameState {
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
    private final Obstacles obstacles;
    private final double speed;
    private final RandomGenerator random;
    private final TaskSchedule schedule = new TaskSchedule();
    private final Wildlife wildlife;
    private final Map<SegmentGrid, List<Entity>> inhabited = new LinkedHashMap<>();
    private final Set<Entity> characters = new LinkedHashSet<>();

    /** What belongs to no grid, and so outlasts a sweep: visitors, and scenery that has been moved or changed. */
    private final Set<Entity> kept = new LinkedHashSet<>();

    private final Set<Entity> walkers = new LinkedHashSet<>();
    private final Set<Entity> changed = new LinkedHashSet<>();
    private long now;
    private int nextId = FIRST_ID;
    private int soundsPlayed;

    public GameState(World world, double speed, RandomGenerator random) {
        this.ground = new MutableGround(world);
        this.obstacles = new Obstacles(ground);
        this.speed = speed;
        this.random = random;
        this.wildlife = new Wildlife(this, world, random);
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

    /** Any grid within this many of another. */
    public SegmentGrid near(SegmentGrid grid, int reach) {
        return grid.plus(random.nextInt(-reach, reach + 1), random.nextInt(-reach, reach + 1));
    }

    public List<Entity> entitiesIn(SightRange sight) {
        List<Entity> candidates = new ArrayList<>(characters);
        candidates.addAll(kept);
        sight.grids().forEach(at -> candidates.addAll(entitiesOn(at)));
        candidates.removeIf(entity -> !sight.contains(entity.at()));
        return candidates;
    }

    /** Whether a character on foot could stand in the middle of a tile. */
    public boolean isOpenGround(SegmentTile tile) {
        entitiesOn(tile.grid());
        return ground.accessAt(tile).isWalkable() && obstacles.isClear(WorldPoint.centreOf(tile));
    }

    /** A gate that is shut blocks. */
    public void setOpen(Entity gate, boolean open) {
        keep(gate);
        obstacles.remove(gate);
        gate.setOpen(open);
        if (!open) {
            obstacles.add(gate);
        }
        changed.add(gate);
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

    public void advance(long nanos) {
        long before = now;
        now += nanos;
        schedule.runUntil(now);
        for (Entity walker : List.copyOf(walkers)) {
            walker.walk().ifPresent(walk -> step(walker, walk));
            long interval = isPlayed(walker) ? CHARACTER_REPORTS : ANIMAL_REPORTS;
            // Everyone's reports fall on the same ticks, so that they share datagrams.
            if (now / interval != before / interval) {
                report(walker);
            }
        }
    }

    public Changes takeChanges() {
        var changes = new Changes(List.copyOf(changed), ground.takeChanges());
        changed.clear();
        return changes;
    }

    /** How many of the world's seconds pass in a real one. */
    double speed() {
        return speed;
    }

    void after(long nanos, Runnable task) {
        schedule.at(now + nanos, task);
    }

    /** A creature, not yet in the world. */
    Entity create(String resource, WorldPoint at) {
        return new Entity(newId(), resource, at, null);
    }

    void enter(Entity character) {
        character.setPresent(true);
        characters.add(character);
        changed.add(character);
    }

    void leave(Entity character) {
        remove(character);
        characters.remove(character);
    }

    void add(Entity visitor) {
        visitor.setPresent(true);
        kept.add(visitor);
        changed.add(visitor);
    }

    void remove(Entity entity) {
        stand(entity, entity.at());
        entity.setPresent(false);
        kept.remove(entity);
    }

    /** The middles of the open tiles in a square. */
    Stream<WorldPoint> openGroundAround(SegmentTile middle, int reach) {
        int side = 2 * reach + 1;
        return IntStream.range(0, side * side)
                .mapToObj(i -> middle.plus(i % side - reach, i / side - reach))
                .filter(this::isOpenGround)
                .map(WorldPoint::centreOf);
    }

    /** Ends any walk, without running its end. */
    void stand(Entity entity, WorldPoint at) {
        entity.setWalk(null);
        entity.moveTo(at);
        walkers.remove(entity);
        report(entity);
    }

    /** Replaces any walk under way. {@code onEnd} runs when the entity arrives or is stopped. */
    void walk(Entity entity, WorldPoint to, Gait gait, Runnable onEnd) {
        stand(entity, entity.at());
        if (to.equals(entity.at())) {
            onEnd.run();
        } else {
            entity.setWalk(new StraightWalk(entity.at(), to, now, paceOf(entity, gait), gait, onEnd));
            walkers.add(entity);
        }
    }

    void mount(Entity rider, Entity mount) {
        keep(mount);
        obstacles.remove(mount);
        stand(rider, rider.at());
        rider.setMount(mount);
    }

    /** Does nothing to one who is on foot. */
    void dismount(Entity rider, WorldPoint landing) {
        rider.mount().ifPresent(mount -> {
            stand(mount, mount.at());
            rider.setMount(null);
            if (mount.riders().isEmpty()) {
                obstacles.add(mount);
            }
            stand(rider, landing);
        });
    }

    void sound(Entity entity, String resource) {
        var sound = new Entity.Sound(++soundsPlayed, resource);
        entity.startSound(sound);
        changed.add(entity);
        after(SOUND_LASTS, () -> entity.endSound(sound));
    }

    private void step(Entity walker, StraightWalk walk) {
        WorldPoint from = walker.at();
        WorldPoint to = walk.at(now);
        if (isPlayed(walker) && !from.grid().equals(to.grid())) {
            // A fast step may reach past what the character has seen, and must meet what stands there.
            MutableGround.around(from.grid()).forEach(this::entitiesOn);
        }
        walker.moveTo(obstacles.furthest(from, to, walk.gait()));
        if (!walker.at().equals(to) || to.equals(walk.to())) {
            stand(walker, walker.at());
            walk.onEnd().run();
        } else if (paceOf(walker, walk.gait()) != walk.pace()) {
            walk(walker, walk.to(), walk.gait(), walk.onEnd());
        }
    }

    private double paceOf(Entity entity, Gait gait) {
        return gait.pace(ground.accessAt(entity.at().tile()));
    }

    private boolean isPlayed(Entity entity) {
        return characters.contains(entity) || !entity.riders().isEmpty();
    }

    private void report(Entity entity) {
        changed.add(entity);
        changed.addAll(entity.riders());
    }

    private void keep(Entity scenery) {
        if (kept.add(scenery)) {
            inhabited.values().forEach(entities -> entities.remove(scenery));
        }
    }

    @CanIgnoreReturnValue
    private List<Entity> entitiesOn(SegmentGrid at) {
        return inhabited.computeIfAbsent(at, this::populate);
    }

    private List<Entity> populate(SegmentGrid at) {
        Set<Scenery> elsewhere =
                kept.stream().flatMap(entity -> entity.scenery().stream()).collect(Collectors.toSet());
        List<Entity> entities = new ArrayList<>();
        for (Scenery scenery : ground.grid(at).map(WorldGrid::scenery).orElse(List.of())) {
            if (!elsewhere.contains(scenery)) {
                entities.add(new Entity(newId(), scenery.resource(), WorldPoint.of(scenery), scenery));
            }
        }
        entities.stream().filter(entity -> !entity.isOpen()).forEach(obstacles::add);
        entities.addAll(wildlife.release(at, obstacles));
        entities.forEach(entity -> entity.setPresent(true));
        return entities;
    }

    private void sweep() {
        Set<SegmentGrid> watched = new HashSet<>();
        characters.forEach(
                character -> watched.addAll(MutableGround.around(character.at().grid())));
        Map<SegmentGrid, List<Entity>> deserted = Maps.filterKeys(inhabited, at -> !watched.contains(at));
        for (Entity entity : Iterables.concat(deserted.values())) {
            entity.setPresent(false);
            obstacles.remove(entity);
        }
        deserted.clear();
        after(SWEEP_INTERVAL, this::sweep);
    }

    private long newId() {
        return Integer.toUnsignedLong(nextId++);
    }
}
