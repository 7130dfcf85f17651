package cairn.session.internal.member;

import cairn.mapfile.LiveGrid;
import cairn.mapfile.MapSnapshot;
import cairn.session.Offset;
import cairn.session.internal.sight.VisibleObjects;
import cairn.session.scene.MappedGround;
import cairn.session.scene.Position;
import cairn.session.scene.Scene;
import cairn.session.scene.SceneCharacter;
import cairn.session.scene.SceneGrid;
import cairn.session.scene.SceneObject;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Builds one tick's scene from scratch. A grid or an object belongs to the first session that sees it: the anchor, then
 * the others in the order that they joined. Nothing is carried between ticks, so two copies never overlap for a frame.
 */
public final class SceneMerger {
    private final List<SceneGrid> grids = new ArrayList<>();
    private final Set<Long> gridsLaid = new HashSet<>();
    private final Map<Long, SceneObject> objects;
    private final List<SceneCharacter> characters = new ArrayList<>();
    private final Set<AccountSession> selection;
    private final long now;

    private SceneMerger(int expectedObjects, Set<AccountSession> selection, long now) {
        this.objects = Maps.newLinkedHashMapWithExpectedSize(expectedObjects);
        this.selection = selection;
        this.now = now;
    }

    public static Scene merge(
            AccountSession anchor, List<AccountSession> members, Set<AccountSession> selection, long now) {
        int anchorSees =
                anchor.avatar().map(avatar -> avatar.visible().objects().size()).orElse(0);
        SceneMerger merger = new SceneMerger(2 * anchorSees, selection, now);
        anchor.lastSeen().ifPresentOrElse(last -> merger.addOffline(anchor, last), () -> merger.add(anchor));
        List<AccountSession> elsewhere = new ArrayList<>();
        for (AccountSession member : members) {
            if (member.isDormant() && Offset.between(anchor.sceneBase(), member.base()) instanceof Offset.Grids) {
                merger.add(member);
            } else if (member.isDormant()) {
                elsewhere.add(member);
            }
        }
        // These add no ground or objects, but are still named if another member sees their bodies.
        elsewhere.forEach(member ->
                member.avatar().ifPresent(avatar -> merger.addCharacter(member, avatar, Optional.empty(), List.of())));
        return new Scene(groundOf(anchor), merger.grids, List.copyOf(merger.objects.values()), merger.characters);
    }

    private static Optional<MappedGround> groundOf(AccountSession anchor) {
        Optional<MapSnapshot> snapshot = anchor.lastSeen()
                .map(last -> last.base().map().snapshot())
                .or(() -> anchor.avatar().flatMap(avatar -> avatar.tracker().snapshot()));
        return anchor.sceneBase()
                .flatMap(base ->
                        snapshot.map(map -> new MappedGround(map, base.origin().segment())));
    }

    private void add(AccountSession member) {
        member.avatar().ifPresent(avatar -> {
            addGround(avatar);
            addObjects(avatar);
            List<Position> route = member.navigator()
                    .routeInScene(member.base().map(base -> base.origin().segment()), avatar.origin());
            addCharacter(member, avatar, avatar.position(now), route);
        });
    }

    private void addOffline(AccountSession anchor, LastSeen last) {
        characters.add(new SceneCharacter(
                anchor.account(), last.character(), last.bodyId(), last.at(), true, selection.contains(anchor)));
    }

    private void addGround(Avatar avatar) {
        int originX = avatar.tracker().base().map(base -> base.origin().x()).orElse(0);
        int originY = avatar.tracker().base().map(base -> base.origin().y()).orElse(0);
        for (LiveGrid live : avatar.tracker().shownGround()) {
            int x = originX + live.at().x();
            int y = originY + live.at().y();
            if (gridsLaid.add(((long) x << Integer.SIZE) + y)) {
                grids.add(new SceneGrid(x, y, live.id(), live.grid()));
            }
        }
    }

    private void addObjects(Avatar avatar) {
        Position origin = avatar.origin();
        VisibleObjects visible = avatar.visible();
        visible.objects().forEach((id, object) -> {
            if (!objects.containsKey(id) && object.isDrawn()) {
                objects.put(id, object.inScene(visible, origin, now));
            }
        });
    }

    /** A character is named where its body is drawn, whichever session's copy that is. */
    private void addCharacter(AccountSession member, Avatar avatar, Optional<Position> ifUnseen, List<Position> route) {
        long id = avatar.visible().characterId().orElse(-1);
        Optional.ofNullable(objects.get(id))
                .map(SceneObject::at)
                .or(() -> ifUnseen)
                .ifPresent(at -> characters.add(new SceneCharacter(
                        member.account(),
                        avatar.name(),
                        id,
                        at,
                        !member.isDormant(),
                        selection.contains(member),
                        route)));
    }
}
