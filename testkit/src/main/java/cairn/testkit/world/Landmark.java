package cairn.testkit.world;

/** What the server marks on a player's map: a name, and the resource name of an icon. */
public record Landmark(String name, String icon) {}
