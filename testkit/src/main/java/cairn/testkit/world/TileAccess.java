package cairn.testkit.world;

/** Who can be on a tile. */
public enum TileAccess {
    DRY,
    /** Slows a walker, and floats no boat. */
    BOG,
    /** Slows a walker, and floats a boat. */
    SHALLOW,
    /** For boats and swimmers. */
    DEEP,
    /** Too rough for a small boat. */
    HIGH_SEA,
    CLIFF,
    /** Unmined rock, the void around a room, and the end of the world. */
    SOLID;

    public boolean isWalkable() {
        return this == DRY || this == BOG || this == SHALLOW;
    }

    public boolean isDeepWater() {
        return this == DEEP || this == HIGH_SEA;
    }

    public boolean floatsBoat() {
        return this == SHALLOW || this == DEEP;
    }
}
