package cairn.session.internal.member;

import cairn.session.Alert;
import cairn.session.SessionEvent;
import cairn.session.TokenStore;
import cairn.session.internal.planning.StepPlanner;
import cairn.session.internal.recording.OpenMaps;
import cairn.session.internal.sight.ObjectCatalog;
import cairn.session.protocol.Connector;
import com.google.common.base.Ticker;
import com.google.common.collect.BiMap;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * What all the members of one {@link cairn.session.Sessions} share.
 *
 * @param ownBodies the object that each account last played as, so that it raises no stranger alert
 */
public record SessionServices(
        Connector connector,
        Ticker ticker,
        TokenStore tokens,
        OpenMaps maps,
        ObjectCatalog catalog,
        StepPlanner planner,
        Executor background,
        Consumer<SessionEvent> events,
        CrewNotices crewNotices,
        Set<Alert.Kind> mutedAlerts,
        BiMap<String, Long> ownBodies) {}
