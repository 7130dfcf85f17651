package cairn.testkit.server.login;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.auth.AuthDialogue;
import cairn.session.internal.auth.PasswordHash;
import cairn.session.protocol.Secret;
import cairn.testkit.server.Account;
import cairn.testkit.server.Dialect;
import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The login server's answers to requests that Cairn's own client never makes. */
class AuthServiceTest {
    private final Random random = new Random(1);
    private final Secret token = Secret.random(32, random);
    private final AccountRegistry registry =
            new AccountRegistry(ImmutableMap.of("alt3", Secret.random(32, random), "alt4", token), random);

    @Test
    void theOldPositionalRequestsStillWork() throws IOException {
        AuthDialogue.Channel auth = auth(Dialect.PasswordForm.OLDEST);
        ByteReader form = accepted(auth, request("pwdata").str("ALT4"));
        byte[] hash = PasswordHash.of(new Tto.Items(Tto.readList(form)), Secret.of(Account.PASSWORD));

        assertThat(accepted(auth, request("pw").str("ALT4").bytes(hash)).str()).isEqualTo("alt4");
        assertThat(accepted(auth, request("cookie")).rest()).hasSize(32);
        byte[] first = makeToken(auth, "laptop");
        byte[] other = makeToken(auth, "desktop");
        byte[] second = makeToken(auth, "laptop");

        assertThat(status(auth, request("token").str("alt4").bytes(first))).isEqualTo("no");
        assertThat(status(auth, request("token").str("alt4").bytes(other))).isEqualTo("ok");
        assertThat(status(auth, request("token").str("alt4").bytes(second))).isEqualTo("ok");
        assertThat(status(auth, request("token").str("alt3").bytes(second))).isEqualTo("no");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cookie*", "logalias*", "mktoken*", "hosts*", "steam*"})
    void nothingIsGivenBeforeALoginOrAfterAFailedOne(String command) throws IOException {
        AuthDialogue.Channel auth = auth(Dialect.PasswordForm.SRP);
        assertThat(status(auth, request(command))).isEqualTo("no");

        assertThat(status(auth, byToken())).isEqualTo("ok");
        registry.revokeTokens("alt4");
        assertThat(status(auth, byToken())).isEqualTo("no");

        assertThat(status(auth, request(command))).isEqualTo("no");
    }

    @Test
    void aMalformedRequestIsRefusedAndTheConversationGoesOn() throws IOException {
        AuthDialogue.Channel auth = auth(Dialect.PasswordForm.SRP);
        List<String> commands = List.of("pw*", "pwdata*", "token*", "mktoken", "token", "");
        for (int i = 0; i < 500; i++) {
            var noise = new byte[random.nextInt(30)];
            random.nextBytes(noise);
            assertThat(status(auth, request(commands.get(i % commands.size())).bytes(noise)))
                    .isEqualTo("no");
        }
        assertThat(status(auth, request("pwdata").str("alt4"))).isEqualTo("ok");
        assertThat(status(auth, request("pw").str("alt4").u8(0xff))).isEqualTo("no");

        assertThat(status(auth, byToken())).isEqualTo("ok");
    }

    private AuthDialogue.Channel auth(Dialect.PasswordForm form) {
        var game = new InetSocketAddress(InetAddress.getLoopbackAddress(), 1);
        return new AuthService(
                        registry,
                        new CookieStore(() -> 0, random),
                        game,
                        Dialect.DEFAULT.withPasswordForm(form),
                        random)
                .converse();
    }

    private ByteWriter byToken() {
        return request("token").str("alt4").bytes(token.reveal());
    }

    private static byte[] makeToken(AuthDialogue.Channel auth, String device) throws IOException {
        ByteWriter request = request("mktoken");
        Tto.Items.of(Tto.of("id"), Tto.Bytes.of(device.getBytes(UTF_8))).writeTo(request);
        return accepted(auth, request).rest();
    }

    private static ByteWriter request(String command) {
        return new ByteWriter().str(command);
    }

    private static String status(AuthDialogue.Channel auth, ByteWriter request) throws IOException {
        return new ByteReader(auth.exchange(request.toByteArray())).str();
    }

    private static ByteReader accepted(AuthDialogue.Channel auth, ByteWriter request) throws IOException {
        var reply = new ByteReader(auth.exchange(request.toByteArray()));
        assertThat(reply.str()).isEqualTo("ok");
        return reply;
    }
}
