package cairn.testkit.server;

import cairn.session.TokenStore;
import cairn.session.internal.auth.AuthDialogue;
import cairn.session.internal.auth.HostPolicy;
import cairn.session.internal.client.GameConnection;
import cairn.session.internal.client.Resolver;
import cairn.session.protocol.ClientOptions;
import cairn.session.protocol.Connection;
import cairn.session.protocol.Connector;
import cairn.session.protocol.Credentials;
import cairn.session.protocol.Login;
import cairn.session.protocol.LoginException;
import cairn.testkit.link.LinkFaults;
import cairn.testkit.link.VirtualNetwork;
import cairn.testkit.world.World;
import com.google.common.base.Ticker;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.random.RandomGenerator;

/**
 * The practice server and its clients in memory, on a virtual clock. Both ends run the code that they run over sockets,
 * less TLS. Nothing happens outside {@link #advance}, and the same seed gives the same run. One thread only.
 */
public final class SimulatedServer {
    private final VirtualNetwork network;
    private final GameServer game;
    private final Operator operator;
    private final RandomGenerator clientRandom;
    private LinkFaults faults;
    private boolean reachable = true;

    public SimulatedServer(World world, PracticeOptions options, LinkFaults faults, long seed) {
        var random = new SplittableRandom(seed);
        this.faults = faults;
        network = new VirtualNetwork(faults, random.nextLong());
        RandomGenerator serverRandom = random.split();
        game = new GameServer(network, world, options, serverRandom, serverRandom);
        operator = new Operator(game);
        clientRandom = random.split();
    }

    public List<Account> accounts() {
        return game.accounts();
    }

    public Operator operator() {
        return operator;
    }

    /** The clock by which connections stamp their events. */
    public Ticker ticker() {
        return new Ticker() {
            @Override
            public long read() {
                return network.now();
            }
        };
    }

    /** Every account's token, as if each had logged in once and asked to be remembered. */
    public TokenStore tokens() {
        TokenStore tokens = TokenStore.inMemory();
        accounts().forEach(account -> tokens.save(account.name(), account.token()));
        return tokens;
    }

    public Connector connector() {
        return connector(ClientOptions.DEFAULT);
    }

    public Connector connector(ClientOptions options) {
        var hosts = new HostPolicy(GameServer.LOOPBACK.getHostAddress(), GameServer.LOOPBACK);
        return new Connector() {
            @Override
            public CompletableFuture<Login> logIn(Credentials credentials) {
                return CompletableFuture.supplyAsync(() -> authenticate(credentials, hosts), network);
            }

            @Override
            public Ticker ticker() {
                return SimulatedServer.this.ticker();
            }

            @Override
            public void pause(Duration time) {
                advance(time);
            }

            @Override
            public Connection connect(Login login) {
                Resolver resolver = host -> CompletableFuture.completedFuture(hosts.resolve(host));
                return GameConnection.open(network, login, options, resolver, clientRandom);
            }
        };
    }

    /** Runs the server, the links and the clients' connections. */
    public void advance(Duration time) {
        network.advance(time);
    }

    public void setFaults(LinkFaults faults) {
        this.faults = faults;
        setReachable(reachable);
    }

    /** While it is not, every login fails and every datagram is lost. */
    public void setReachable(boolean reachable) {
        this.reachable = reachable;
        network.setFaults(reachable ? faults : LinkFaults.CUT);
    }

    VirtualNetwork network() {
        return network;
    }

    private Login authenticate(Credentials credentials, HostPolicy hosts) {
        if (!reachable) {
            throw new LoginException(LoginException.Reason.UNREACHABLE, "cannot reach the login server");
        }
        try {
            return new AuthDialogue(game.auth().converse(), hosts, clientRandom).logIn(credentials);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
