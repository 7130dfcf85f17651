package cairn.tools.home;

import cairn.mapfile.CompactReport;
import cairn.mapfile.MapFile;
import cairn.mapfile.Progress;
import cairn.mapfile.RepairReport;
import cairn.mapfile.fault.MapException;
import cairn.tools.cli.TypedPath;
import cairn.tools.postgres.PostgresAddress;
import cairn.tools.postgres.PostgresLogin;
import cairn.tools.postgres.PostgresResCache;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Where a map is kept: in a file, or in a PostgreSQL database. Its {@code toString} is fit to show. */
public sealed interface MapLocation {
    MapFile open();

    MapFile openReadOnly();

    MapFile openOrCreate();

    /** The files on this computer that hold the map, which no command may write over. */
    List<Path> files();

    /** See {@link MapFile#compact(Path, Duration)}. */
    CompactReport compact(Duration keep);

    /** See {@link MapFile#repair(Path, Path, Progress)}. */
    RepairReport repair(Path target, Progress progress);

    /** The bytes that the map takes up. */
    long size();

    /** A map in an SQLite file, which need not exist yet. */
    record InFile(Path file) implements MapLocation {
        @Override
        public MapFile open() {
            return MapFile.open(file);
        }

        @Override
        public MapFile openReadOnly() {
            return MapFile.openReadOnly(file);
        }

        @Override
        public MapFile openOrCreate() {
            return MapFile.openOrCreate(file);
        }

        @Override
        public List<Path> files() {
            return List.of(file);
        }

        @Override
        public CompactReport compact(Duration keep) {
            return MapFile.compact(file, keep);
        }

        @Override
        public RepairReport repair(Path target, Progress progress) {
            return MapFile.repair(file, target, progress);
        }

        @Override
        public long size() {
            return file.toFile().length();
        }

        @Override
        public String toString() {
            return file.toString();
        }
    }

    /** A map in a PostgreSQL database. */
    record OnServer(PostgresLogin login) implements MapLocation {
        @Override
        public MapFile open() {
            return MapFile.open(PostgresResCache.open(login));
        }

        @Override
        public MapFile openReadOnly() {
            return MapFile.open(PostgresResCache.openReadOnly(login));
        }

        @Override
        public MapFile openOrCreate() {
            return MapFile.open(PostgresResCache.openOrCreate(login));
        }

        @Override
        public List<Path> files() {
            return List.of();
        }

        @Override
        public CompactReport compact(Duration keep) {
            long bytesBefore = size();
            int removed = PostgresResCache.alone(login, store -> MapFile.compact(store, Clock.systemUTC(), keep));
            return new CompactReport(removed, bytesBefore, size(), Optional.empty());
        }

        @Override
        public RepairReport repair(Path target, Progress progress) {
            return MapFile.repair(PostgresResCache.openReadOnly(login), target, progress);
        }

        @Override
        public long size() {
            try (PostgresResCache store = PostgresResCache.openReadOnly(login)) {
                return store.size();
            }
        }

        @Override
        public String toString() {
            return login.address().toString();
        }
    }

    /** Reads the value of {@code --map}. */
    final class Converter implements ITypeConverter<MapLocation> {
        @Override
        public MapLocation convert(String typed) {
            if (!PostgresAddress.isMeant(typed)) {
                return new InFile(TypedPath.parse(typed));
            }
            try {
                return new OnServer(PostgresLogin.prompting(PostgresAddress.parse(typed)));
            } catch (MapException malformed) {
                throw new TypeConversionException(malformed.getMessage());
            }
        }
    }
}
