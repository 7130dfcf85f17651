package cairn.testkit.server;

import cairn.mapfile.coord.SegmentGrid;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.palette.GroundKind;
import cairn.session.wire.Nanos;
import cairn.testkit.link.Agenda;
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
final class Realm {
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
    record News(List<Thing> things, List<SegmentGrid> grids) {}

    private final Land land;
    private final double speed;
    private final RandomGenerator random;
    private final Agenda agenda = new Agenda();
    private final Wildlife wildlife;
    private final Map<SegmentGrid, List<Thing>> inhabited = new LinkedHashMap<>();
    private final Set<Thing> characters = new LinkedHashSet<>();
    private final Set<Thing> walkers = new LinkedHashSet<>();
    private final Set<Thing> changed = new LinkedHashSet<>();

    private long now;
    private int nextId = FIRST_ID;
    private int soundsPlayed;

    Realm(Land land, double speed, RandomGenerator random) {
        this.land = land;
        this.speed = speed;
        this.random = random;
        this.wildlife = new Wildlife(this, random);
        after(SWEEP_INTERVAL, this::sweep);
    }

    Land land() {
        return land;
    }

    RandomGenerator random() {
        return random;
    }

    /** The real nanoseconds for which the world has run. */
    long now() {
        return now;
    }

    double worldSeconds() {
        return speed * (double) now / Nanos.SECOND;
    }

    /** How long some of the world's seconds really take. */
    long nanosOf(double worldSeconds) {
        return (long) (worldSeconds / speed * Nanos.SECOND);
    }

    void after(long nanos, Runnable task) {
        agenda.at(now + nanos, task);
    }

    /** Any grid within this many of another. */
    SegmentGrid near(SegmentGrid grid, int reach) {
        return grid.plus(random.nextInt(-reach, reach + 1), random.nextInt(-reach, reach + 1));
    }

    /** A living thing, not yet in the world. */
    Thing create(String resource, Spot at) {
        return new Thing(newId(), resource, at, null);
    }

    void enter(Thing character) {
        character.setPresent(true);
        characters.add(character);
        changed.add(character);
    }

    void leave(Thing character) {
        stand(character, character.at());
        character.setPresent(false);
        characters.remove(character);
    }

    List<Thing> thingsIn(Sight sight) {
        Stream<Thing> local =
                sight.grids().stream().flatMap(at -> inhabited.computeIfAbsent(at, this::populate).stream());
        return Stream.concat(characters.stream(), local)
                .filter(thing -> sight.contains(thing.at()))
                .toList();
    }

    /** Ends any walk, without its arrival. */
    void stand(Thing thing, Spot at) {
        thing.setWalk(null);
        thing.moveTo(at);
        walkers.remove(thing);
        changed.add(thing);
    }

    /** Replaces any walk under way. */
    void walk(Thing thing, Spot to, Runnable onArrival) {
        double pace = speed * (characters.contains(thing) ? TILES_A_SECOND : ANIMAL_TILES_A_SECOND);
        double seconds = thing.at().tilesTo(to) / pace;
        stand(thing, thing.at());
        if (seconds > 0) {
            thing.setWalk(new Walk(thing.at(), to, now, seconds, onArrival));
            walkers.add(thing);
        } else {
            onArrival.run();
        }
    }

    void speak(Thing thing, String line) {
        int length = Math.min(BUBBLE_CODE_POINTS, line.codePointCount(0, line.length()));
        String bubble = line.substring(0, line.offsetByCodePoints(0, length));
        thing.say(bubble);
        changed.add(thing);
        after(SPEECH_LASTS, () -> {
            thing.fallSilent(bubble);
            changed.add(thing);
        });
    }

    void sound(Thing thing, String resource) {
        var sound = new Thing.Sound(++soundsPlayed, resource);
        thing.startSound(sound);
        changed.add(thing);
        after(SOUND_LASTS, () -> thing.endSound(sound));
    }

    void advance(long nanos) {
        long before = now;
        now += nanos;
        agenda.runUntil(now);
        for (Thing walker : List.copyOf(walkers)) {
            walker.walk().ifPresent(walk -> step(walker, walk));
            long interval = characters.contains(walker) ? CHARACTER_REPORTS : ANIMAL_REPORTS;
            // Everyone's reports fall on the same ticks, so that they share datagrams.
            if (now / interval != before / interval) {
                changed.add(walker);
            }
        }
    }

    News takeNews() {
        var news = new News(List.copyOf(changed), land.takeChanges());
        changed.clear();
        return news;
    }

    /** Looks at every tile on the way, however fast the clock runs. */
    private void step(Thing walker, Walk walk) {
        Spot from = walker.at();
        Spot to = walk.at(now);
        int strides = (int) Math.ceil(2 * from.tilesTo(to));
        for (int stride = 1; stride <= strides; stride++) {
            Spot next = from.towards(to, (double) stride / strides);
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
                && land.kindAt(to) == GroundKind.VOID
                && (land.kindAt(from) != GroundKind.VOID || land.grid(to.grid()).isEmpty());
    }

    private List<Thing> populate(SegmentGrid at) {
        List<Thing> things = new ArrayList<>();
        land.grid(at).ifPresent(grid -> {
            for (Scenery scenery : grid.scenery()) {
                things.add(new Thing(newId(), scenery.resource(), Spot.centreOf(scenery.at()), scenery));
            }
            things.addAll(wildlife.release(at));
        });
        things.forEach(thing -> thing.setPresent(true));
        return things;
    }

    private void sweep() {
        Set<SegmentGrid> watched = new HashSet<>();
        characters.forEach(
                character -> watched.addAll(Land.around(character.at().grid())));
        Map<SegmentGrid, List<Thing>> deserted = Maps.filterKeys(inhabited, at -> !watched.contains(at));
        deserted.values().forEach(things -> things.forEach(thing -> thing.setPresent(false)));
        deserted.clear();
        after(SWEEP_INTERVAL, this::sweep);
    }

    private long newId() {
        return Integer.toUnsignedLong(nextId++);
    }
}
