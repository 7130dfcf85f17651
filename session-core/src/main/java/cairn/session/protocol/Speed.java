package cairn.session.protocol;

/** How fast a character goes, slowest first. */
public enum Speed {
    CRAWL,
    WALK,
    RUN,
    SPRINT
}
