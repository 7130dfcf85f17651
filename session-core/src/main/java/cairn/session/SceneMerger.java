package cairn.session;

import cairn.mapfile.LiveGrid;
import cairn.session.internal.member.Avatar;
import cairn.session.internal.member.VisibleObjects;
import cairn.session.scene.MappedGround;
import cairn.session.scene.Position;
import cairn.session.scene.Scene;
import cairn.session.scene.SceneCharacter;
import cairn.session.scene.SceneGrid;
import cairn.session.scene.SceneObject;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Builds one tick's scene from scratch. A grid or an object belongs to the first session that sees it: the anchor, then
 * the others in the order that they joined. Nothing is carried between ticks, so two copies never overlap for a frame.
 */
final class SceneMerger {
    private final List<SceneGrid> grids = new ArrayList<>();
    private final Set<Long> gridsLaid = new HashSet<>();
    private final Map<Long, SceneObject> objects;
    private final List<SceneCharacter> characters = new ArrayList<>();
    private final long now;

    private SceneMerger(int expectedObjects, long now) {
        this.objects = Maps.newLinkedHashMapWithExpectedSize(expectedObjects);
        this.now = now;
    }

    static Scene merge(Member anchor, List<Member> members, Collection<Member> selection, long now) {
        int anchorSees =
                anchor.avatar().map(avatar -> avatar.visible().objects().size()).orElse(0);
        SceneMerger merger = new SceneMerger(2 * anchorSees, now);
        merger.add(anchor, selection.contains(anchor));
        for (Member member : members) {
            if (member.isDormant() && member.offset() instanceof Offset.Grids) {
                merger.add(member, selection.contains(member));
            }
        }
        for (Member member : members) {
            if (member.isDormant() && !(member.offset() instanceof Offset.Grids)) {
                // It brings nothing of its own, but a body that the others see is no stranger's.
                member.avatar()
                        .ifPresent(avatar ->
                                merger.addCharacter(member, avatar, selection.contains(member), Optional::empty));
            }
        }
        Optional<MappedGround> map = anchor.base()
                .flatMap(base -> anchor.avatar()
                        .flatMap(avatar -> avatar.tracker().snapshot())
                        .map(snapshot ->
                                new MappedGround(snapshot, base.origin().segment())));
        return new Scene(map, merger.grids, List.copyOf(merger.objects.values()), merger.characters);
    }

    private void add(Member member, boolean selected) {
        member.avatar().ifPresent(avatar -> {
            addGround(avatar);
            addObjects(avatar);
            addCharacter(member, avatar, selected, () -> avatar.position(now).map(avatar.origin()::plus));
        });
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
            if (!objects.containsKey(id) && object.isVisible()) {
                objects.put(id, object.inScene(visible, origin, now));
            }
        });
    }

    /** A character is named where its body is drawn, whichever session's copy that is. */
    private void addCharacter(Member member, Avatar avatar, boolean selected, Supplier<Optional<Position>> ifUnseen) {
        long id = avatar.visible().characterId().orElse(-1);
        Optional.ofNullable(objects.get(id))
                .map(SceneObject::at)
                .or(ifUnseen)
                .ifPresent(at -> characters.add(
                        new SceneCharacter(member.account(), avatar.name(), id, at, !member.isDormant(), selected)));
    }
}
