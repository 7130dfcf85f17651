package cairn.testkit.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.binary.ByteReader;
import cairn.mapfile.binary.ByteWriter;
import cairn.mapfile.binary.Tto;
import cairn.session.auth.AuthDialogue;
import cairn.session.auth.PasswordHash;
import cairn.session.protocol.Secret;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The login server's answers to requests that Cairn's own client never makes. */
class LoginDeskTest {
    private final Random random = new Random(1);
    private final Registry registry = new Registry(4, random);
    private final Account account = registry.accounts().get(3);

    @Test
    void theOldPositionalRequestsStillWork() throws IOException {
        AuthDialogue.Channel desk = desk(Dialect.PasswordForm.OLDEST);
        ByteReader form = accepted(desk, request("pwdata").str("ALT4"));
        byte[] hash = PasswordHash.of(new Tto.Items(Tto.readList(form)), Secret.of(Account.PASSWORD));

        assertThat(accepted(desk, request("pw").str("ALT4").bytes(hash)).str()).isEqualTo("alt4");
        assertThat(accepted(desk, request("cookie")).rest()).hasSize(32);
        byte[] first = makeToken(desk, "laptop");
        byte[] other = makeToken(desk, "desktop");
        byte[] second = makeToken(desk, "laptop");

        assertThat(status(desk, request("token").str("alt4").bytes(first))).isEqualTo("no");
        assertThat(status(desk, request("token").str("alt4").bytes(other))).isEqualTo("ok");
        assertThat(status(desk, request("token").str("alt4").bytes(second))).isEqualTo("ok");
        assertThat(status(desk, request("token").str("alt3").bytes(second))).isEqualTo("no");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cookie*", "logalias*", "mktoken*", "hosts*", "steam*"})
    void nothingIsGivenBeforeALoginOrAfterAFailedOne(String command) throws IOException {
        AuthDialogue.Channel desk = desk(Dialect.PasswordForm.SRP);
        assertThat(status(desk, request(command))).isEqualTo("no");

        assertThat(status(desk, byToken())).isEqualTo("ok");
        registry.revokeTokens(account);
        assertThat(status(desk, byToken())).isEqualTo("no");

        assertThat(status(desk, request(command))).isEqualTo("no");
    }

    @Test
    void aMalformedRequestIsRefusedAndTheConversationGoesOn() throws IOException {
        AuthDialogue.Channel desk = desk(Dialect.PasswordForm.SRP);
        List<String> commands = List.of("pw*", "pwdata*", "token*", "mktoken", "token", "");
        for (int i = 0; i < 500; i++) {
            var noise = new byte[random.nextInt(30)];
            random.nextBytes(noise);
            assertThat(status(desk, request(commands.get(i % commands.size())).bytes(noise)))
                    .isEqualTo("no");
        }
        assertThat(status(desk, request("pwdata").str("alt4"))).isEqualTo("ok");
        assertThat(status(desk, request("pw").str("alt4").u8(0xff))).isEqualTo("no");

        assertThat(status(desk, byToken())).isEqualTo("ok");
    }

    private AuthDialogue.Channel desk(Dialect.PasswordForm form) {
        var game = new InetSocketAddress(GameServer.LOOPBACK, 1);
        return new LoginDesk(
                        registry, new Tickets(() -> 0, random), game, Dialect.DEFAULT.withPasswordForm(form), random)
                .converse();
    }

    private ByteWriter byToken() {
        return request("token").str(account.name()).bytes(account.token().reveal());
    }

    private static byte[] makeToken(AuthDialogue.Channel desk, String device) throws IOException {
        ByteWriter request = request("mktoken");
        Tto.Items.of(Tto.of("id"), Tto.Bytes.of(device.getBytes(UTF_8))).writeTo(request);
        return accepted(desk, request).rest();
    }

    private static ByteWriter request(String command) {
        return new ByteWriter().str(command);
    }

    private static String status(AuthDialogue.Channel desk, ByteWriter request) throws IOException {
        return new ByteReader(desk.exchange(request.toByteArray())).str();
    }

    private static ByteReader accepted(AuthDialogue.Channel desk, ByteWriter request) throws IOException {
        var reply = new ByteReader(desk.exchange(request.toByteArray()));
        assertThat(reply.str()).isEqualTo("ok");
        return reply;
    }
}
