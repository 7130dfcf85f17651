package cairn.mapfile.route;

import cairn.mapfile.fault.MapException;

/** A route, or why there is none. */
public sealed interface RouteResult permits Route, NoRoute {
    /** The route, or a {@link MapException} that says why there is none. */
    Route orElseThrow();
}
