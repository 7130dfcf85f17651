package cairn.mapfile.route;

/** Why a tile cannot be crossed. */
public enum Obstacle {
    DEEP_WATER("deep water"),
    /** A cave's unmined wall. */
    ROCK("rock"),
    CLIFF("a cliff"),
    /** What surrounds the inside of a house. */
    WALL("a wall"),
    /** Stops only a boat. */
    LAND("land"),
    /** Too deep for a small boat. */
    OPEN_SEA("open sea"),
    UNEXPLORED("unexplored ground");

    private final String words;

    Obstacle(String words) {
        this.words = words;
    }

    /** For a sentence such as "it lies across deep water". */
    public String words() {
        return words;
    }
}
