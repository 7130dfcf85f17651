package cairn.session.internal.wire;

import static java.nio.charset.StandardCharsets.US_ASCII;

import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.session.protocol.Secret;
import java.security.GeneralSecurityException;
import java.util.Optional;
import java.util.TreeSet;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.generators.HKDFBytesGenerator;
import org.bouncycastle.crypto.params.HKDFParameters;

/** One end of an encrypted session: AES-GCM under keys made from the cookie, with replays refused. One thread only. */
public final class SessionCipher {
    private static final int KEY_BYTES = 16;
    private static final int TAG_BYTES = 16;
    private static final int REMEMBERED = 128;

    private final SecretKey sendingKey;
    private final SecretKey receivingKey;
    // One each way, since a cipher keeps the schedule of its last key.
    private final Cipher sending = newCipher();
    private final Cipher receiving = newCipher();
    private final TreeSet<Long> accepted = new TreeSet<>();
    private long sent;

    private SessionCipher(SecretKey sendingKey, SecretKey receivingKey) {
        this.sendingKey = sendingKey;
        this.receivingKey = receivingKey;
    }

    public static SessionCipher forClient(Secret cookie, byte[] salt) {
        return new SessionCipher(key(cookie, salt, "client"), key(cookie, salt, "server"));
    }

    public static SessionCipher forServer(Secret cookie, byte[] salt) {
        return new SessionCipher(key(cookie, salt, "server"), key(cookie, salt, "client"));
    }

    public byte[] seal(byte[] plain) {
        return seal(plain, sent++);
    }

    /** A whole datagram inside another. */
    public byte[] wrap(byte[] datagram) {
        return Datagram.begin(Datagram.SEALED).bytes(seal(datagram)).toByteArray();
    }

    byte[] seal(byte[] plain, long counter) {
        try {
            sending.init(Cipher.ENCRYPT_MODE, sendingKey, nonce(counter));
            var out = new ByteWriter(3 + plain.length + TAG_BYTES);
            return out.u16((int) counter)
                    .u8((int) counter >> 16)
                    .bytes(sending.doFinal(plain))
                    .toByteArray();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Empty for a forgery, a repeat, or one too old to tell. */
    public Optional<byte[]> open(ByteReader sealed) {
        long counter = nearestCounter(sealed.u16() | sealed.u8() << 16);
        boolean tooOld = accepted.size() == REMEMBERED && counter < accepted.first();
        if (tooOld || accepted.contains(counter) || sealed.remaining() < TAG_BYTES) {
            return Optional.empty();
        }
        try {
            receiving.init(Cipher.DECRYPT_MODE, receivingKey, nonce(counter));
            byte[] plain = receiving.doFinal(sealed.rest());
            accepted.add(counter);
            if (accepted.size() > REMEMBERED) {
                accepted.pollFirst();
            }
            return Optional.of(plain);
        } catch (AEADBadTagException forged) {
            return Optional.empty();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private long nearestCounter(int low24) {
        long highest = accepted.isEmpty() ? 0 : accepted.last();
        int signedDistance = (low24 - (int) highest) << 8 >> 8;
        return highest + signedDistance;
    }

    private static GCMParameterSpec nonce(long counter) {
        return new GCMParameterSpec(
                TAG_BYTES * Byte.SIZE, new ByteWriter(Long.BYTES).i64(counter).toByteArray());
    }

    private static SecretKey key(Secret cookie, byte[] salt, String sender) {
        var hkdf = new HKDFBytesGenerator(new SHA256Digest());
        hkdf.init(new HKDFParameters(cookie.reveal(), salt, sender.getBytes(US_ASCII)));
        var key = new byte[KEY_BYTES];
        hkdf.generateBytes(key, 0, KEY_BYTES);
        return new SecretKeySpec(key, "AES");
    }

    private static Cipher newCipher() {
        try {
            return Cipher.getInstance("AES/GCM/NoPadding");
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
