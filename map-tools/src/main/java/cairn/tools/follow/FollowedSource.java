package cairn.tools.follow;

import java.nio.file.Path;
import java.util.Optional;

/**
 * A client's store, an inbox folder or a single file that a map is kept current from.
 *
 * @param database which of a store's maps
 */
public record FollowedSource(Path path, Optional<String> database) {}
