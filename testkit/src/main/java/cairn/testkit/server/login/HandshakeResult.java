package cairn.testkit.server.login;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.session.internal.wire.Datagram;
import cairn.session.internal.wire.Handshake;
import cairn.session.internal.wire.SessionCipher;
import cairn.session.protocol.Secret;
import java.util.Optional;

/** What a session's first datagram turns out to be. */
public sealed interface HandshakeResult {
    /** Its cookie is good, and not yet spent. */
    record Valid(CookieStore.Issued issued, Optional<SessionCipher> cipher) implements HandshakeResult {}

    record Refused(int code, String reason) implements HandshakeResult {
        public static Refused because(int code) {
            return new Refused(code, "");
        }

        public byte[] reply() {
            ByteWriter out = Datagram.begin(Datagram.HANDSHAKE).u8(code);
            return (code == Handshake.REFUSED ? out.str(reason) : out).toByteArray();
        }
    }

    /** Throws {@link MapException} if it is malformed. */
    static HandshakeResult read(byte[] datagram, CookieStore cookies, LoginPolicy policy) {
        var in = new ByteReader(datagram);
        in.skip(1);
        if (in.u16() != Handshake.FORM) {
            return Refused.because(Handshake.TOO_OLD);
        }
        String protocol = in.str();
        int version = in.u16();
        String name = in.str();
        if (protocol.equals(Handshake.ENCRYPTED)) {
            return policy.encryption() && version == Handshake.ENCRYPTED_VERSION
                    ? unseal(name, in, cookies, policy)
                    : new Refused(Handshake.REFUSED, "this encryption is not spoken here");
        }
        Secret cookie = Secret.of(in.bytes(in.u16()));
        return cookies
                .matching(issued ->
                        issued.account().equals(name) && issued.cookie().equals(cookie))
                .stream()
                .findFirst()
                .map(issued -> validate(protocol, version, new Valid(issued, Optional.empty()), cookies, policy))
                .orElseGet(() -> Refused.because(Handshake.BAD_COOKIE));
    }

    /** The cookie is not sent: it is whichever of the name's cookies opens the seal. */
    private static HandshakeResult unseal(String name, ByteReader in, CookieStore cookies, LoginPolicy policy) {
        byte[] salt = in.bytes(in.u8());
        byte[] sealed = in.rest();
        for (CookieStore.Issued issued :
                cookies.matching(unused -> unused.alias().equals(name))) {
            SessionCipher cipher = SessionCipher.forServer(issued.cookie(), salt);
            Optional<ByteReader> inner = cipher.open(new ByteReader(sealed)).map(ByteReader::new);
            if (inner.isPresent()) {
                return validate(
                        inner.get().str(), inner.get().u16(), new Valid(issued, Optional.of(cipher)), cookies, policy);
            }
        }
        return Refused.because(Handshake.BAD_COOKIE);
    }

    private static HandshakeResult validate(
            String protocol, int version, Valid valid, CookieStore cookies, LoginPolicy policy) {
        if (!protocol.equals(Handshake.GAME) && !protocol.startsWith(Handshake.GAME + "/")) {
            return new Refused(Handshake.REFUSED, "this is a server for " + Handshake.GAME);
        }
        if (version < policy.oldestProtocol()) {
            return Refused.because(Handshake.TOO_OLD);
        }
        return cookies.hasExpired(valid.issued()) ? Refused.because(Handshake.COOKIE_EXPIRED) : valid;
    }
}
