package cairn.tools.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.fault.MapException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class PostgresLoginTest {
    /** Nothing connects to these addresses. */
    @ParameterizedTest
    @CsvSource({
        "postgresql://ann@localhost/v, prefer",
        "postgres://ann@127.0.0.1:6000/v, prefer",
        "postgresql://ann@[::1]:6000/v, prefer",
        "postgresql://ann@192.0.2.1/v, verify-full",
        "postgresql://ann@localhost.village.invalid/v, verify-full",
        "postgresql://ann@village.invalid/v?sslrootcert=/a%20b/root.crt, verify-full",
        "postgresql://%C3%85sa@village.invalid/our%20map?sslmode=disable, disable"
    })
    void tlsIsVerifiedOffLoopbackUnlessTheAddressSaysOtherwise(String typed, String mode) {
        PostgresAddress address = PostgresAddress.parse(typed);

        assertThat(PostgresServer.login(address).properties()).containsEntry("sslmode", mode);
        assertThat(PostgresAddress.parse(address.toString())).isEqualTo(address);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "postgresql://ann:hunter2@localhost/v",
                "postgresql://ann:hunter2/#?@localhost/v",
                "postgresql://ann@localhost/v?password=hunter2",
                "postgresql://ann@localhost/v?socketFactory=hunter2",
                "postgresql://ann:hunter2/v",
                "postgresql://hunter2"
            })
    void aBadAddressIsRefusedAndNotQuoted(String typed) {
        assertThatThrownBy(() -> PostgresAddress.parse(typed))
                .isInstanceOf(MapException.class)
                .hasNoCause()
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void thePasswordComesFromTheEnvironmentOrThePasswordFile(@TempDir Path home) throws IOException {
        PostgresServer server = PostgresServer.shared();
        PostgresAddress database = server.newDatabase();
        PostgresResCache.openOrCreate(PostgresServer.login(database)).close();
        PostgresAddress pat = server.newRole("pat", "PASSWORD 'hunter2' IN ROLE members, guarded", database);

        assertThatThrownBy(() -> head(pat, Map.of("HOME", home.toString()))).hasMessageContaining("needs a password");
        assertThatThrownBy(() -> head(pat, Map.of("PGPASSWORD", "hunter3")))
                .hasMessageContaining("password authentication failed")
                .hasMessageNotContaining("hunter");
        assertThat(head(pat, Map.of("PGPASSWORD", "hunter2"))).isZero();

        Path file = Files.writeString(home.resolve(".pgpass"), "127.0.0.1:*:*:pat:hunter2\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        assertThat(head(pat, Map.of("HOME", home.toString()))).isZero();
    }

    @Test
    void aServerWithoutTlsIsRefusedWhereTlsIsDue() {
        PostgresAddress strict = PostgresAddress.parse(PostgresServer.shared().newDatabase() + "?sslmode=verify-full");

        assertThatThrownBy(() -> head(strict, Map.of())).hasMessageContaining("cannot make a verified TLS connection");
    }

    private static long head(PostgresAddress address, Map<String, String> environment) {
        try (PostgresResCache store = PostgresResCache.open(new PostgresLogin(address, environment, null))) {
            return store.head();
        }
    }

    @Test
    void aCertificateIsFoundFromAnyFolderOnceTheAddressIsRemembered() {
        PostgresAddress typed =
                PostgresAddress.parse("postgresql://ann@village.invalid/v?sslrootcert=root.crt&sslkey=~/key");

        assertThat(PostgresAddress.parse(typed.toString()).options())
                .containsEntry(
                        "sslrootcert", Path.of("root.crt").toAbsolutePath().toString())
                .containsEntry(
                        "sslkey",
                        Path.of(System.getProperty("user.home"), "key").toString());
    }
}
