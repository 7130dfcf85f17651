package cairn.render.terrain;

import static com.google.common.base.Preconditions.checkArgument;

import cairn.mapfile.palette.OverlayTag;
import cairn.mapfile.palette.Palette;
import cairn.render.camera.CameraRig;
import cairn.render.camera.HeightField;
import cairn.render.camera.Point;
import cairn.render.camera.Projection;
import cairn.render.camera.Ray;
import cairn.render.gl.DrawCounter;
import cairn.render.terrain.bake.CellImage;
import cairn.render.terrain.bake.TilePatterns;
import cairn.render.terrain.geometry.LevelOfDetail;
import cairn.render.terrain.source.GroundSource;
import cairn.render.terrain.source.GroundSources;
import cairn.render.terrain.source.LiveGrids;
import cairn.render.terrain.stream.CellRequest;
import cairn.render.terrain.stream.CellStream;
import cairn.render.terrain.stream.CellUpdate;
import cairn.session.scene.Position;
import cairn.session.scene.Scene;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * All the ground of a scene. For the UI thread, on which it never reads the store.
 *
 * <p>Each tick: {@link #show} the scene, {@link #prepare} a view of it, and {@link #draw} that if it has changed. Only
 * drawing needs OpenGL. A changed cell is drawn as it was until its new image is up, and so is a whole source whose
 * coordinates have moved, as they do in a join.
 */
public final class TerrainRenderer implements HeightField, AutoCloseable {
    /** The video memory that one cell takes. */
    public static final int CELL_BYTES = CellImage.BYTES;

    /** The most video memory that cells can be given. */
    public static final long MOST_BYTES = (long) CELL_BYTES * CellAtlas.PAGE_CELLS * CellAtlas.MOST_PAGES;

    /** The most cells that are uploaded in one frame. */
    public static final int UPLOAD_BUDGET = 48;

    private final TilePatterns patterns = new TilePatterns();
    private final GroundSources sources = new GroundSources();
    private final ResidentTree tree = new ResidentTree();
    private final PatchBatches batches = new PatchBatches();
    private final List<CellUpdate.Put> uploads = new ArrayList<>();
    private final CellStream stream;
    private @Nullable TerrainPass pass;
    private Set<OverlayTag> overlays = ImmutableSet.copyOf(OverlayTag.values());
    private GroundSource source = GroundSource.NONE;

    /** The source whose cells are drawn, and what to add to its coordinates to get the scene's. */
    private GroundSource drawn = source;

    private Position drawnShift = Position.ZERO;
    private @Nullable Projection prepared;
    private List<Patch> patches = List.of();
    private boolean cellsChanged;
    private long bytesUploaded;

    /**
     * Makes a terrain with nothing on it yet.
     *
     * @param cacheBytes the video memory for cells, up to {@link #MOST_BYTES}
     * @param wake called from the background when there is something new to prepare
     */
    public TerrainRenderer(Palette palette, long cacheBytes, Executor background, Runnable wake) {
        checkArgument(cacheBytes >= CELL_BYTES && cacheBytes <= MOST_BYTES, "no cache can be %s bytes", cacheBytes);
        stream = new CellStream(palette, patterns, (int) (cacheBytes / CELL_BYTES), background, wake);
    }

    public void setOverlays(Set<OverlayTag> shown) {
        if (!overlays.equals(shown)) {
            overlays = ImmutableSet.copyOf(shown);
        }
    }

    /** Takes the next scene, and how far the same ground has moved since the last one, if the two are related. */
    public void show(Scene scene, Optional<Position> shift) {
        GroundSource next = sources.of(scene, source, shift.equals(Optional.of(Position.ZERO)));
        if (!next.id().equals(source.id())
                || !next.live().coordinates().equals(source.live().coordinates())) {
            prepared = null;
        }
        source = next;
        if (shift.isEmpty() || drawn.id().equals(source.id())) {
            switchToSource();
        } else {
            drawnShift = drawnShift.plus(shift.get());
        }
    }

    /** Requests the cells for where the camera is heading, takes in those that have come, and returns whether to draw again. */
    public boolean prepare(CameraRig camera) {
        Projection view = camera.projection();
        CellRequest request =
                new CellRequest(source, LevelOfDetail.of(camera.goal(), view.height()), overlays, camera.destination());
        stream.beginTick();
        stream.request(request);
        takeUpdates();
        // Taking them has made room for more.
        stream.request(request);
        // Cells that are out of view are uploaded in full batches, since each frame is costly without a GPU.
        boolean mustUpload = uploads.size() == UPLOAD_BUDGET || (!uploads.isEmpty() && stream.isComplete());
        boolean moved = !view.equals(prepared);
        if (!moved && !cellsChanged) {
            return mustUpload;
        }
        prepared = view;
        cellsChanged = false;
        List<Patch> before = patches;
        Projection ofDrawn = inDrawnSource(view);
        LevelOfDetail detail = LevelOfDetail.of(camera.pose().movedBy(-drawnShift.x(), -drawnShift.y()), view.height());
        patches = PatchSelector.of(tree, drawn.id(), ofDrawn, detail);
        batches.fill(patches, ofDrawn.eye());
        return moved || mustUpload || !patches.equals(before);
    }

    /** Draws what was last prepared. */
    public void draw(Projection view, ShadowMap shadows, DrawCounter counter) {
        if (pass == null) {
            pass = new TerrainPass();
        }
        pass.upload(uploads, patterns);
        bytesUploaded += (long) uploads.size() * CELL_BYTES;
        uploads.clear();
        pass.draw(batches, view, drawn.live(), shadows, counter);
    }

    /** Whether every cell of the last view prepared, and of every turn of it, is resident and up to date. */
    public boolean isComplete() {
        return stream.isComplete() && uploads.isEmpty();
    }

    /** Where a ray first meets the ground, as it was last prepared. */
    public Optional<Point> hit(Ray ray) {
        Ray inDrawn = ray.movedBy(-drawnShift.x(), -drawnShift.y());
        double nearest = Double.POSITIVE_INFINITY;
        for (Patch patch : patches) {
            nearest = Math.min(nearest, patch.hit(inDrawn));
        }
        return Double.isFinite(nearest) ? Optional.of(ray.at(nearest)) : Optional.empty();
    }

    /** The ground that objects stand on. It is the same object for as long as that ground is unchanged. */
    public LiveGrids live() {
        return source.live();
    }

    @Override
    public double heightAt(double x, double y, double otherwise) {
        double live = source.live().heightAt(x, y, Double.NaN);
        return Double.isNaN(live) ? tree.heightAt(drawn.id(), x - drawnShift.x(), y - drawnShift.y(), otherwise) : live;
    }

    public boolean hasGroundInView() {
        return !patches.isEmpty();
    }

    public int cellsDrawn() {
        return (int)
                patches.stream().map(patch -> patch.source().cell()).distinct().count();
    }

    public int cellsResident() {
        return tree.size();
    }

    public long bytesUploaded() {
        return bytesUploaded;
    }

    private void takeUpdates() {
        while (uploads.size() < UPLOAD_BUDGET) {
            CellUpdate update = stream.poll();
            if (update instanceof CellUpdate.Put put) {
                tree.put(new ResidentTree.Resident(
                        put.cell(), put.slot(), put.image().surface()));
                uploads.add(put);
            } else if (update instanceof CellUpdate.Drop drop) {
                tree.remove(drop.cell());
            } else if (update == null) {
                return;
            } else if (update.equals(new CellUpdate.ViewLoaded(source.id()))) {
                switchToSource();
            }
            cellsChanged = true;
        }
    }

    private void switchToSource() {
        drawn = source;
        drawnShift = Position.ZERO;
    }

    private Projection inDrawnSource(Projection view) {
        return view.movedBy(-drawnShift.x(), -drawnShift.y());
    }

    @Override
    public void close() {
        stream.close();
        if (pass != null) {
            pass.close();
        }
    }
}
