package cairn.session.internal.auth;

import static cairn.session.internal.wire.Vectors.bytes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.fault.MapException;
import cairn.session.internal.wire.Vectors;
import cairn.session.protocol.Secret;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PasswordHashTest {
    private static final JsonObject VECTORS = Vectors.read("auth").getAsJsonObject();
    private static final Secret PASSWORD = Secret.of("pässword");

    @ParameterizedTest
    @MethodSource
    void hashesAsTheOfficialClientDoes(JsonObject vector) {
        assertThat(PASSWORD.reveal()).isEqualTo(bytes(VECTORS, "passwordUtf8"));
        assertThat(PasswordHash.of(Vectors.items(vector.get("kdf")), PASSWORD)).isEqualTo(bytes(vector, "output"));
    }

    static List<JsonObject> hashesAsTheOfficialClientDoes() {
        return Vectors.list(VECTORS.get("kdf"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ["scrypt", 1]                               | unknown password hash "scrypt"
            ["pbkdf2", 31, {"bytes": "00"}]             | pbkdf2 at a cost of 31
            ["pbkdf2", -1, {"bytes": "00"}]             | pbkdf2 at a cost of -1
            ["pbkdf2", 4]                               | found nil
            ["argon2", 1, 30, 1, {"bytes": "00"}]       | argon2 at a cost of 30
            ["argon2", 100000, 10, 1, {"bytes": "00"}]  | argon2 at a cost of 100000
            ["argon2", 1, 10, 0, {"bytes": "00"}]       | argon2 at a cost of 0
            ["pfcrypt", 0, 25, {"bytes": "00"}]         | pfcrypt at a cost of 25
            ["pfcrypt", 20, 10, {"bytes": "00"}]        | pfcrypt at a cost of 20
            """)
    void refusesAnUnknownOrAbsurdRecipe(String recipe, String why) {
        assertThatThrownBy(() -> PasswordHash.of(Vectors.items(JsonParser.parseString(recipe)), PASSWORD))
                .isInstanceOf(MapException.class)
                .hasMessageContaining(why);
    }

    @ParameterizedTest
    @MethodSource
    void bothSidesOfSrpAgreeWithTheOfficialClient(JsonObject run) {
        assertThat(Srp.N).isEqualTo(new BigInteger(1, bytes(VECTORS, "N")));
        assertThat(Srp.K).isEqualTo(new BigInteger(1, bytes(VECTORS, "k")));
        Secret a = Secret.of(bytes(run, "a"));
        assertThat(Srp.answer(bytes(run, "x"), bytes(run, "B"), bytes(run, "challenge"), a))
                .isEqualTo(bytes(run, "phash"));

        var server = new Srp.Verifier(bytes(run, "x"), Secret.of(bytes(run, "b")), bytes(run, "challenge"));
        assertThat(server.publicNumber()).isEqualTo(bytes(run, "B"));
        assertThat(server.accepts(bytes(run, "phash"))).isTrue();
        assertThat(server.accepts(Srp.answer(new byte[] {1}, bytes(run, "B"), bytes(run, "challenge"), a)))
                .isFalse();
    }

    static List<JsonObject> bothSidesOfSrpAgreeWithTheOfficialClient() {
        return Vectors.list(VECTORS.get("srp"));
    }

    @Test
    void srpGivesNoProofForAMultipleOfTheModulus() {
        assertThatThrownBy(() -> Srp.answer(new byte[] {1}, bytes(VECTORS, "N"), new byte[1], PASSWORD))
                .hasMessageContaining("would prove nothing");
    }
}
