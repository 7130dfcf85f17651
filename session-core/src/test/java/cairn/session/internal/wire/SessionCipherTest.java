package cairn.session.internal.wire;

import static cairn.session.internal.wire.Vectors.bytes;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.internal.binary.ByteReader;
import cairn.session.protocol.Secret;
import com.google.gson.JsonObject;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SessionCipherTest {
    private final JsonObject vectors = Vectors.read("session").getAsJsonObject();
    private final Secret cookie = Secret.of(bytes(vectors, "cookie"));
    private final byte[] salt = bytes(vectors, "salt");
    private final SessionCipher client = SessionCipher.forClient(cookie, salt);
    private final SessionCipher server = SessionCipher.forServer(cookie, salt);

    @Test
    void handshakesAreTheOfficialClients() {
        assertThat(Vectors.list(vectors.get("handshakes"))).hasSize(4).allSatisfy(vector -> {
            var handshake = new Handshake(
                    vector.get("protocol").getAsString(),
                    31,
                    Vectors.items(vector.get("extra")).values());
            String name = vector.get("name").getAsString();
            byte[] datagram = vector.get("encrypted").getAsBoolean()
                    ? handshake.encrypted(name, salt, SessionCipher.forClient(cookie, salt))
                    : handshake.plain(name, cookie);
            assertThat(datagram).isEqualTo(bytes(vector, "datagram"));
        });
    }

    @Test
    void sealsAsTheOfficialClientDoesAcrossTheCountersWrap() {
        assertThat(Vectors.list(vectors.get("sealedByClient")))
                .hasSize(4)
                .allSatisfy(vector -> assertThat(client.seal(
                                bytes(vector, "plain"), vector.get("counter").getAsLong()))
                        .isEqualTo(body(bytes(vector, "datagram")).rest()));
    }

    @Test
    void opensAndDropsWhatTheOfficialClientDoes() {
        assertThat(Vectors.list(vectors.get("openedByClientInOrder")))
                .hasSize(9)
                .allSatisfy(vector -> assertThat(
                                client.open(body(bytes(vector, "datagram"))).orElse(null))
                        .isEqualTo(vector.get("plain").isJsonNull() ? null : bytes(vector, "plain")));
    }

    @Test
    void takesALateDatagramOnlyWhileItCouldTellARepeat() {
        List<byte[]> sent =
                Stream.generate(() -> server.wrap(new byte[] {3})).limit(140).toList();
        IntStream.range(0, 140)
                .filter(i -> i != 5 && i != 20)
                .forEach(i -> assertThat(client.open(body(sent.get(i)))).isPresent());

        assertThat(client.open(body(sent.get(5)))).isEmpty();
        assertThat(client.open(body(sent.get(20)))).isPresent();
        assertThat(client.open(body(sent.get(0)))).isEmpty();
    }

    @Test
    void dropsADamagedOrReflectedDatagramAndCarriesOn() {
        byte[] sealed = server.wrap(new byte[] {2, 5, 0});
        for (int bit = Byte.SIZE; bit < Byte.SIZE * sealed.length; bit++) {
            byte[] damaged = sealed.clone();
            damaged[bit / Byte.SIZE] ^= (byte) (1 << bit % Byte.SIZE);
            assertThat(client.open(body(damaged))).isEmpty();
        }
        assertThat(client.open(body(Arrays.copyOf(sealed, 10)))).isEmpty();
        assertThat(client.open(body(client.wrap(new byte[] {3})))).isEmpty();
        assertThat(client.open(body(sealed))).isPresent();
    }

    private static ByteReader body(byte[] datagram) {
        var in = new ByteReader(datagram);
        assertThat(in.u8()).isEqualTo(Datagram.SEALED);
        return in;
    }
}
