package cairn.app.play;

import static java.util.Objects.requireNonNull;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.resource.ResourceServer;
import cairn.render.settings.Settings;
import cairn.session.TokenStore;
import cairn.session.auth.Trust;
import cairn.session.net.ServerSettings;
import cairn.session.protocol.ClientOptions;
import cairn.tools.cli.Failure;
import cairn.tools.cli.TerminalText;
import cairn.tools.cli.TypedPath;
import cairn.tools.home.Home;
import com.google.common.collect.ImmutableList;
import com.google.common.net.HostAndPort;
import com.google.common.primitives.Ints;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options for a server outside this process. */
final class ServerOptions {
    static final ImmutableList<String> NAMES =
            ImmutableList.of("--game-jar", "--certificate", "--protocol", "--allow-plain", "--resource-server");

    @Option(names = "--server", paramLabel = "HOST[:PORT]", description = "Play there, and not in the practice world.")
    private @Nullable String server;

    @Option(
            names = "--game-jar",
            paramLabel = "FILE",
            description = "Trust the certificates in your copy of the game's hafen.jar.")
    private @Nullable Path gameJar;

    @Option(names = "--certificate", paramLabel = "FILE", description = "Trust this certificate (PEM or DER) instead.")
    private @Nullable Path certificate;

    @Option(names = "--protocol", paramLabel = "N", description = "The protocol number to claim.")
    private @Nullable Integer protocol;

    @Option(
            names = "--allow-plain",
            description = "Go on unencrypted if the server insists. That shows the session's cookie to the network.")
    private boolean allowPlain;

    @Option(
            names = "--resource-server",
            paramLabel = "URL",
            description = "Fetch the game's art from there (default: HOST, given a game jar).")
    private @Nullable URI resourceServer;

    boolean isGiven() {
        return server != null;
    }

    /** Takes what no option gives from the settings, and the certificate from the home folder. */
    GameHost host(PlayFiles files, Settings saved, CommandSpec command) {
        Home home = files.home();
        // The window would say so too, but a run that lacks a setting may end before there is one.
        saved.nextProblem()
                .map(TerminalText::line)
                .ifPresent(command.commandLine().getErr()::println);
        Optional<Path> jar = Optional.ofNullable(gameJar)
                .or(() -> setting(saved, "server.gameJar").map(TypedPath::parse));
        HostAndPort address;
        ClientOptions options;
        try {
            address = ServerSettings.addressOf(requireNonNull(server));
            options = new ClientOptions(protocol != null ? protocol : savedProtocol(saved), allowPlain);
        } catch (MapException wrong) {
            throw new ParameterException(command.commandLine(), Failure.describe(wrong));
        }
        var settings = new ServerSettings(address.getHost(), address.getPort(), trust(home, address, jar), options);
        return new GameHost(
                address.getPort() == ServerSettings.DEFAULT_AUTH_PORT ? address.getHost() : address.toString(),
                "",
                () -> settings,
                TokenStore.in(home.tokens(), address.toString()),
                List.of(),
                WorldMaps.onServer(files, address.getHost()),
                resourceServer(address, jar)
                        .map(web -> web.cachedIn(home.resources()))
                        .orElse(List.of()),
                Optional.empty());
    }

    private Trust trust(Home home, HostAndPort address, Optional<Path> jar) {
        Path configured = home.certificate(address.getHost(), address.getPort());
        if (certificate != null) {
            return Trust.fromCertificate(certificate);
        }
        if (gameJar == null && Files.exists(configured)) {
            return Trust.fromCertificate(configured);
        }
        return Trust.fromGameJar(jar.orElseThrow(() -> new Failure("there is no certificate to trust for " + server
                + ": give --game-jar with the game's hafen.jar or --certificate FILE, or put one at " + configured)));
    }

    /** Unless the player names another, the only host ever asked is the one being played on. */
    private Optional<ResourceServer> resourceServer(HostAndPort address, Optional<Path> jar) {
        if (resourceServer != null) {
            return Optional.of(ResourceServer.at(resourceServer));
        }
        URI own = URI.create("https://" + HostAndPort.fromHost(address.getHost()) + "/res/");
        return jar.flatMap(Trust::ofResourceServer).map(trust -> ResourceServer.at(own, trust.sslContext()));
    }

    private static int savedProtocol(Settings saved) {
        return setting(saved, "server.protocol")
                .map(text -> Optional.ofNullable(Ints.tryParse(text))
                        .orElseThrow(() -> new Failure("the setting server.protocol must be a number, not " + text)))
                .orElse(ClientOptions.DEFAULT.protocolVersion());
    }

    private static Optional<String> setting(Settings saved, String name) {
        return Optional.of(saved.text(name, "").strip()).filter(text -> !text.isEmpty());
    }
}
