package cairn.mapfile.coord;

/** A grid in one session's frame, whose origin changes at each login and on entering a cave or a house. */
public record SessionGrid(int x, int y) {
    public SessionGrid plus(int dx, int dy) {
        return new SessionGrid(x + dx, y + dy);
    }

    /** The north-west tile. */
    public SessionTile corner() {
        return new SessionTile(x * Tiles.PER_GRID, y * Tiles.PER_GRID);
    }
}
