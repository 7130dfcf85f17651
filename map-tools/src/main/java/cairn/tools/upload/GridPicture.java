package cairn.tools.upload;

import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.Tileset;
import cairn.mapfile.palette.Artwork.TilesetArt;
import cairn.mapfile.palette.TileImage;
import cairn.mapfile.route.Passability;
import cairn.mapfile.route.Passability.Neighbours;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A grid's picture as the game's clients draw it, so that it fits among theirs on a server: the game's tile images, which
 * restart in every grid, then cliffs and borders in black.
 */
final class GridPicture {

    private record Side(int dx, int dy) {}

    private static final int SIDE = Grid.SIDE;
    private static final int BLACK = 0xff000000;

    private static final List<Side> SIDES = List.of(new Side(-1, 0), new Side(1, 0), new Side(0, -1), new Side(0, 1));
    private static final Comparator<Tileset> RANK =
            Comparator.comparingInt(Tileset::priority).thenComparing(Tileset::name);

    private final Grid grid;
    private final List<Optional<TilesetArt>> art = new ArrayList<>();
    private final int[] pixels = new int[Grid.TILES];

    private GridPicture(Grid grid, Function<String, Optional<TilesetArt>> artwork) {
        this.grid = grid;
        grid.palette().forEach(tileset -> art.add(artwork.apply(tileset.name())));
    }

    /** {@code 0xAARRGGBB} pixels. Empty unless the game's resource is at hand for every tile. */
    static Optional<int[]> of(Grid grid, Neighbours neighbours, Function<String, Optional<TilesetArt>> artwork) {
        GridPicture picture = new GridPicture(grid, artwork);
        if (!picture.hasArt()) {
            return Optional.empty();
        }
        picture.fill();
        picture.drawCliffs();
        SIDES.forEach(side -> picture.drawBorders(side, neighbours.at(side.dx(), side.dy())));
        return Optional.of(picture.pixels);
    }

    static boolean canDraw(Grid grid, Function<String, Optional<TilesetArt>> artwork) {
        return new GridPicture(grid, artwork).hasArt();
    }

    private boolean hasArt() {
        return art.stream().allMatch(Optional::isPresent)
                || IntStream.range(0, Grid.TILES)
                        .allMatch(i -> art.get(grid.paletteIndex(i)).isPresent());
    }

    /** The void round an interior has no image, and stays transparent. */
    private void fill() {
        for (int i = 0; i < Grid.TILES; i++) {
            Optional<TileImage> image =
                    art.get(grid.paletteIndex(i)).orElseThrow().image();
            pixels[i] = image.isPresent() ? BLACK | image.get().rgbAt(i % SIDE, i / SIDE) : 0;
        }
    }

    private void drawCliffs() {
        for (int y = 1; y < SIDE - 1; y++) {
            for (int x = 1; x < SIDE - 1; x++) {
                if (isCliff(x, y)) {
                    for (int i = 0; i < 9; i++) {
                        darken(Grid.index(x + i % 3 - 1, y + i / 3 - 1));
                    }
                    pixels[Grid.index(x, y)] = BLACK;
                }
            }
        }
    }

    private boolean isCliff(int x, int y) {
        int limit = cliffHeight(x, y);
        if (limit == Integer.MAX_VALUE) {
            return false;
        }
        for (Side side : SIDES) {
            limit = Math.min(limit, cliffHeight(x + side.dx(), y + side.dy()));
        }
        float[] corners = {height(x, y), height(x + 1, y), height(x + 1, y + 1), height(x, y + 1)};
        for (int i = 0; i < corners.length; i++) {
            if (Math.abs(corners[i] - corners[(i + 1) % corners.length]) > limit + Passability.CLIFF_TOLERANCE) {
                return true;
            }
        }
        return false;
    }

    private int cliffHeight(int x, int y) {
        return art.get(grid.paletteIndex(Grid.index(x, y)))
                .orElseThrow()
                .cliffHeight()
                .orElse(Integer.MAX_VALUE);
    }

    private float height(int x, int y) {
        return grid.heights().at(Grid.index(x, y));
    }

    private void darken(int index) {
        int darker = BLACK;
        for (int shift = 0; shift < 24; shift += Byte.SIZE) {
            darker |= ((pixels[index] >> shift & 0xff) * 230 / 255) << shift;
        }
        pixels[index] = darker;
    }

    /** A border is drawn on the side of the tileset that ranks lower. */
    private void drawBorders(Side side, Optional<Grid> beyond) {
        for (int i = 0; i < Grid.TILES; i++) {
            int x = i % SIDE + side.dx();
            int y = i / SIDE + side.dy();
            Grid other = Math.min(x, y) >= 0 && Math.max(x, y) < SIDE ? grid : beyond.orElse(null);
            if (other != null) {
                Tileset own = grid.tileset(i);
                Tileset next = other.tileset(Grid.index(Math.floorMod(x, SIDE), Math.floorMod(y, SIDE)));
                if (!next.name().equals(own.name()) && RANK.compare(next, own) > 0) {
                    pixels[i] = BLACK;
                }
            }
        }
    }
}
