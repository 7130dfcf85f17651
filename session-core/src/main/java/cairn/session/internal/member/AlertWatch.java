package cairn.session.internal.member;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import cairn.session.Alert;
import cairn.session.internal.sight.VisibleObject;
import cairn.session.internal.sight.VisibleObjects;
import cairn.session.protocol.Event;
import cairn.session.protocol.Kin;
import cairn.session.protocol.Meter;
import com.google.common.hash.Hashing;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Works out one member's alerts. Each but the link's outlasts its cause a little, so that it cannot flicker or be missed. */
final class AlertWatch {
    private static final long CHECK_EVERY = MILLISECONDS.toNanos(200);
    private static final long LINGER = SECONDS.toNanos(10);

    /** A body can come into sight before the news that it is kin, or one of the player's own. */
    private static final long STRANGER_GRACE = MILLISECONDS.toNanos(1500);

    private record Active(Alert alert, long until) {}

    private final SessionServices services;
    private final Consumer<Alert> onRaised;
    private final Map<Alert.Kind, Active> active = new EnumMap<>(Alert.Kind.class);
    private final Map<Long, Long> strangersSince = new HashMap<>();
    private long nextCheck;

    AlertWatch(String account, SessionServices services, Consumer<Alert> onRaised, long now) {
        this.services = services;
        this.onRaised = onRaised;
        // Members that log in together are checked in different ticks.
        this.nextCheck = now
                + Math.floorMod(
                        Hashing.murmur3_32_fixed().hashUnencodedChars(account).asInt(), CHECK_EVERY);
    }

    /** Most urgent first. */
    List<Alert> alerts() {
        return active.values().stream()
                .map(Active::alert)
                .filter(alert -> !services.mutedAlerts().contains(alert.kind()))
                .toList();
    }

    /** Call before the status has taken the event. A blow or a fight is caught here, however short it is. */
    void receive(Event event, CharacterStatus status, VisibleObjects visible, long now) {
        if (event instanceof Event.MeterChanged changed
                && changed.meter() == Meter.HEALTH
                && changed.level() < status.meter(Meter.HEALTH).orElse(0)) {
            raise(Alert.Kind.HEALTH, "Health fell to " + Math.round(100 * changed.level()) + "%", now + LINGER);
        } else if (event instanceof Event.FightChanged fight) {
            watchFight(fight.opponents(), visible, now);
        }
    }

    /** The trouble says what is wrong with the link, if anything is. */
    void tick(CharacterStatus status, VisibleObjects visible, Optional<String> linkTrouble, long now) {
        linkTrouble.ifPresentOrElse(
                text -> raise(Alert.Kind.LINK, text, now + LINGER), () -> active.remove(Alert.Kind.LINK));
        if (now - nextCheck >= 0) {
            nextCheck = now + CHECK_EVERY;
            watchFight(status.opponents(), visible, now);
            watchSurroundings(status, visible, now);
            active.values().removeIf(alert -> now - alert.until >= 0);
        }
    }

    private void watchFight(Set<Long> opponents, VisibleObjects visible, long now) {
        if (!opponents.isEmpty()) {
            String text = Optional.ofNullable(
                            visible.objects().get(opponents.iterator().next()))
                    .filter(VisibleObject::isDrawn)
                    .map(seen -> "Attacked by "
                            + visible.kinOf(seen.object())
                                    .map(Kin::name)
                                    .orElse(seen.type().name()))
                    .orElse("Attacked");
            raise(Alert.Kind.ATTACK, text, now + LINGER);
        }
    }

    private void watchSurroundings(CharacterStatus status, VisibleObjects visible, long now) {
        Set<Long> strangers = new HashSet<>();
        for (VisibleObject seen : visible.possibleThreats()) {
            long id = seen.object().id();
            if (seen.type().dangerous()) {
                raise(Alert.Kind.ANIMAL, seen.type().name() + " in sight", now + LINGER);
            } else if (visible.characterId().isPresent() // The server sends the body before it says whose it is.
                    && !services.ownBodies().containsValue(id)
                    && !status.isInParty(id)
                    && visible.kinOf(seen.object()).isEmpty()) {
                strangers.add(id);
                if (now - strangersSince.computeIfAbsent(id, unused -> now) >= STRANGER_GRACE) {
                    raise(Alert.Kind.STRANGER, "Stranger in sight", now + LINGER);
                }
            }
        }
        strangersSince.keySet().retainAll(strangers);
    }

    private void raise(Alert.Kind kind, String text, long until) {
        var alert = new Alert(kind, text);
        if (!services.mutedAlerts().contains(kind) && active.put(kind, new Active(alert, until)) == null) {
            onRaised.accept(alert);
        }
    }
}
