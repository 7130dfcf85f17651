package cairn.session.internal.auth;

import static cairn.session.internal.wire.Vectors.bytes;
import static cairn.session.internal.wire.Vectors.hex;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.wire.Vectors;
import cairn.session.protocol.Credentials;
import cairn.session.protocol.Login;
import cairn.session.protocol.LoginException;
import cairn.session.protocol.LoginException.Reason;
import cairn.session.protocol.Secret;
import com.google.common.net.InetAddresses;
import com.google.common.primitives.Bytes;
import com.google.gson.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.ByteRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AuthDialogueTest {
    private static final InetAddress LOOPBACK = InetAddresses.forString("127.0.0.1");
    private static final Secret TOKEN =
            Secret.of(hex("e30419fc41831e0b4bc8584ab0406ff52ac8b11e13d81a9695b81b15f1e1fbc3"));
    private static final Credentials BY_TOKEN = new Credentials.Token("alice", TOKEN);
    private static final Credentials REMEMBERED = new Credentials.Password(
            "Alice",
            Secret.of("pässword"),
            Optional.of(new Credentials.Device(Secret.of(hex("000102030405060708090a0b0c0d0e0f")), "test")));

    /** By command. One that has no reply here is refused. */
    private final Map<String, byte[]> replies = new HashMap<>();

    private final Map<String, byte[]> recorded = new HashMap<>();
    private final Map<String, byte[]> requests = new LinkedHashMap<>();

    AuthDialogueTest() {
        replies.put("cookie*", ok().bytes(new byte[32]).toByteArray());
        replies.put("token*", ok().str("alice").toByteArray());
    }

    @Test
    void aRememberedPasswordLoginUsesEveryCommand() throws IOException {
        replay("srp-pbkdf2-then-every-command");
        Login login = logIn(REMEMBERED);

        assertThat(requests.keySet()).containsExactly("pwdata*", "pw*", "cookie*", "logalias*", "mktoken*", "hosts*");
        assertRequestsAsRecorded(true);
        assertThat(login)
                .isEqualTo(new Login(
                        "alice",
                        Optional.of(TOKEN),
                        Secret.of(hex("b71aee36101381bc18c85d599591495b6e22835c28308e336306d2fa8c0c3568")),
                        Optional.of("al-alice"),
                        List.of(new InetSocketAddress(LOOPBACK, 35388), new InetSocketAddress(LOOPBACK, 1870))));
        assertThat(login + " " + REMEMBERED + BY_TOKEN)
                .contains("(secret)")
                .doesNotContain("[B@", "e30419", "b71aee", "ssword=p");
    }

    @ParameterizedTest
    @CsvSource({
        "bare-sha256, bare, false",
        "prehash-pbkdf2, pbk, false",
        "srp-argon2, arg, true",
        "srp-pfcrypt, puf, true"
    })
    void answersEveryFormOfPassword(String exchange, String user, boolean srp) throws IOException {
        replay(exchange);
        Login login = logIn(new Credentials.Password(user, Secret.of("pässword"), Optional.empty()));

        assertRequestsAsRecorded(srp);
        assertThat(login.account()).isEqualTo(user);
        assertThat(requests).doesNotContainKey("mktoken*");
    }

    @Test
    void aTokenLoginAsksForNoNewToken() throws IOException {
        replay("token");
        assertThat(logIn(BY_TOKEN).token()).isEmpty();
        assertRequestsAsRecorded(false);
        assertThat(requests).doesNotContainKey("mktoken*");
    }

    @Test
    void readsTheRepliesThatAnOlderClientGot() throws IOException {
        replay("old-form-password");
        Secret token = logIn(REMEMBERED).token().orElseThrow();
        replay("old-form-token");

        assertThat(recorded.get("token*")).endsWith(token.reveal());
        assertThat(logIn(new Credentials.Token("alice", token)).hosts()).hasSize(2);
    }

    @Test
    void aRefusalIsGivenInTheServersWords() throws IOException {
        replay("wrong-password");
        assertFails(
                new Credentials.Password("pbk", Secret.of("wrong"), Optional.empty()),
                Reason.REFUSED,
                "Username or password incorrect");
    }

    @Test
    void optionalCommandsMayBeRefused() throws IOException {
        Login login = logIn(BY_TOKEN);
        assertThat(login.alias()).isEmpty();
        assertThat(login.hosts()).containsExactly(new InetSocketAddress(LOOPBACK, 1870));

        listHosts();
        assertThat(logIn(BY_TOKEN).hosts()).isEqualTo(login.hosts());
    }

    @Test
    void theLoginServersOwnAddressComesFirstAndNoneLeadsOffThisComputer() throws IOException {
        listHosts("127.0.0.2", "192.0.2.1", "game.invalid", "127.0.0.1", "0.0.0.0", "127.0.0.2");
        assertThat(logIn(BY_TOKEN).hosts())
                .extracting(InetSocketAddress::getHostString)
                .containsExactly("127.0.0.1", "127.0.0.2");

        listHosts("192.0.2.1");
        assertFails(BY_TOKEN, Reason.UNSUPPORTED, "on this computer");
    }

    @Test
    void aRemoteServerMayNameAnyAddress() {
        var hosts = new HostPolicy("game.invalid", InetAddresses.forString("192.0.2.1"));
        assertThat(hosts.resolve("192.0.2.7")).containsExactly(InetAddresses.forString("192.0.2.7"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "a\0b", "a\nb"})
    void anImpossibleNameIsNeitherSentNorTaken(String name) {
        assertFails(new Credentials.Token(name, TOKEN), Reason.REFUSED, "name");
        assertThat(requests).isEmpty();

        replies.put("token*", ok().str(name.replace('\0', '\t')).toByteArray());
        assertFails(BY_TOKEN, Reason.UNSUPPORTED, "name");
    }

    @Property(seed = "5", tries = 500)
    void anyReplyEndsInALoginOrAnExplanation(
            @ForAll @IntRange(max = 5) int step,
            @ForAll @Size(max = 40) List<@ByteRange(min = 0, max = 35) Byte> fields)
            throws IOException {
        replay("srp-pbkdf2-then-every-command");
        replies.put("pwdata*", ok().u8(2).str("sha256").toByteArray());
        String command = List.of("pwdata*", "pw*", "cookie*", "logalias*", "mktoken*", "hosts*")
                .get(step);
        replies.put(command, ok().bytes(Bytes.toArray(fields)).toByteArray());

        Throwable thrown = catchThrowable(() -> logIn(REMEMBERED));
        assertThat(thrown)
                .satisfiesAnyOf(t -> assertThat(t).isNull(), t -> assertThat(t).isInstanceOf(LoginException.class));
    }

    private Login logIn(Credentials credentials) throws IOException {
        AuthDialogue.Channel server = request -> {
            String command = new ByteReader(request).str();
            requests.put(command, request);
            return replies.getOrDefault(
                    command, new ByteWriter().str("no").str("unknown").toByteArray());
        };
        return new AuthDialogue(server, new HostPolicy("127.0.0.1", LOOPBACK), new Random(1)).logIn(credentials);
    }

    private void replay(String exchange) throws IOException {
        for (JsonObject frame :
                Vectors.list(Vectors.named("auth-exchanges", exchange).get("frames"))) {
            byte[] request = AuthFrames.read(new ByteArrayInputStream(bytes(frame, "request")));
            String command = new ByteReader(request).str().replace("*", "") + "*";
            recorded.put(command, request);
            replies.put(command, AuthFrames.read(new ByteArrayInputStream(bytes(frame, "reply"))));
        }
    }

    /** An SRP answer holds a random number, so only what comes before that can be the same. */
    private void assertRequestsAsRecorded(boolean srp) {
        recorded.forEach((command, request) -> {
            if (srp && command.equals("pw*")) {
                int randomBytes = 512 + 2 + 20 + 2 + 32;
                assertThat(requests.get(command))
                        .hasSameSizeAs(request)
                        .startsWith(Arrays.copyOf(request, request.length - randomBytes));
            } else {
                assertThat(requests.get(command)).as(command).isEqualTo(request);
            }
        });
    }

    private void assertFails(Credentials credentials, Reason reason, String message) {
        assertThatThrownBy(() -> logIn(credentials))
                .hasMessageContaining(message)
                .isInstanceOfSatisfying(
                        LoginException.class, e -> assertThat(e.reason()).isEqualTo(reason));
    }

    private void listHosts(String... hosts) {
        ByteWriter reply = ok();
        Stream.of(hosts)
                .forEach(host -> Tto.Pairs.of(Map.of("host", Tto.of(host))).writeTo(reply));
        replies.put("hosts*", reply.toByteArray());
    }

    private static ByteWriter ok() {
        return new ByteWriter().str("ok");
    }
}
