package cairn.app.addon;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import cairn.app.addon.Sandbox.ApiFunction;
import cairn.session.Member;
import cairn.session.MemberState;
import cairn.session.Sessions;
import cairn.session.scene.Position;
import cairn.session.scene.SceneCharacter;
import cairn.session.scene.SceneObject;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The objects that each member sees, whether or not it is on screen or on a map. */
final class SightApi {
    /** Comparing every member's objects is too much for each frame. */
    private static final double SECONDS_BETWEEN_CHECKS = 0.25;

    /** Hears that an object has {@code appeared} to an account, or {@code vanished}. */
    interface Listener {
        void tell(String event, String account, Map<String, Object> object);
    }

    private final Sessions sessions;
    private Map<String, Map<Long, SceneObject>> lastSeen = Map.of();
    private double sinceLastCheck;

    SightApi(Sessions sessions) {
        this.sessions = sessions;
    }

    Map<String, ApiFunction> functions() {
        return Map.of("objects", this::nearby);
    }

    /** Everything in sight will appear again. */
    void forget() {
        lastSeen = Map.of();
    }

    void reportChanges(double seconds, Listener listener) {
        sinceLastCheck += seconds;
        if (sinceLastCheck < SECONDS_BETWEEN_CHECKS) {
            return;
        }
        sinceLastCheck = 0;
        Map<String, Map<Long, SceneObject>> seen = new HashMap<>();
        for (Member member : sessions.members()) {
            Map<Long, SceneObject> before = lastSeen.getOrDefault(member.account(), Map.of());
            Map<Long, SceneObject> now = Maps.uniqueIndex(seenBy(member), SceneObject::id);
            Function<SceneObject, Map<String, Object>> describe = describerFor(member);
            Sets.difference(before.keySet(), now.keySet())
                    .forEach(id ->
                            listener.tell("vanished", member.account(), identify(requireNonNull(before.get(id)))));
            Sets.difference(now.keySet(), before.keySet())
                    .forEach(id -> listener.tell("appeared", member.account(), describe.apply(now.get(id))));
            seen.put(member.account(), now);
        }
        lastSeen = seen;
    }

    private List<Map<String, Object>> nearby(Arguments arguments) {
        String account = arguments.text(1);
        String part = arguments.has(2) ? arguments.text(2) : "";
        // A member that has logged out may still be listed, and sees nothing.
        Member member = sessions.members().stream()
                .filter(listed -> listed.account().equals(account) && listed.state() == MemberState.DEAD)
                .findFirst()
                .orElseGet(() -> sessions.member(account));
        Position here = member.position().orElse(Position.ZERO);
        return seenBy(member).stream()
                .filter(object -> object.resource().contains(part))
                .sorted(comparingDouble(object -> object.at().distanceTo(here)))
                .map(describerFor(member))
                .toList();
    }

    private static List<SceneObject> seenBy(Member member) {
        return member.position().isEmpty() ? List.of() : member.objects();
    }

    private Function<SceneObject, Map<String, Object>> describerFor(Member member) {
        Position here = member.position().orElse(Position.ZERO);
        Optional<Position> inScene = sessions.scene().characters().stream()
                .filter(character -> character.account().equals(member.account()))
                .map(SceneCharacter::at)
                .findFirst();
        return object -> {
            Optional<Position> at = inScene.map(object.at().minus(here)::plus);
            Map<String, Object> fields = new HashMap<>(identify(object));
            fields.put("distance", object.at().distanceTo(here));
            fields.put("moving", object.moving());
            fields.put("x", at.map(Position::x));
            fields.put("y", at.map(Position::y));
            return fields;
        };
    }

    private static Map<String, Object> identify(SceneObject object) {
        return Map.of(
                "id", object.id(),
                "resource", object.resource(),
                "name", object.name(),
                "kind", object.kind().name().toLowerCase(Locale.ROOT),
                "kin", object.kin().isPresent());
    }
}
