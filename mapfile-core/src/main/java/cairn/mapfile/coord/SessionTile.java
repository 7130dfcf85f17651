package cairn.mapfile.coord;

/** A tile in one session's frame. */
public record SessionTile(int x, int y) {
    public SessionTile plus(int dx, int dy) {
        return new SessionTile(x + dx, y + dy);
    }

    public SessionGrid grid() {
        return new SessionGrid(Tiles.gridOf(x), Tiles.gridOf(y));
    }
}
