package cairn.mapfile.palette;

/** A family of tilesets. The order runs from low ground to high, which decides the side a border is drawn on. */
public enum GroundKind {
    WATER(0x4f97c4),
    WETLAND_WATER(0x588782),
    /** The floor of a drained river or sea. */
    BED(0xa8a07f),
    WETLAND(0x728856),
    SHORE(0xd2c7a0),
    CAVE_FLOOR(0x918a7e),
    BARE(0xab835b),
    FIELD(0x86653f),
    OPEN(0x9db56c),
    FOREST(0x528048),
    MOUNTAIN(0x9a9891),
    SNOW(0xe9f0f3),
    PAVING(0xaca69c),
    FLOOR(0xab8452),
    CAVE_WALL(0x38332f),
    ROCK(0x8f8a84),
    ORE(0xb5793f),
    /** No ground at all: what surrounds a house's interior, or was never explored. */
    VOID(0x14161a);

    private final int typicalRgb;

    GroundKind(int typicalRgb) {
        this.typicalRgb = typicalRgb;
    }

    public boolean isWater() {
        return this == WATER || this == WETLAND_WATER;
    }

    int typicalRgb() {
        return typicalRgb;
    }

    boolean usuallyHasCliffs() {
        return this == OPEN || this == FOREST || this == BARE || this == SHORE || this == MOUNTAIN;
    }
}
