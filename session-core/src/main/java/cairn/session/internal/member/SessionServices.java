package cairn.session.internal.member;

import cairn.session.SessionEvent;
import cairn.session.Sessions;
import cairn.session.TokenStore;
import cairn.session.internal.recording.OpenMaps;
import cairn.session.protocol.Connector;
import com.google.common.base.Ticker;
import java.util.function.Consumer;

/** What all the members of one {@link Sessions} share. */
public record SessionServices(
        Connector connector, Ticker ticker, TokenStore tokens, OpenMaps maps, Consumer<SessionEvent> events) {}
