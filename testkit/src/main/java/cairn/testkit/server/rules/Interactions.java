package cairn.testkit.server.rules;

import cairn.mapfile.coord.SegmentTile;
import cairn.testkit.server.rules.PlayerListener.Answer;
import cairn.testkit.server.rules.PlayerListener.Choice;
import cairn.testkit.server.rules.PlayerListener.Question;
import cairn.testkit.world.BuildingDoor;
import cairn.testkit.world.Scenery;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * What a right click makes a character do. As in the game, the character walks straight at its target, and acts only if
 * the walk ends within reach.
 */
public final class Interactions {
    /** In tiles, from a door or from the edge of a footprint. */
    private static final double REACH = 1;

    private static final int LONGEST_NAME = 40;

    private final PlayerCharacter character;
    private final GameState state;
    private final Collection<PlayerCharacter> everyone;

    public Interactions(PlayerCharacter character, GameState state, Collection<PlayerCharacter> everyone) {
        this.character = character;
        this.state = state;
        this.everyone = everyone;
    }

    /** Gets off a mount; on foot, paves the tile. */
    public void useGround(WorldPoint target) {
        if (isMounted()) {
            getOff(target);
            return;
        }
        character.approach(target, () -> {
            if (character.body().at().equals(target)) {
                state.ground().paint(target.tile(), "gfx/tiles/paving/granite");
                state.sound(character.body(), "sfx/tiles/paving");
            }
        });
    }

    public void getOff(WorldPoint towards) {
        if (!character.getOff(towards)) {
            character.listener().notice("There is no ground to step onto here.", true);
        }
    }

    /** The mesh is the part of the entity that was clicked, or -1. */
    public void use(Entity entity, int mesh) {
        String resource = entity.resource();
        Optional<SegmentTile> beyond = entity.scenery().flatMap(Scenery::leadsTo);
        if (beyond.isPresent()) {
            enter(entity, mesh, beyond.get());
        } else if (resource.endsWith("gate")) {
            reach(entity, () -> state.setOpen(entity, !entity.isOpen()));
        } else if (resource.startsWith("gfx/kritter/horse/")) {
            offer(new Choice("Giddyup!", () -> mount(entity)), soundOf(entity, "Pet", "sfx/horse"));
        } else if (resource.endsWith("/coracle")) {
            offer(soundOf(entity, "Knock", "sfx/knock"), new Choice("Into the blue yonder!", () -> mount(entity)));
        } else if (entity.isBoat()) {
            mount(entity);
        } else if (resource.endsWith("/villageidol")) {
            reach(entity, this::askForName);
        } else if (resource.startsWith("gfx/terobjs/trees/")) {
            offer(soundOf(entity, "Chop", "sfx/chop"), soundOf(entity, "Pick branch", "sfx/rustle"));
        } else if (resource.startsWith("gfx/terobjs/bumlings/")) {
            offer(soundOf(entity, "Chip stone", "sfx/pickaxe"));
        } else if (entity.kinId() != Entity.NO_KIN && entity != character.body()) {
            everyone.stream()
                    .filter(other -> other.body() == entity)
                    .forEach(other -> offer(new Choice("Invite", () -> invite(other))));
        } else {
            reach(entity, () -> state.sound(entity, "sfx/rustle"));
        }
    }

    public void invite(PlayerCharacter guest) {
        guest.listener()
                .ask(Question.plain(
                        "Invitation", character.knownAs() + " has invited you to the party. Join?", answer -> {
                            guest.setInParty(guest.isInParty() || answer.yes());
                            character
                                    .listener()
                                    .notice(
                                            guest.knownAs() + (answer.yes() ? " accepts" : " declines")
                                                    + " your invitation.",
                                            false);
                        }));
    }

    /** A click on a building that misses its doors only walks up to it. */
    private void enter(Entity entrance, int mesh, SegmentTile beyond) {
        if (isMounted()) {
            character.listener().notice("You must be on foot to go through there.", true);
            return;
        }
        List<BuildingDoor> doors = BuildingDoor.of(entrance.resource());
        Optional<WorldPoint> door = doors.stream()
                .filter(candidate -> candidate.mesh() == mesh)
                .findFirst()
                .map(found -> entrance.at().plus(new WorldPoint.Local(found.x(), found.y()), entrance.facing()));
        if (door.isPresent()) {
            character.approach(door.get(), () -> {
                if (character.body().at().tilesTo(door.get()) <= REACH) {
                    character.jumpTo(beyond);
                }
            });
        } else {
            reach(entrance, doors.isEmpty() ? () -> character.jumpTo(beyond) : () -> {});
        }
    }

    private void mount(Entity mount) {
        reach(mount, () -> {
            if (isMounted() || !mount.hasFreeSeat()) {
                character
                        .listener()
                        .notice(isMounted() ? "You must get off first." : "Somebody is already there.", true);
            } else {
                state.mount(character.body(), mount);
            }
        });
    }

    private void askForName() {
        character
                .listener()
                .ask(new Question(
                        "Village idol",
                        "Take a new name? Your kin will know you by it.",
                        Optional.of(character.knownAs()),
                        Optional.of("Say it aloud"),
                        this::takeName));
    }

    private void takeName(Answer answer) {
        String name = answer.text().strip();
        if (answer.yes() && (name.isEmpty() || name.length() > LONGEST_NAME)) {
            character.listener().notice("A name has from 1 to " + LONGEST_NAME + " letters.", true);
        } else if (answer.yes()) {
            character.rename(name);
            if (answer.ticked()) {
                state.speak(character.body(), "Call me " + name + "!");
            }
        }
    }

    private Choice soundOf(Entity entity, String label, String sound) {
        return new Choice(label, () -> reach(entity, () -> state.sound(entity, sound)));
    }

    private void offer(Choice... choices) {
        character.listener().offer(List.of(choices));
    }

    /** Stops short of the entity, so that nobody walks into a gate in order to shut it. */
    private void reach(Entity entity, Runnable action) {
        WorldPoint beside = character.body().at();
        if (!entity.isPresent() || !entity.at().area().equals(beside.area())) {
            return;
        }
        while (Obstacles.gap(entity, beside) > REACH / 2) {
            beside = beside.towards(entity.at(), REACH / 4 / beside.tilesTo(entity.at()));
        }
        character.approach(beside, () -> {
            if (Obstacles.gap(entity, character.body().at()) <= REACH) {
                action.run();
            }
        });
    }

    private boolean isMounted() {
        return character.body().mount().isPresent();
    }
}
