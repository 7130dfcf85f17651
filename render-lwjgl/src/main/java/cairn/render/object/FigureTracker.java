package cairn.render.object;

import cairn.render.camera.HeightField;
import cairn.render.object.model.Appearance;
import cairn.render.object.model.Shape;
import cairn.session.scene.Position;
import cairn.session.scene.Scene;
import cairn.session.scene.SceneObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A figure for each object of the scene, in the scene's order. */
final class FigureTracker {
    private static final double SADDLE_HEIGHT = 0.8;

    private final Map<Long, Figure> byId = new HashMap<>();
    private final Map<String, Appearance> appearances = new HashMap<>();
    private List<Figure> figures = List.of();
    private @Nullable HeightField lastGround;
    private long tick;

    List<Figure> figures() {
        return figures;
    }

    Optional<Figure> find(long id) {
        return Optional.ofNullable(byId.get(id));
    }

    /** Returns whether anything looks different. Heights are looked up again only if the ground is another. */
    boolean update(Scene scene, HeightField ground, double seconds) {
        List<SceneObject> objects = scene.objects();
        tick++;
        boolean newGround = !ground.equals(lastGround);
        lastGround = ground;
        boolean changed = newGround || objects.size() != figures.size();
        List<Figure> next = new ArrayList<>(objects.size());
        for (int i = 0; i < objects.size(); i++) {
            SceneObject object = objects.get(i);
            Figure figure = i < figures.size() && figures.get(i).object.id() == object.id()
                    ? figures.get(i)
                    : byId.get(object.id());
            if (figure == null || !figure.fits(object)) {
                figure = create(object, ground);
                changed = true;
            }
            changed |= figure.follow(object, ground, seconds);
            if (figure.shape == Shape.PERSON) {
                int clothes = Appearance.clothesOf(object, scene.isOwn(object));
                changed |= clothes != figure.rgb;
                figure.rgb = clothes;
            }
            if (newGround) {
                figure.standOn(ground);
            }
            figure.lastSeen = tick;
            next.add(figure);
        }
        figures = next;
        if (changed) {
            seatRiders();
        }
        if (byId.size() > next.size()) {
            byId.values().removeIf(figure -> figure.lastSeen != tick);
        }
        return changed;
    }

    /** A rider is reported exactly where the horse is. */
    private void seatRiders() {
        Set<Position> horses = new HashSet<>();
        for (Figure figure : figures) {
            if (figure.shape == Shape.HORSE) {
                horses.add(figure.object.at());
            }
        }
        for (Figure figure : figures) {
            figure.seat = figure.shape == Shape.PERSON && horses.contains(figure.object.at()) ? SADDLE_HEIGHT : 0;
        }
    }

    private Figure create(SceneObject object, HeightField ground) {
        Appearance appearance =
                appearances.computeIfAbsent(object.resource(), name -> Appearance.of(object.kind(), name));
        Figure figure = new Figure(object, appearance, ground);
        byId.put(object.id(), figure);
        return figure;
    }
}
