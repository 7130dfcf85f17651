package cairn.app.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.app.Main;
import cairn.session.TokenStore;
import cairn.session.protocol.ClientOptions;
import cairn.testkit.server.PracticeOptions;
import cairn.testkit.server.PracticeServer;
import cairn.testkit.world.World;
import cairn.tools.Cli;
import cairn.tools.home.Home;
import com.google.common.collect.ObjectArrays;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.jar.JarOutputStream;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code cairn play --server}, against a practice server on the loopback address. */
class ServerTest {
    private final PracticeServer server = PracticeServer.start(World.generated(2), PracticeOptions.of(1));
    private final String address = "127.0.0.1:" + server.settings().authPort();

    @TempDir
    Path folder;

    @BeforeEach
    void saveToken() {
        TokenStore.in(new Home(folder.resolve("home")).tokens(), address)
                .save("alt1", server.accounts().get(0).token());
    }

    @AfterEach
    void close() {
        server.close();
    }

    @Test
    void trustsTheGameJarAndAsksTheResourceServerForArt() throws IOException {
        PlayScriptTest.assumeOpenGl();
        Path jar = folder.resolve("hafen.jar");
        try (var out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new ZipEntry("haven/authsrv.crt"));
            out.write(server.certificatePem().getBytes(UTF_8));
        }
        Queue<String> asked = new ConcurrentLinkedQueue<>();
        HttpServer web = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        web.createContext("/", exchange -> {
            asked.add(exchange.getRequestURI().getPath());
            exchange.sendResponseHeaders(404, -1);
            exchange.close();
        });
        web.start();
        try {
            String url = "http://127.0.0.1:" + web.getAddress().getPort() + "/res/";

            assertThat(play("--game-jar", jar, "--resource-server", url)
                            .succeeded()
                            .out())
                    .contains("proved");
            assertThat(asked).anyMatch(path -> path.startsWith("/res/gfx/tiles/"));
        } finally {
            web.stop(0);
        }
    }

    @Test
    void neverLogsInWithoutTheRightCertificate() throws IOException {
        play().failed(1, "no certificate to trust", "--game-jar");
        try (PracticeServer other = PracticeServer.start(World.generated(2), PracticeOptions.of(1))) {
            Cli.Result result =
                    play("--certificate", Files.writeString(folder.resolve("other.pem"), other.certificatePem()));

            assertThat(result.status()).isEqualTo(1);
            assertThat(result.err()).contains("line 1", "certificate");
        }
    }

    @Test
    void theProtocolNumberIsASettingAndAnOptionBeatsIt() throws IOException {
        Path certificate = Files.writeString(folder.resolve("server.pem"), server.certificatePem());
        Files.writeString(folder.resolve("home/settings.json"), "{\"server.protocol\": 2}");

        assertThat(play("--certificate", certificate).err()).contains("too old");
        play("--certificate", certificate, "--protocol", ClientOptions.DEFAULT.protocolVersion())
                .succeeded();
    }

    @Test
    void aSavedGameJarMayStartWithATilde() throws IOException {
        Files.writeString(folder.resolve("home/settings.json"), "{\"server.gameJar\": \"~/no-such-hafen.jar\"}");

        play().failed(
                        1,
                        Path.of(System.getProperty("user.home"), "no-such-hafen.jar")
                                .toString());
    }

    @Test
    void unreadableSettingsAreNamedBeforeWhatTheyWouldHaveGivenIsMissed() throws IOException {
        Files.writeString(folder.resolve("home/settings.json"), "{\"server.gameJar\": \"C:\\Games\\hafen.jar\"}");

        assertThat(play().err()).containsSubsequence("settings.json cannot be read", "no certificate to trust");
    }

    private Cli.Result play(Object... options) throws IOException {
        Path script =
                Files.writeString(folder.resolve("s.txt"), ":session add alt1\n:wait idle\n:session where\n:stats\n");
        Object[] words = {"play", "--server", address, "--headless", "--script", script};
        return new Cli(folder, Main::run).run(ObjectArrays.concat(words, options, Object.class));
    }
}
