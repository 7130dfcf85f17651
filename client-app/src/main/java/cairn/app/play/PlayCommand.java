package cairn.app.play;

import cairn.app.addon.Addons;
import cairn.app.loop.PlayActivity;
import cairn.app.loop.VillageStatus;
import cairn.app.screen.Screen;
import cairn.render.panel.Hud;
import cairn.render.panel.login.ServerInfo;
import cairn.render.settings.Settings;
import cairn.render.sound.SoundPlayer;
import cairn.render.ui.Notifier;
import cairn.session.MapLibrary;
import cairn.session.Sessions;
import cairn.session.net.NetworkConnector;
import cairn.session.net.ServerSettings;
import cairn.testkit.server.PracticeOptions;
import cairn.tools.village.PlayJobs;
import com.google.common.base.Ticker;
import com.google.common.util.concurrent.MoreExecutors;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code cairn play}. */
@Command(
        name = "play",
        description = "Play, in the practice world or on a server.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  cairn play --characters 5",
            "  cairn play --world village.hmap --headless --speed 20 --script tour.txt",
            "  cairn play --server game.havenandhearth.com --game-jar hafen.jar"
        })
public final class PlayCommand implements Callable<Integer> {
    private static final Duration TIME_TO_FINISH_WRITING = Duration.ofSeconds(10);

    @Mixin
    private final WorldOptions world = new WorldOptions();

    @Mixin
    private final ScreenOptions screenOptions = new ScreenOptions();

    @Mixin
    private final ServerOptions server = new ServerOptions();

    @Mixin
    private final PlayFiles files = new PlayFiles();

    @Mixin
    private final PlayJobs village = new PlayJobs();

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws IOException {
        RunScope.run(scope -> {
            Supplier<Settings> settings = ScreenOptions.settingsIn(files.home());
            GameHost host = host(settings, scope);
            ClientContext client = screenOptions.open(settings, host.downloads(), scope, command);
            play(host, client, scope);
        });
        return ExitCode.OK;
    }

    private GameHost host(Supplier<Settings> settings, RunScope scope) {
        if (server.isGiven()) {
            refuse(WorldOptions.NAMES, " is for the practice world, and cannot go with --server");
            return server.host(files, settings.get(), command);
        }
        refuse(ServerOptions.NAMES, " needs --server");
        PracticeOptions options = world.options(command);
        return GameHost.practice(world.world(), options, files, scope);
    }

    private void refuse(List<String> options, String why) {
        for (String option : options) {
            if (command.commandLine().getParseResult().hasMatchedOption(option)) {
                throw new ParameterException(command.commandLine(), option + why);
            }
        }
    }

    /** The order matters, since closing reverses it: sessions hand over their ground before the maps are shut. */
    private void play(GameHost host, ClientContext client, RunScope scope) {
        MapLibrary maps = scope.own(host.maps().library(client.resources(), village));
        scope.atEnd(village);
        ExecutorService recording = Threads.pool("record");
        scope.atEnd(() -> MoreExecutors.shutdownAndAwaitTermination(recording, TIME_TO_FINISH_WRITING));
        ServerSettings settings = host.server().get();
        NetworkConnector connector = scope.own(new NetworkConnector(settings));
        Sessions sessions = scope.own(new Sessions(connector, Ticker.systemTicker(), host.tokens(), maps, recording));
        host.logInAtStart().forEach(sessions::add);

        var notes = new ServerInfo(host.name(), host.note(), settings.options().plainAllowed(), connector::allowPlain);
        Screen screen = client.screen(setup -> Hud.playing(setup, sessions, notes));
        Notifier notifier = client.notifier(screen);

        SoundPlayer sounds = scope.own(new SoundPlayer(client.resources()));
        Consumer<String> speaker = screen.display().isHeadless() ? sound -> {} : sounds::play;
        Addons addons = scope.own(new Addons(files.home().addons(), sessions, screen, notifier, speaker, recording));
        var status = new VillageStatus(village, sessions, screen.hud().textPanels(), notifier);
        client.run(scope.own(new PlayActivity(sessions, screen, addons, sounds, status, host.attack())), screen);
    }
}
