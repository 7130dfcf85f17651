package cairn.session;

import cairn.session.protocol.Connector;
import com.google.common.base.Ticker;
import java.util.function.Consumer;

/** What all the members of one {@link Sessions} share. */
record Services(Connector connector, Ticker ticker, TokenStore tokens, Atlas atlas, Consumer<SessionEvent> events) {}
