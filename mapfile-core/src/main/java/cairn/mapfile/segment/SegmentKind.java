package cairn.mapfile.segment;

import cairn.mapfile.palette.GroundKind;

/** What sort of place a segment is. The game does not say, so it is told from the ground. */
public enum SegmentKind {
    SURFACE("Surface"),
    /** A natural cave, or a level of a mine. */
    CAVE("Cave"),
    /** The inside of a building. */
    INTERIOR("Interior");

    private final String displayName;

    SegmentKind(String displayName) {
        this.displayName = displayName;
    }

    public String displayName() {
        return displayName;
    }

    /** Where such ground is usually found. */
    static SegmentKind of(GroundKind ground) {
        return switch (ground) {
            case CAVE_FLOOR, CAVE_WALL, ROCK, ORE -> CAVE;
            case VOID, FLOOR -> INTERIOR;
            default -> SURFACE;
        };
    }
}
