package cairn.tools.village;

import cairn.mapfile.MapFile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.text.Counts;
import cairn.mapfile.palette.Artwork;
import cairn.mapfile.share.Sharing;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Report;
import cairn.tools.upload.MapperAddress;
import cairn.tools.upload.UploadReport;
import cairn.tools.upload.Uploader;
import cairn.tools.village.VillageSettings.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cairn map upload}. */
@Command(
        name = "upload",
        description = {
            "Send new ground and shared markers to a village's mapper server. Secrets are not sent.",
            "The address is remembered, and 'play' and 'follow' then upload too."
        },
        footerHeading = MapTask.EXAMPLE,
        footer = "  cairn map upload https://map.example.org/client/TOKEN")
public final class UploadCommand extends VillageTask {
    @Parameters(
            arity = "0..1",
            paramLabel = "ADDRESS",
            converter = AddressConverters.Mapper.class,
            description = "The server's address, with your token (default: the last one, else Cairn asks).")
    private @Nullable MapperAddress typed;

    @Option(
            names = "--game-cache",
            paramLabel = "DIR",
            description = "Where the game keeps its tile images (default: the usual places).")
    private @Nullable Path gameCache;

    @Option(names = "--all", description = "Also offer what this server has been sent before.")
    private boolean all;

    @Option(names = "--watch", description = "Go on uploading as the map changes, until Ctrl-C.")
    private boolean watch;

    @Option(names = "--leave", description = "Forget the address, and upload no more.")
    private boolean leave;

    @Override
    protected Report perform() {
        if (leave) {
            settings().forget(Service.UPLOAD);
            return new Report().field("server", null).line("This map no longer uploads.");
        }
        MapperAddress address = Optional.ofNullable(typed)
                .or(settings()::uploadAddress)
                .or(UploadCommand::ask)
                .orElseThrow(() -> usage("give the server's ADDRESS, such as https://map.example.org/client/TOKEN"));
        if (typed != null && address.isExposed()) {
            warn("the address is not https, so the token and the map travel unencrypted");
        }
        Optional<Artwork> artwork = gameCache == null ? GameCache.usual() : Optional.of(GameCache.at(gameCache));
        try (MapFile map = Maps.openReadOnly(maps)) {
            Path log = settings().uploadLog(address);
            if (all) {
                delete(log);
            }
            UploadReport result = new Uploader(address, log, artwork).send(map.snapshot(), progress("Uploading"));
            settings().remember(address, map.snapshot());
            Report report = describe(result, address);
            Sharing.DEFAULT.applyTo(map.snapshot()).summary().forEach(report::line);
            if (!watch) {
                return report;
            }
            report.asText().lines().forEach(this::warn);
            return keepGoing(map, jobs -> jobs.upload(address, artwork, Optional.empty()));
        }
    }

    /** What is typed here stays out of the shell's history. */
    private static Optional<MapperAddress> ask() {
        return Optional.ofNullable(System.console())
                .map(console -> console.readPassword("The server's address, with your token (not shown): "))
                .map(text -> MapperAddress.parse(new String(text)));
    }

    private static void delete(Path log) {
        try {
            Files.deleteIfExists(log);
        } catch (IOException e) {
            throw MapException.io("delete", log, e);
        }
    }

    private static Report describe(UploadReport result, MapperAddress address) {
        Report report = new Report()
                .field("server", address.toString())
                .field("grids", result.grids())
                .field("pictures", result.pictures())
                .field("markers", result.markers())
                .field("unplaced", result.unplaced())
                .field("withoutArt", result.withoutArt())
                .line(
                        result.isEmpty()
                                ? "Nothing new for " + address + "."
                                : "Sent " + result.describe() + " to " + address + ".");
        if (result.withoutArt() > 0) {
            report.line("No picture of " + Counts.plain(result.withoutArt(), "grid")
                    + ": the game's own tile images are not at hand. --game-cache names their folder.");
        }
        if (result.unplaced() > 0) {
            report.line("Not placed: " + Counts.plain(result.unplaced(), "grid")
                    + ", which the server refused or which lie in no whole block of three by three.");
        }
        return report;
    }
}
