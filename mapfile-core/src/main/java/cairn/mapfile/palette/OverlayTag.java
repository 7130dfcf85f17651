package cairn.mapfile.palette;

/** The layers into which overlays fall, from the widest to the smallest: the order to paint them in. */
public enum OverlayTag {
    PROVINCE("prov", "Provinces"),
    REALM("realm", "Realms"),
    VILLAGE("vlg", "Villages"),
    CLAIM("cplot", "Personal claims"),
    OTHER("other", "Other overlays");

    private final String gameTag;
    private final String displayName;

    OverlayTag(String gameTag, String displayName) {
        this.gameTag = gameTag;
        this.displayName = displayName;
    }

    /** The tag as the game's resources spell it. */
    public String gameTag() {
        return gameTag;
    }

    public String displayName() {
        return displayName;
    }
}
