package cairn.session.protocol;

/** One of a character's vital signs. */
public enum Meter {
    HEALTH,
    STAMINA,
    ENERGY
}
