package cairn.session.internal.auth;

import static org.bouncycastle.util.BigIntegers.asUnsignedByteArray;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.protocol.Secret;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Bytes;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.util.List;
import org.bouncycastle.crypto.agreement.srp.SRP6StandardGroups;

/**
 * The game's SRP, by which a password is proved without being sent. A library's will not do: here the generator is 2,
 * numbers are hashed unpadded, and the user's name plays no part.
 */
public final class Srp {
    static final BigInteger N = SRP6StandardGroups.rfc5054_4096.getN();
    private static final BigInteger G = BigInteger.TWO;
    static final BigInteger K = hash(N, G);

    private Srp() {}

    /** The client's side: its public number, the challenge and the proof, as typed values. */
    static byte[] answer(byte[] passwordHash, byte[] serverPublic, byte[] challenge, Secret ephemeral) {
        BigInteger theirs = number(serverPublic).mod(N);
        if (theirs.signum() == 0) {
            throw new MapException("its SRP number would prove nothing");
        }
        BigInteger x = number(passwordHash);
        BigInteger a = number(ephemeral.reveal());
        BigInteger ours = G.modPow(a, N);
        BigInteger exponent = a.add(hash(ours, theirs).multiply(x));
        BigInteger shared = theirs.subtract(K.multiply(G.modPow(x, N))).modPow(exponent, N);
        var out = new ByteWriter();
        for (byte[] field : List.of(asUnsignedByteArray(ours), challenge, proof(shared, challenge))) {
            Tto.Bytes.of(field).writeTo(out);
        }
        return out.toByteArray();
    }

    /** The server's side of one login. */
    public static final class Verifier {
        private final BigInteger verifier;
        private final BigInteger b;
        private final BigInteger ours;
        private final byte[] challenge;

        public Verifier(byte[] passwordHash, Secret ephemeral, byte[] challenge) {
            this.verifier = G.modPow(number(passwordHash), N);
            this.b = number(ephemeral.reveal());
            this.ours = K.multiply(verifier).add(G.modPow(b, N)).mod(N);
            this.challenge = challenge.clone();
        }

        public byte[] publicNumber() {
            return asUnsignedByteArray(ours);
        }

        public boolean accepts(byte[] answer) {
            var fields = new Tto.Items(Tto.readList(new ByteReader(answer)));
            BigInteger theirs =
                    number(fields.get(0).as(Tto.Bytes.class).toArray()).mod(N);
            BigInteger shared =
                    theirs.multiply(verifier.modPow(hash(theirs, ours), N)).modPow(b, N);
            byte[] offered = fields.get(2).as(Tto.Bytes.class).toArray();
            return theirs.signum() != 0 && MessageDigest.isEqual(offered, proof(shared, challenge));
        }
    }

    private static byte[] proof(BigInteger shared, byte[] challenge) {
        return Hashing.hmacSha256(sha256(asUnsignedByteArray(shared)))
                .hashBytes(challenge)
                .asBytes();
    }

    private static BigInteger hash(BigInteger first, BigInteger second) {
        return number(sha256(Bytes.concat(asUnsignedByteArray(first), asUnsignedByteArray(second))));
    }

    private static byte[] sha256(byte[] bytes) {
        return Hashing.sha256().hashBytes(bytes).asBytes();
    }

    private static BigInteger number(byte[] bigEndian) {
        return new BigInteger(1, bigEndian);
    }
}
