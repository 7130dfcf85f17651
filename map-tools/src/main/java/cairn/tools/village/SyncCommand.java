package cairn.tools.village;

import cairn.mapfile.ExportOptions;
import cairn.mapfile.ExportReport;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.client.Sources;
import cairn.mapfile.fault.EmptyExportException;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.share.Sharing;
import cairn.mapfile.source.MapSource;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Overwrites;
import cairn.tools.command.Report;
import cairn.tools.follow.FollowedSource;
import cairn.tools.follow.Follower;
import cairn.tools.postgres.PostgresAddress;
import cairn.tools.postgres.PostgresLogin;
import cairn.tools.postgres.PostgresResCache;
import cairn.tools.postgres.UnreachableException;
import cairn.tools.sync.SyncConnection;
import cairn.tools.sync.SyncReport;
import cairn.tools.village.VillageSettings.Service;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cairn map sync}. */
@Command(
        name = "sync",
        description = {
            "Bring the map and the village's map up to date with each other. Secrets and private flags are not sent.",
            "The address is remembered, and 'play' and 'follow' then sync too."
        },
        footerHeading = MapTask.EXAMPLE,
        footer = {"  cairn map sync postgresql://ann@map.example.org/village", "  cairn map sync --hand-back new.hmap"})
public final class SyncCommand extends VillageTask {
    @Parameters(
            arity = "0..1",
            paramLabel = "ADDRESS",
            converter = AddressConverters.Postgres.class,
            description = "postgresql://USER@HOST:PORT/DATABASE (default: the last one).")
    private @Nullable PostgresAddress typed;

    @Option(names = "--watch", description = "Go on syncing until Ctrl-C, and wait for a server that is away.")
    private boolean watch;

    @Option(
            names = "--hand-back",
            paramLabel = "OUT.hmap",
            description = "Then export what the client that this map follows lacks, to import in that client.")
    private @Nullable Path handBack;

    @Option(names = "--leave", description = "Forget the address, and sync no more. All the ground stays.")
    private boolean leave;

    @Override
    protected Report perform() {
        if (leave) {
            settings().forget(Service.SYNC);
            return new Report().field("village", null).line("This map no longer syncs.");
        }
        PostgresAddress address = Optional.ofNullable(typed)
                .or(settings()::syncAddress)
                .orElseThrow(() -> usage("give the village's address, as postgresql://USER@HOST:PORT/DATABASE"));
        if (maps.location().files().isEmpty()) {
            throw usage("--map names your own map, which is a file; the village's address goes without it");
        }
        Optional<FollowedSource> client = Optional.ofNullable(handBack).map(this::clientFor);
        PostgresLogin login = PostgresLogin.prompting(address);
        try (MapFile map = openOwnMap(login)) {
            String foldKey = watch ? Follower.FOLD_KEY : UUID.randomUUID().toString();
            SyncConnection connection =
                    new SyncConnection(map, login, settings().syncOptions(foldKey));
            if (watch) {
                return watch(map, connection, address);
            }
            try (connection) {
                Report report = syncOnce(map, connection, address);
                Sharing.DEFAULT.applyTo(map.snapshot()).summary().forEach(report::line);
                return handBack == null ? report : handBack(map.snapshot(), client.orElseThrow(), handBack, report);
            }
        }
    }

    /** A new member has no map yet, and a mistyped address must not leave an empty one behind. */
    private MapFile openOwnMap(PostgresLogin login) {
        if (!watch && Files.notExists(maps.map())) {
            PostgresResCache.openOrCreate(login).close();
        }
        return Maps.openOrCreate(maps);
    }

    private Report syncOnce(MapFile map, SyncConnection connection, PostgresAddress address) {
        SyncReport result = connection.sync(progress("Syncing"));
        settings().remember(address, map.snapshot());
        Report report = new Report()
                .field("map", maps.location().toString())
                .field("village", address.toString())
                .field("sent", result.sent())
                .field("received", result.received())
                .field("readOnly", connection.isReadOnly())
                .line(
                        result.isEmpty()
                                ? "Nothing new at " + address + "."
                                : "Synced with " + address + ": " + result.describe() + ".");
        return connection.isReadOnly()
                ? report.line("The role " + address.user() + " may only read, so nothing is sent.")
                : report;
    }

    /** A wrong password or another world fails the command, and a server that is away does not. */
    private Report watch(MapFile map, SyncConnection connection, PostgresAddress address) {
        try {
            syncOnce(map, connection, address).asText().lines().forEach(this::warn);
        } catch (UnreachableException e) {
            settings().remember(address, map.snapshot());
        }
        return keepGoing(map, jobs -> jobs.sync(connection));
    }

    private FollowedSource clientFor(Path out) {
        List<FollowedSource> stores = settings().followed().stream()
                .filter(source -> Follower.isStore(source.path()))
                .toList();
        if (watch || stores.size() != 1) {
            throw usage("--hand-back needs a map that follows one client, and no --watch;"
                    + " 'cairn map export --missing-from SOURCE' does the same for any source");
        }
        Overwrites.refuseAllButAnExport(out, List.of(maps.map(), stores.get(0).path()));
        return stores.get(0);
    }

    private Report handBack(MapSnapshot map, FollowedSource client, Path out, Report report) {
        MapSource recipient = Sources.at(client.path(), client.database(), progress("Searching"))
                .get(0);
        ExportOptions lacking = ExportOptions.ALL.withRecipient(recipient).withProgress(progress("Exporting"));
        try {
            ExportReport written =
                    map.exportTo(out, Sharing.DEFAULT.applyTo(map).restrict(lacking));
            return report.field("handBack", out.toString())
                    .line("Wrote " + out + ", with " + Counts.plain(written.grids(), "grid") + " and "
                            + Counts.plain(written.markers(), "marker") + ". Import it in the client's map window.");
        } catch (EmptyExportException e) {
            return report.field("handBack", null).line("The client lacks nothing, so " + out + " was not written.");
        }
    }
}
