package cairn.session.internal.auth;

import com.google.common.hash.Hashing;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Jeremi Gosney's password hash Pufferfish2: bcrypt's key schedule on 64-bit words, with tables of any size. An instance
 * computes one hash.
 */
final class Pufferfish {
    private static final int DIGEST_WORDS = 8;
    private static final int ROUNDS = 16;

    /** Starts as the fraction of pi. */
    private final long[] subkeys = {
        0x243F6A8885A308D3L, 0x13198A2E03707344L, 0xA4093822299F31D0L, 0x082EFA98EC4E6C89L,
        0x452821E638D01377L, 0xBE5466CF34E90C6CL, 0xC0AC29B7C97C50DDL, 0x3F84D5B5B5470917L,
        0x9216D5D98979FB1BL, 0xD1310BA698DFB5ACL, 0x2FFD72DBD01ADFB7L, 0xB8E1AFED6A267E96L,
        0xBA7C9045F12C7F99L, 0x24A19947B3916CF7L, 0x0801F2E2858EFC16L, 0x636920D871574E69L,
        0xA458FEA3F4933D7EL, 0x0D95748F728EB658L
    };

    private final int indexBits;
    private final long[][] tables;
    private long left;
    private long right;

    Pufferfish(int log2Kib) {
        indexBits = log2Kib + 5;
        tables = new long[4][1 << indexBits];
    }

    byte[] hash(byte[] password, byte[] salt, int log2Passes) {
        // HMAC pads its key with zeros, so one zero is the empty key that the JDK refuses.
        byte[] saltDigest = hmac(new byte[1], salt);
        byte[] key = hmac(saltDigest, password);
        for (long[] table : tables) {
            for (int i = 0; i < table.length; i += DIGEST_WORDS) {
                key = hmac(key, saltDigest);
                System.arraycopy(words(key), 0, table, i, DIGEST_WORDS);
            }
        }
        key = rekey(key, words(saltDigest));
        for (long pass = 0; pass <= 1L << log2Passes; pass++) {
            key = rekey(key, new long[DIGEST_WORDS]);
        }
        return digestTables(key);
    }

    private byte[] rekey(byte[] oldKey, long[] salt) {
        byte[] key = digestTables(oldKey);
        long[] keyWords = words(key);
        for (int i = 0; i < subkeys.length; i++) {
            subkeys[i] ^= keyWords[i % DIGEST_WORDS];
        }
        left = 0;
        right = 0;
        refill(subkeys, salt);
        for (long[] table : tables) {
            refill(table, salt);
        }
        return key;
    }

    private void refill(long[] table, long[] salt) {
        for (int i = 0; i < table.length; i += 2) {
            left ^= salt[i % DIGEST_WORDS];
            right ^= salt[(i + 1) % DIGEST_WORDS];
            encrypt();
            table[i] = left;
            table[i + 1] = right;
        }
    }

    private void encrypt() {
        long l = left ^ subkeys[0];
        long r = right;
        for (int i = 1; i < ROUNDS; i += 2) {
            r ^= scramble(l) ^ subkeys[i];
            l ^= scramble(r) ^ subkeys[i + 1];
        }
        left = r ^ subkeys[ROUNDS + 1];
        right = l;
    }

    private long scramble(long x) {
        int mask = (1 << indexBits) - 1;
        long mixed = tables[0][(int) (x >>> (Long.SIZE - indexBits))] ^ tables[1][(int) (x >>> 35) & mask];
        return (mixed + tables[2][(int) (x >>> 19) & mask]) ^ tables[3][(int) (x >>> 3) & mask];
    }

    private byte[] digestTables(byte[] key) {
        ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES << indexBits).order(ByteOrder.LITTLE_ENDIAN);
        for (long[] table : tables) {
            bytes.asLongBuffer().put(table);
            key = hmac(key, bytes.array());
        }
        return key;
    }

    private static long[] words(byte[] digest) {
        var words = new long[DIGEST_WORDS];
        ByteBuffer.wrap(digest).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().get(words);
        return words;
    }

    private static byte[] hmac(byte[] key, byte[] data) {
        return Hashing.hmacSha512(key).hashBytes(data).asBytes();
    }
}
