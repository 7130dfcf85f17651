package cairn.render.terrain.bake;

import static java.util.Objects.requireNonNullElse;

import cairn.mapfile.palette.Ground;
import cairn.mapfile.palette.OverlayStyle;
import cairn.mapfile.palette.Palette;
import com.google.common.util.concurrent.MoreExecutors;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

/**
 * The palette, for the thread that bakes cells. The game's artwork can be slow to come, so this answers with Cairn's own
 * colours until it has, and then has the cells baked again.
 */
public final class GroundStyles {
    /** How a tileset is drawn, and the slot of its pattern. */
    record Style(Ground ground, int pattern) {}

    private final Palette own = Palette.builtIn();
    private final Palette refined;
    private final Executor fetcher;
    private final Runnable onSettled;
    private final Set<String> askedTilesets = new HashSet<>();
    private final Set<String> askedOverlays = new HashSet<>();
    private final Map<String, Style> tilesets = new ConcurrentHashMap<>();
    private final Map<String, OverlayStyle> overlays = new ConcurrentHashMap<>();
    private final AtomicInteger pending = new AtomicInteger();
    private final AtomicBoolean changed = new AtomicBoolean();
    private final TilePatterns patterns;

    public GroundStyles(Palette palette, TilePatterns patterns, Executor background, Runnable onSettled) {
        this.refined = palette;
        this.patterns = patterns;
        this.fetcher = MoreExecutors.newSequentialExecutor(background);
        this.onSettled = onSettled;
    }

    Style tileset(String name) {
        if (askedTilesets.add(name)) {
            fetch(() -> {
                Ground ground = refined.ground(name);
                tilesets.put(
                        name,
                        new Style(ground, ground.image().map(patterns::add).orElse(TilePatterns.PLAIN)));
                return !ground.equals(own.ground(name));
            });
        }
        return requireNonNullElse(tilesets.get(name), new Style(own.ground(name), TilePatterns.PLAIN));
    }

    OverlayStyle overlay(String name) {
        if (askedOverlays.add(name)) {
            fetch(() -> {
                overlays.put(name, refined.overlay(name));
                return !refined.overlay(name).equals(own.overlay(name));
            });
        }
        return overlays.getOrDefault(name, own.overlay(name));
    }

    /** Whether artwork has come since the last {@link #takeChange}, and no more is on its way. */
    public boolean hasChange() {
        return pending.get() == 0 && changed.get();
    }

    public boolean takeChange() {
        return hasChange() && changed.getAndSet(false);
    }

    public boolean isSettled() {
        return pending.get() == 0 && !changed.get();
    }

    private void fetch(BooleanSupplier findsDifference) {
        if (refined.isBuiltIn()) {
            return;
        }
        pending.incrementAndGet();
        fetcher.execute(() -> {
            try {
                if (findsDifference.getAsBoolean()) {
                    changed.set(true);
                }
            } finally {
                if (pending.decrementAndGet() == 0) {
                    onSettled.run();
                }
            }
        });
    }
}
