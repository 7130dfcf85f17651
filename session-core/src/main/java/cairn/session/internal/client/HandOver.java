package cairn.session.internal.client;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.widget.Widget;
import cairn.session.internal.wire.ProtocolLimits;
import cairn.session.protocol.Secret;
import com.google.common.io.BaseEncoding;
import java.util.List;
import java.util.function.IntConsumer;

/** The widget by which a server sends its client on to another. */
final class HandOver implements Widget {
    private static final int FIRST_EXTRA = 3;

    private final String host;
    private final int port;
    private final Secret cookie;
    private final List<Tto> extra;
    private final IntConsumer reply;
    private final GameSession.Owner owner;
    private boolean withdrawn;

    HandOver(Tto.Items arguments, IntConsumer reply, GameSession.Owner owner) {
        this.host = ProtocolLimits.name(arguments.get(0));
        this.port = arguments.get(1).asInt();
        this.cookie = cookieIn(arguments.get(2));
        this.extra = arguments.values().subList(FIRST_EXTRA, arguments.values().size());
        this.reply = reply;
        this.owner = owner;
        if (port <= 0 || port > 0xffff) {
            throw new MapException("a hand-over names the port " + port);
        }
    }

    String host() {
        return host;
    }

    int port() {
        return port;
    }

    Secret cookie() {
        return cookie;
    }

    List<Tto> extra() {
        return extra;
    }

    boolean isWithdrawn() {
        return withdrawn;
    }

    /** Tells the old server how the new one answered. */
    void report(int handshakeCode) {
        reply.accept(handshakeCode);
    }

    @Override
    public void receive(String name, Tto.Items arguments) {
        if (name.equals("exec")) {
            owner.handOverOrdered(this);
        }
    }

    @Override
    public void removed() {
        withdrawn = true;
        owner.handOverWithdrawn(this);
    }

    private static Secret cookieIn(Tto value) {
        if (!(value instanceof Tto.Text text)) {
            return Secret.of(value.as(Tto.Bytes.class).toArray());
        }
        BaseEncoding hex = BaseEncoding.base16().ignoreCase();
        if (!hex.canDecode(text.value())) {
            throw new MapException("a hand-over's cookie is not hexadecimal");
        }
        return Secret.of(hex.decode(text.value()));
    }
}
