package cairn.app.play;

import cairn.session.TokenStore;
import cairn.session.protocol.Credentials;
import cairn.session.protocol.Secret;
import cairn.testkit.server.PracticeOptions;
import cairn.testkit.server.PracticeServer;
import cairn.tools.home.HomeOption;
import com.google.common.io.MoreFiles;
import com.google.common.net.HostAndPort;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code cairn practice-server}. While it runs, its certificate and its accounts' tokens lie in the home folder. */
@Command(
        name = "practice-server",
        description = "Run the practice world alone, on this computer's loopback address, until Ctrl-C.",
        sortOptions = false,
        footerHeading = "%nExample:%n",
        footer = "  cairn practice-server --characters 8")
public final class PracticeServerCommand implements Callable<Integer> {
    private static final int MAX_PORT = 0xffff;

    @Mixin
    private final WorldOptions world = new WorldOptions();

    @Mixin
    private final HomeOption files = new HomeOption();

    @Option(names = "--port", paramLabel = "N", description = "Take logins on this port (default: any that is free).")
    private int port;

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws IOException {
        PracticeOptions options = world.options(command);
        if (port < 0 || port > MAX_PORT) {
            throw new ParameterException(command.commandLine(), "a port is from 1 to " + MAX_PORT + ", not " + port);
        }
        RunScope.run(scope -> {
            PracticeServer server = scope.own(PracticeServer.start(world.world(), options, port, seed()));
            if (port != 0) {
                scope.atEnd(server::vanish);
            }
            HostAndPort address = HostAndPort.fromParts(
                    server.settings().host(), server.settings().authPort());
            Path certificate = files.home().certificate(address.getHost(), address.getPort());
            MoreFiles.createParentDirectories(certificate);
            Files.writeString(certificate, server.certificatePem());
            scope.atEnd(() -> Files.deleteIfExists(certificate));
            TokenStore tokens = TokenStore.in(files.home().tokens(), address.toString());
            scope.atEnd(() -> tokens.accounts().forEach(tokens::forget));
            server.accounts().forEach(account -> tokens.save(account.name(), account.token()));

            PrintWriter out = command.commandLine().getOut();
            out.println("Login: " + address + " (TLS)");
            out.println("Game: " + address.getHost() + ":" + server.gamePort() + " (UDP)");
            out.println(GameHost.describeAccounts(server));
            out.println("Certificate: " + certificate);
            out.println("Play with the same home folder: cairn play --server " + address);
            out.flush();
            while (!scope.isInterrupted()) {
                Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(200));
            }
        });
        return ExitCode.OK;
    }

    /** On a fixed port it is saved like a token, so that a client that is still running trusts the next server too. */
    private Secret seed() {
        if (port == 0) {
            return PracticeServer.newSeed();
        }
        TokenStore saved = TokenStore.in(files.home().tokens(), "practice-server-" + port);
        Secret seed = saved.find("seed").map(Credentials.Token::token).orElseGet(PracticeServer::newSeed);
        saved.save("seed", seed);
        return seed;
    }
}
