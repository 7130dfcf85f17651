package cairn.render.panel.crew;

import static java.util.Comparator.comparing;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.SegmentId;
import cairn.render.camera.Viewpoint;
import cairn.render.mapview.MapHost;
import cairn.render.mapview.MapPoint;
import cairn.render.ui.Notifier;
import cairn.render.ui.symbol.PlayerColors;
import cairn.session.Member;
import cairn.session.Ordered;
import cairn.session.Sessions;
import cairn.session.scene.MappedGround;
import cairn.session.scene.ObjectKind;
import cairn.session.scene.Scene;
import cairn.session.scene.SceneObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The player's characters, as the flat maps see and order them. */
public final class CrewOnMap implements MapHost {
    private static final int MOST_OTHERS = 200;
    private static final int DANGEROUS = 0xFFFF8A2B;
    private static final int HARMLESS = 0xFFD9C7A0;

    private final Sessions sessions;
    private final Viewpoint viewpoint;
    private final Notifier notifier;

    private Scene figured = Scene.EMPTY;
    private List<Figure> figures = List.of();

    public CrewOnMap(Sessions sessions, Viewpoint viewpoint, Notifier notifier) {
        this.sessions = sessions;
        this.viewpoint = viewpoint;
        this.notifier = notifier;
    }

    @Override
    public Optional<MapFile> map() {
        return sessions.anchor().flatMap(Member::map);
    }

    @Override
    public Optional<MapPoint> here() {
        return segment().flatMap(segment -> sessions.scene().onScreen().map(own -> MapPoint.of(segment, own.at())));
    }

    @Override
    public double heading() {
        return viewpoint.bearing();
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // each tick has one scene, and a frame asks several times
    public List<Figure> figures() {
        Scene scene = sessions.scene();
        if (scene != figured) {
            figured = scene;
            figures = new ArrayList<>();
            segment().ifPresent(segment -> figures.addAll(othersIn(scene, segment)));
            figures.addAll(crew());
        }
        return figures;
    }

    /** If there are too many, the harmless ones are left out. */
    private static List<Figure> othersIn(Scene scene, SegmentId segment) {
        List<Figure> others = new ArrayList<>();
        for (SceneObject body : scene.objects()) {
            if (body.kind() == ObjectKind.ANIMAL || (body.kind() == ObjectKind.PLAYER && !scene.isOwn(body))) {
                others.add(figureOf(body, segment));
            }
        }
        others.sort(comparing(Figure::role));
        return others.subList(Math.max(0, others.size() - MOST_OTHERS), others.size());
    }

    /** Every member on this map, in whichever segment, with the one on screen last. */
    private List<Figure> crew() {
        Optional<MapFile> map = map();
        Set<Member> selected = Set.copyOf(sessions.control().selection());
        List<Figure> crew = new ArrayList<>();
        for (Member member : sessions.members()) {
            Optional<MapPoint> at = member.location()
                    .flatMap(tile -> member.position().map(exact -> MapPoint.of(tile.segment(), exact)));
            if (at.isPresent() && member.map().equals(map)) {
                int color = PlayerColors.ofOwn(!member.isDormant(), selected.contains(member));
                String name = member.character().orElse(member.account());
                crew.add(
                        member.isDormant() ? 0 : crew.size(),
                        new Figure(
                                Role.OWN,
                                name,
                                at.get(),
                                color,
                                Optional.empty(),
                                member.order().route()));
            }
        }
        return crew;
    }

    private static Figure figureOf(SceneObject body, SegmentId segment) {
        MapPoint at = MapPoint.of(segment, body.at());
        if (body.kind() == ObjectKind.PLAYER) {
            Role role = body.kin().isPresent() ? Role.KIN : Role.STRANGER;
            return new Figure(role, body.name(), at, PlayerColors.ofOther(body), body.icon(), List.of());
        }
        return body.type().dangerous()
                ? new Figure(Role.DANGEROUS_ANIMAL, body.name(), at, DANGEROUS, body.icon(), List.of())
                : new Figure(Role.ANIMAL, body.name(), at, HARMLESS, body.icon(), List.of());
    }

    @Override
    public boolean isOnlyViewing() {
        return false;
    }

    @Override
    public void goTo(MapPoint spot, boolean waypoint) {
        Ordered ordered = new CrewOrders(sessions).walk(spot.tile(), waypoint);
        if (!ordered.refusals().isEmpty()) {
            notifier.warn(ordered.toString());
        }
    }

    @Override
    public void lookAt(MapPoint spot) {
        if (isInReach(spot)) {
            viewpoint.lookAt(spot.position());
        }
    }

    private boolean isInReach(MapPoint spot) {
        boolean same = segment().equals(Optional.of(spot.segment()));
        if (!same) {
            notifier.warn("The character on screen is not in that segment.");
        }
        return same;
    }

    private Optional<SegmentId> segment() {
        return sessions.scene().map().map(MappedGround::segment);
    }
}
