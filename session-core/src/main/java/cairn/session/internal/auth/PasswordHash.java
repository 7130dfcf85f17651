package cairn.session.internal.auth;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.protocol.Secret;
import com.google.common.hash.Hashing;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.generators.Argon2BytesGenerator;
import org.bouncycastle.crypto.generators.PKCS5S2ParametersGenerator;
import org.bouncycastle.crypto.params.Argon2Parameters;
import org.bouncycastle.crypto.params.KeyParameter;

/** The ways in which a server may ask for a password to be hashed. It picks the cost, so the cost has limits. */
public final class PasswordHash {
    private static final int BYTES = 32;

    // As powers of two. The most that each allows takes some tens of seconds.
    private static final int MAX_PBKDF2_ROUNDS = 24;
    private static final int MAX_ARGON2_KIB = 20;
    private static final int MAX_ARGON2_KIB_PASSED_OVER = 23;
    private static final int MAX_PUFFERFISH_KIB = 16;
    private static final int MAX_PUFFERFISH_KIB_PASSED_OVER = 21;

    private static final int MAX_ARGON2_LANES = 255;

    private PasswordHash() {}

    /**
     * Hashes a password, which may take seconds.
     *
     * @param recipe the hash's name, then its costs and salt
     * @throws MapException if the recipe is unknown, malformed or too costly
     */
    public static byte[] of(Tto.Items recipe, Secret password) {
        String name = recipe.get(0).asText();
        return switch (name) {
            case "sha256" -> Hashing.sha256().hashBytes(password.reveal()).asBytes();
            case "pbkdf2" -> pbkdf2(recipe, password);
            case "argon2" -> argon2(recipe, password);
            case "pfcrypt" -> pufferfish(recipe, password);
            default -> throw new MapException("it asks for the unknown password hash \"" + name + "\"");
        };
    }

    private static byte[] pbkdf2(Tto.Items recipe, Secret password) {
        var generator = new PKCS5S2ParametersGenerator(new SHA256Digest());
        generator.init(password.reveal(), salt(recipe, 2), 1 << cost(recipe, 1, 0, MAX_PBKDF2_ROUNDS));
        return ((KeyParameter) generator.generateDerivedParameters(BYTES * Byte.SIZE)).getKey();
    }

    private static byte[] argon2(Tto.Items recipe, Secret password) {
        int memory = memoryCost(recipe, 3, MAX_ARGON2_KIB);
        var generator = new Argon2BytesGenerator();
        generator.init(new Argon2Parameters.Builder(Argon2Parameters.ARGON2_id)
                .withVersion(Argon2Parameters.ARGON2_VERSION_13)
                .withIterations(cost(recipe, 1, 1, 1 << (MAX_ARGON2_KIB_PASSED_OVER - memory)))
                .withMemoryPowOfTwo(memory)
                .withParallelism(cost(recipe, 3, 1, MAX_ARGON2_LANES))
                .withSalt(salt(recipe, 4))
                .build());
        var hash = new byte[BYTES];
        generator.generateBytes(password.reveal(), hash);
        return hash;
    }

    private static byte[] pufferfish(Tto.Items recipe, Secret password) {
        int memory = memoryCost(recipe, 0, MAX_PUFFERFISH_KIB);
        int time = cost(recipe, 1, 0, MAX_PUFFERFISH_KIB_PASSED_OVER - memory);
        return new Pufferfish(memory).hash(password.reveal(), salt(recipe, 3), time);
    }

    private static int memoryCost(Tto.Items recipe, int least, int most) {
        int log2Kib = cost(recipe, 2, least, most);
        if (1024L << log2Kib > Runtime.getRuntime().maxMemory() / 2) {
            throw new MapException("its password hash needs " + (1 << log2Kib >> 10)
                    + " MB, which is over half of Java's heap; raise that with -Xmx");
        }
        return log2Kib;
    }

    private static int cost(Tto.Items recipe, int index, int least, int most) {
        long cost = recipe.get(index).asLong();
        if (cost < least || cost > most) {
            throw new MapException("it asks for " + recipe.get(0).asText() + " at a cost of " + cost + ", and only "
                    + least + " to " + most + " is accepted");
        }
        return (int) cost;
    }

    private static byte[] salt(Tto.Items recipe, int index) {
        return recipe.get(index).as(Tto.Bytes.class).toArray();
    }
}
