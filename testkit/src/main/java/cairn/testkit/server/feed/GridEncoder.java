package cairn.testkit.server.feed;

import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.grid.Tileset;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.binary.Tto;
import cairn.testkit.world.WorldGrid;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** Writes a grid's layers. What is the same for every session is compressed once. */
public final class GridEncoder {
    private static final int FORMAT = 1;
    private static final int END_OF_TILESETS = 0xffff;
    private static final int END_OF_PLOTS = 0xff;
    private static final int MASKED = 1;
    private static final int MASK_BYTES = Grid.TILES / Byte.SIZE;
    private static final int CACHED_GRIDS = 256;

    private final Map<String, ResourceRef> versions = new HashMap<>();
    private final Map<String, Integer> tileIds = new HashMap<>();
    private final BitSet tileIdsTaken = new BitSet();
    private final LoadingCache<Grid, byte[]> shapes = Caffeine.newBuilder()
            .executor(Runnable::run)
            .weakKeys()
            .maximumSize(CACHED_GRIDS)
            .build(GridEncoder::shape);

    /** Writes what follows a payload's coordinate. */
    public void write(ByteWriter out, WorldGrid source, ToIntFunction<ResourceRef> resourceIds) {
        Grid grid = source.grid();
        out.u8(FORMAT);
        layer(out, "m", new ByteWriter().i64(source.id().value()));
        out.bytes(compressed(layer(new ByteWriter(Grid.TILES + 512), "t3", tiles(grid, resourceIds))));
        layer(out, "pi", plotResources(grid, resourceIds));
        out.bytes(shapes.get(grid));
    }

    private ByteWriter tiles(Grid grid, ToIntFunction<ResourceRef> resourceIds) {
        var out = new ByteWriter(Grid.TILES + 512);
        for (int code = 0; code < grid.palette().size(); code++) {
            Tileset tileset = grid.palette().get(code);
            out.u16(code).u16(tileId(tileset)).u16(resourceIds.applyAsInt(current(tileset.ref())));
        }
        // A grid holds its palette positions just as the wire does: in one byte, or in two past 256 tilesets.
        ByteBuffer data = grid.tileData();
        var codes = new byte[data.remaining()];
        data.get(codes);
        return out.u16(END_OF_TILESETS).bytes(codes);
    }

    /** A tile id is also a drawing priority, so a tileset gets the one that it came with, or the next that is free. */
    private int tileId(Tileset tileset) {
        return tileIds.computeIfAbsent(tileset.name(), unused -> {
            int id = tileIdsTaken.nextClearBit(tileset.priority());
            tileIdsTaken.set(id);
            return id;
        });
    }

    /** A server has one version of a resource. The official client drops a session that names an older one. */
    private ResourceRef current(ResourceRef resource) {
        return versions.computeIfAbsent(resource.name(), unused -> resource);
    }

    private ByteWriter plotResources(Grid grid, ToIntFunction<ResourceRef> resourceIds) {
        var out = new ByteWriter();
        for (int plot = 0; plot < plotCount(grid); plot++) {
            out.u8(plot)
                    .u16(resourceIds.applyAsInt(
                            current(grid.overlays().get(plot).ref())));
        }
        return out.u8(END_OF_PLOTS);
    }

    private static byte[] shape(Grid grid) {
        var plots = new ByteWriter();
        for (int plot = 0; plot < plotCount(grid); plot++) {
            byte[] mask = grid.overlays().get(plot).tiles().toByteArray();
            plots.u8(plot).u8(MASKED).u8(0).u8(0).u8(Grid.SIDE).u8(Grid.SIDE).bytes(Arrays.copyOf(mask, MASK_BYTES));
        }
        ByteWriter layers = layer(new ByteWriter(), "h", HeightEncoder.of(grid.heights()));
        return compressed(layer(layers, "p", plots.u8(END_OF_PLOTS)));
    }

    private static int plotCount(Grid grid) {
        return Math.min(grid.overlays().size(), END_OF_PLOTS);
    }

    @CanIgnoreReturnValue
    private static ByteWriter layer(ByteWriter out, String name, ByteWriter body) {
        Tto.Bytes.of(body.toByteArray()).writeSized(out.str(name));
        return out;
    }

    private static byte[] compressed(ByteWriter layers) {
        var packed = new ByteArrayOutputStream();
        var deflater = new Deflater(Deflater.BEST_SPEED);
        try (var out = new DeflaterOutputStream(packed, deflater)) {
            out.write(layers.toByteArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
        return layer(new ByteWriter(), "z", new ByteWriter().bytes(packed.toByteArray()))
                .toByteArray();
    }
}
