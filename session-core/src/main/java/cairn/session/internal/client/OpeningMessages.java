package cairn.session.internal.client;

import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.wire.Message;
import com.google.common.collect.ImmutableMap;
import com.google.common.io.BaseEncoding;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.interfaces.ECPublicKey;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECPoint;
import org.bouncycastle.util.BigIntegers;

/** The messages that open a session. They say which client this is, and nothing about the player's computer. */
final class OpeningMessages {
    private static final int COORDINATE_BYTES = 32;

    private OpeningMessages() {}

    /** The key is for the game's web services, which Cairn does not use, so its private half is thrown away. */
    static Message sessionKey() {
        ECPoint key = newPublicKey();
        var out = new ByteWriter();
        Tto.Pairs.of(ImmutableMap.of(
                        "kty", Tto.of("EC"),
                        "crv", Tto.of("P-256"),
                        "x", base64(key.getAffineX()),
                        "y", base64(key.getAffineY()),
                        "alg", Tto.of("ES256")))
                .writeTo(out);
        return Message.of(Message.SESSION_KEY, out);
    }

    static Message clientName() {
        return Message.of(Message.USER_AGENT, new ByteWriter().str("conf.id").str(HostDialler.CLIENT_NAME));
    }

    private static ECPoint newPublicKey() {
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(new ECGenParameterSpec("secp256r1"));
            return ((ECPublicKey) generator.generateKeyPair().getPublic()).getW();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Tto base64(BigInteger number) {
        byte[] bytes = BigIntegers.asUnsignedByteArray(COORDINATE_BYTES, number);
        return Tto.of(BaseEncoding.base64Url().omitPadding().encode(bytes));
    }
}
