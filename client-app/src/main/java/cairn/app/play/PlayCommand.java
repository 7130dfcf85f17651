package cairn.app.play;

import cairn.app.addon.AddonFile;
import cairn.app.addon.Addons;
import cairn.app.loop.Playing;
import cairn.app.screen.Screen;
import cairn.render.panel.Hud;
import cairn.render.panel.LoginNotes;
import cairn.render.sound.Speakers;
import cairn.render.ui.Notifier;
import cairn.session.MapLibrary;
import cairn.session.Sessions;
import cairn.session.net.NetworkConnector;
import cairn.session.net.ServerSettings;
import cairn.testkit.server.PracticeOptions;
import com.google.common.base.Ticker;
import com.google.common.util.concurrent.MoreExecutors;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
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
    private final ScreenOptions display = new ScreenOptions();

    @Mixin
    private final ServerOptions server = new ServerOptions();

    @Mixin
    private final PlayFiles files = new PlayFiles();

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws IOException {
        Lifetime.run(lifetime -> {
            Venue venue = venue(lifetime);
            Client client = display.open(files.home(), venue.downloads(), lifetime, command);
            play(venue, client, lifetime);
        });
        return ExitCode.OK;
    }

    private Venue venue(Lifetime lifetime) {
        if (server.isGiven()) {
            refuse(WorldOptions.NAMES, " is for the practice world, and cannot go with --server");
            return server.venue(files, command);
        }
        refuse(ServerOptions.NAMES, " needs --server");
        PracticeOptions options = world.options(command);
        return Venue.practice(world.world(), options, files, lifetime);
    }

    private void refuse(List<String> options, String why) {
        for (String option : options) {
            if (command.commandLine().getParseResult().hasMatchedOption(option)) {
                throw new ParameterException(command.commandLine(), option + why);
            }
        }
    }

    /** The order matters, since closing reverses it: sessions hand over their ground before the maps are shut. */
    private void play(Venue venue, Client client, Lifetime lifetime) {
        MapLibrary maps = lifetime.own(venue.maps().library(client.resources()));
        ExecutorService recording = Threads.pool("record");
        lifetime.atEnd(() -> MoreExecutors.shutdownAndAwaitTermination(recording, TIME_TO_FINISH_WRITING));
        ServerSettings settings = venue.server().get();
        NetworkConnector connector = lifetime.own(new NetworkConnector(settings));
        Sessions sessions =
                lifetime.own(new Sessions(connector, Ticker.systemTicker(), venue.tokens(), maps, recording));
        venue.logInAtStart().forEach(sessions::add);

        var notes =
                new LoginNotes(venue.name(), venue.note(), settings.options().plainAllowed(), connector::allowPlain);
        Screen screen = client.screen(setup -> Hud.playing(setup, sessions, notes));
        Notifier notifier = client.notifier(screen);
        List<AddonFile> addonFiles = AddonFile.findAll(files.home().addons(), notifier::warn);
        Addons addons = lifetime.own(new Addons(addonFiles, sessions, screen, notifier, recording));
        client.run(new Playing(sessions, screen, addons, lifetime.own(new Speakers(client.resources()))), screen);
    }
}
