package cairn.app.play;

import cairn.mapfile.resource.ResourceSource;
import cairn.session.TokenStore;
import cairn.session.net.ServerSettings;
import cairn.testkit.server.Account;
import cairn.testkit.server.PracticeOptions;
import cairn.testkit.server.PracticeServer;
import cairn.testkit.world.World;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * A server to play on. The practice world and a real server share all the code that follows from it.
 *
 * @param note a line for the login screen
 * @param server may wait for a server that is still starting, so it is asked last
 * @param logInAtStart accounts with a token
 * @param downloads where resources come from when the game's cache lacks them
 * @param attack has an animal attack an account, in the practice world
 */
record GameHost(
        String name,
        String note,
        Supplier<ServerSettings> server,
        TokenStore tokens,
        List<String> logInAtStart,
        WorldMaps maps,
        List<ResourceSource> downloads,
        Optional<Predicate<String>> attack) {

    /** Starts the practice server inside this process. */
    static GameHost practice(World world, PracticeOptions options, PlayFiles files, RunScope scope) {
        PracticeServer server = scope.own(PracticeServer.start(world, options));
        TokenStore tokens = TokenStore.inMemory();
        server.accounts().forEach(account -> tokens.save(account.name(), account.token()));
        List<String> names = Lists.transform(server.accounts(), Account::name);
        return new GameHost(
                "Practice world",
                describeAccounts(server),
                server::settings,
                tokens,
                names,
                WorldMaps.inPractice(files, world),
                List.of(World.resources()),
                Optional.of(account -> server.ask(operator -> operator.attack(account))));
    }

    static String describeAccounts(PracticeServer server) {
        return "Accounts: alt1 to alt" + server.accounts().size() + ", password " + Account.PASSWORD;
    }
}
