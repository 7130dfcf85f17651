package cairn.tools.village;

import cairn.mapfile.palette.Artwork;
import cairn.tools.postgres.PostgresAddress;
import cairn.tools.postgres.PostgresLogin;
import cairn.tools.upload.CharacterPosition;
import cairn.tools.upload.MapperAddress;
import cairn.tools.village.VillageSettings.Service;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Whom {@code play} and {@code follow} sync with and upload to, to mix into a command. */
final class VillageOptions {
    @Option(
            names = "--sync",
            paramLabel = "ADDRESS",
            converter = AddressConverters.Postgres.class,
            description = "The village to sync with (default: that of the map's last 'cairn map sync').")
    private @Nullable PostgresAddress sync;

    @Option(
            names = "--upload",
            paramLabel = "ADDRESS",
            converter = AddressConverters.Mapper.class,
            description = "The mapper server to upload to (default: that of the map's last 'cairn map upload').")
    private @Nullable MapperAddress upload;

    @Option(names = "--no-village", description = "Neither sync nor upload this time.")
    private boolean alone;

    VillageOptions withoutAddresses() {
        VillageOptions rest = new VillageOptions();
        rest.alone = alone;
        return rest;
    }

    /** Starts the jobs that the options ask for or the map remembers. It never waits for a server. */
    void start(
            VillageJobs jobs,
            VillageSettings settings,
            Function<PostgresAddress, PostgresLogin> logins,
            Optional<Artwork> artwork,
            Optional<Supplier<List<CharacterPosition>>> positions) {
        if (!alone) {
            Optional.ofNullable(sync)
                    .or(() -> settings.syncAddress().filter(unused -> jobs.mayResume(Service.SYNC)))
                    .map(logins)
                    .ifPresent(jobs::sync);
            Optional.ofNullable(upload)
                    .or(() -> settings.uploadAddress().filter(unused -> jobs.mayResume(Service.UPLOAD)))
                    .ifPresent(address -> jobs.upload(address, artwork, positions));
        }
    }
}
