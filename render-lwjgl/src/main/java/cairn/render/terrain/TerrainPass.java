package cairn.render.terrain;

import static org.lwjgl.opengl.GL33C.*;

import cairn.render.camera.Projection;
import cairn.render.gl.DrawCounter;
import cairn.render.gl.Mesh;
import cairn.render.gl.Program;
import cairn.render.gl.Texture;
import cairn.render.terrain.bake.TilePatterns;
import cairn.render.terrain.geometry.PatchMesh;
import cairn.render.terrain.source.LiveGrids;
import cairn.render.terrain.stream.CellUpdate;
import com.google.common.primitives.Doubles;
import java.util.List;

/** The OpenGL side of the ground. */
final class TerrainPass implements AutoCloseable {
    /** From this span on, remembered ground has its full colour: the live ground is a speck, and the view is a map. */
    private static final double MAP_SPAN = 4000;

    private final Program program = new Program(TerrainPass.class, "terrain");
    private final Mesh mesh = PatchMesh.create();
    private final CellAtlas atlas = new CellAtlas();
    private final Texture noise = NoiseTexture.create();
    private final Texture patternTexture = TilePatterns.newTexture();
    private final LiveMask liveMask = new LiveMask();

    void upload(List<CellUpdate.Put> cells, TilePatterns patterns) {
        patterns.uploadNew(patternTexture);
        cells.forEach(put -> atlas.write(put.slot(), put.image()));
    }

    void draw(PatchBatches batches, Projection view, LiveGrids live, ShadowMap shadows, DrawCounter counter) {
        Texture mask = liveMask.showing(live);
        program.use(view);
        program.set("patterns", 3, patternTexture);
        program.set("noise", 4, noise);
        program.set("liveMask", 5, mask);
        program.set("shadows", 6, shadows.texture());
        program.set("shadowSquare", shadows.west(), shadows.north(), shadows.side());
        program.set("focalPixels", view.focalPixels());
        program.set("eyeHeight", view.eye().z());
        program.set(
                "fading",
                live.coordinates().isEmpty()
                        ? 0
                        : Doubles.constrainToRange(2 - 2 * view.pose().span() / MAP_SPAN, 0, 1));
        glDisable(GL_CULL_FACE);
        for (int page = 0; page < atlas.pageCount(); page++) {
            atlas.bind(page, program);
            mesh.draw(batches.page(page), counter);
        }
    }

    @Override
    public void close() {
        program.close();
        mesh.close();
        atlas.close();
        noise.close();
        patternTexture.close();
        liveMask.close();
    }
}
