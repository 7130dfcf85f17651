package cairn.session.internal.auth;

import static cairn.session.internal.auth.TestCertificate.FUTURE;
import static cairn.session.internal.auth.TestCertificate.PAST;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.session.auth.Trust;
import cairn.session.protocol.Credentials;
import cairn.session.protocol.LoginException;
import cairn.session.protocol.LoginException.Reason;
import cairn.session.protocol.Secret;
import com.google.common.net.InetAddresses;
import java.io.IOException;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.cert.CertificateException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.net.ssl.ExtendedSSLSession;
import javax.net.ssl.SNIHostName;
import javax.net.ssl.SNIServerName;
import javax.net.ssl.SSLSocket;
import org.bouncycastle.asn1.x509.GeneralName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whom a token is shown to, over real TLS on loopback. */
class TrustTest {
    private static final GeneralName BY_ADDRESS = new GeneralName(GeneralName.iPAddress, "127.0.0.1");
    private static final GeneralName BY_NAME = new GeneralName(GeneralName.dNSName, "localhost");

    private final TestCertificate authority;
    private final Trust trust;
    private final List<byte[]> requests = new CopyOnWriteArrayList<>();
    private final List<SNIServerName> namesAskedFor = new CopyOnWriteArrayList<>();

    @TempDir
    Path folder;

    TrustTest() throws Exception {
        authority = TestCertificate.authority();
        trust = Trust.of(authority.certificate());
    }

    @Test
    void anExpiredAuthorityStillVouchesForAServerByNameOrAddress() throws Exception {
        assertReached("127.0.0.1", authority.issue(FUTURE, BY_ADDRESS), trust);
        assertThat(namesAskedFor).isEmpty();
        assertReached("localhost", authority.issue(FUTURE, BY_NAME), trust);
        assertThat(namesAskedFor).containsExactly(new SNIHostName("localhost"));
    }

    @Test
    void nothingIsSentToAServerThatTheAuthorityDoesNotVouchFor() throws Exception {
        assertUntrusted("127.0.0.1", TestCertificate.authority().issue(FUTURE, BY_ADDRESS), "did not sign it");
        assertUntrusted("127.0.0.1", authority.issue(PAST, BY_ADDRESS), "out of date");
    }

    @Test
    void nothingIsSentToAServerOfAnotherName() throws Exception {
        assertUntrusted("localhost", authority.issue(FUTURE), "another host");
        assertUntrusted("localhost", authority.issue(FUTURE, BY_ADDRESS), "another host");
        assertUntrusted(
                "127.0.0.1",
                authority.issue(FUTURE, BY_NAME, new GeneralName(GeneralName.dNSName, "127.0.0.1")),
                "another host");
    }

    @Test
    void aWildcardNamesNoHost() throws Exception {
        TestCertificate server = authority.issue(FUTURE, new GeneralName(GeneralName.dNSName, "*.example.org"));
        assertThatThrownBy(() -> CertificateNames.requireName(server.certificate(), "game.example.org"))
                .isInstanceOf(CertificateException.class);
    }

    @Test
    void theAuthorityComesFromTheGamesJarOrAFileAsItWasSaved() throws Exception {
        TestCertificate server = authority.issue(FUTURE, BY_ADDRESS);
        Path jar = jarHolding("haven/authsrv.crt", authority.pem());
        for (Trust read : List.of(
                Trust.fromGameJar(jar),
                Trust.ofResourceServer(jarHolding("haven/ressrv.crt", authority.pem()))
                        .orElseThrow(),
                Trust.fromCertificate(Files.write(
                        folder.resolve("der"), authority.certificate().getEncoded())),
                Trust.fromCertificate(Files.writeString(folder.resolve("bom"), "\ufeff" + authority.pem())),
                Trust.fromCertificate(Files.writeString(
                        folder.resolve("two"),
                        "Notes\n" + TestCertificate.authority().pem() + "\n" + authority.pem() + "\n")))) {
            assertReached("127.0.0.1", server, read);
        }
        assertThat(Trust.ofResourceServer(jar)).isEmpty();
    }

    @Test
    void aFileThatWillNotDoIsNamedWithTheReason() throws IOException {
        Path text = Files.writeString(folder.resolve("notes.txt"), "hello");
        Path empty = Files.createFile(folder.resolve("empty"));
        Path missing = folder.resolve("missing");
        assertRefused(() -> Trust.fromCertificate(text), "notes.txt is not a certificate");
        assertRefused(() -> Trust.fromCertificate(empty), "holds no certificate");
        assertRefused(() -> Trust.fromCertificate(missing), "no such file");
        assertRefused(() -> Trust.fromGameJar(text), "notes.txt is not a jar");
        assertRefused(() -> Trust.fromGameJar(missing), "no such file");
        assertRefused(() -> Trust.fromGameJar(folder), "cannot read");
        assertRefused(() -> Trust.fromGameJar(jarHolding("other", "")), "holds no haven/authsrv.crt");
    }

    private static void assertRefused(Callable<Trust> reading, String why) {
        assertThatThrownBy(reading::call).isInstanceOf(MapException.class).hasMessageContaining(why);
    }

    private void assertReached(String host, TestCertificate server, Trust trusted) throws Exception {
        assertThat(logIn(host, server, trusted)).hasMessage("reached");
    }

    private void assertUntrusted(String host, TestCertificate server, String why) throws Exception {
        LoginException refusal = logIn(host, server, trust);
        assertThat(refusal.reason()).as(refusal.getMessage()).isEqualTo(Reason.UNTRUSTED);
        assertThat(refusal).hasMessageContaining(why);
        assertThat(requests).isEmpty();
    }

    /** The server refuses every login, so there is always an exception. */
    private LoginException logIn(String host, TestCertificate server, Trust trusted) throws Exception {
        ServerSocket listener = server.serving()
                .getServerSocketFactory()
                .createServerSocket(0, 4, InetAddresses.forString("127.0.0.1"));
        var serving = new Thread(() -> serve(listener));
        serving.start();
        try (listener) {
            var client = new AuthClient(host, listener.getLocalPort(), trusted, new Random(1));
            return catchThrowableOfType(
                    LoginException.class, () -> client.logIn(new Credentials.Token("alice", Secret.of("token"))));
        } finally {
            serving.join();
        }
    }

    private void serve(ServerSocket listener) {
        while (!listener.isClosed()) {
            try (var socket = (SSLSocket) listener.accept()) {
                requests.add(AuthFrames.read(socket.getInputStream()));
                namesAskedFor.addAll(((ExtendedSSLSession) socket.getSession()).getRequestedServerNames());
                AuthFrames.write(
                        socket.getOutputStream(),
                        new ByteWriter().str("no").str("reached").toByteArray());
            } catch (IOException hungUp) {
                // The client may try again, in disguise.
            }
        }
    }

    private Path jarHolding(String name, String content) throws IOException {
        Path jar = Files.createTempFile(folder, "game", ".jar");
        try (var out = new ZipOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new ZipEntry(name));
            out.write(content.getBytes(UTF_8));
        }
        return jar;
    }
}
