package cairn.tools.postgres;

import cairn.mapfile.MapFile;
import cairn.testkit.map.KillTest;
import cairn.testkit.map.OtherProcess;
import java.nio.file.Path;

final class PostgresKillTest extends KillTest {
    @Override
    protected String newLocation(Path folder) {
        return PostgresServer.shared().newDatabase().toString();
    }

    @Override
    protected MapFile open(String location) {
        return MapFile.open(PostgresResCache.openOrCreate(PostgresServer.login(PostgresAddress.parse(location))));
    }

    @Override
    protected Class<?> writer() {
        return PostgresKillTest.class;
    }

    public static void main(String[] arguments) {
        OtherProcess.write(new PostgresKillTest().open(arguments[1]), arguments);
    }
}
