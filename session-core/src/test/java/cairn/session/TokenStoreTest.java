package cairn.session;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.session.protocol.Credentials;
import cairn.session.protocol.Secret;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class TokenStoreTest {
    private static final String SERVER = "127.0.0.1:1871";
    private static final Secret TOKEN = Secret.of("token");

    @TempDir
    private Path folder;

    @Test
    void tokensAndTheDeviceOutliveTheProcessAndBelongToOneServer() {
        TokenStore first = TokenStore.in(folder, SERVER);
        first.save("Ольга + co", TOKEN);
        first.save("ann", Secret.of("old"));
        first.save("Ann", TOKEN);
        first.save("bob", TOKEN);
        first.forget("BOB");
        Credentials.Device device = first.device();

        TokenStore second = TokenStore.in(folder, SERVER);

        assertThat(second.accounts()).containsExactly("Ann", "Ольга + co");
        assertThat(second.find("ANN")).contains(new Credentials.Token("Ann", TOKEN));
        assertThat(second.device()).isEqualTo(device);
        assertThat(TokenStore.in(folder, "localhost").accounts()).isEmpty();
    }

    @Test
    void noNameLeadsOutOfTheFolderAndStrayFilesAreIgnored() throws IOException {
        Path tokens = folder.resolve("tokens");
        TokenStore.in(tokens, "..").save("../../ann", TOKEN);
        assertThat(files())
                .singleElement()
                .matches(file -> tokens.equals(file.getParent().getParent()));

        Files.writeString(files().get(0).resolveSibling("100% copy.token"), "");

        assertThat(TokenStore.in(tokens, "..").accounts()).containsExactly("../../ann");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no POSIX permissions")
    void onlyTheOwnerCanReadAToken() throws IOException {
        TokenStore.in(folder, SERVER).save("ann", TOKEN);

        assertThat(Files.getPosixFilePermissions(files().get(0)))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void aTokenThatCannotBeReadCostsOnlyItsOwnAccountAndIsTold() throws IOException {
        TokenStore saved = TokenStore.in(folder, "host");
        Stream.of("alt10", "alt2", "Alt1").forEach(account -> saved.save(account, TOKEN));
        Files.createDirectory(folder.resolve("host/bob.token"));
        Files.createFile(folder.resolve("host/cat.token"));
        Files.createDirectory(folder.resolve("host/device-id"));

        TokenStore tokens = TokenStore.in(folder, "host");

        assertThat(tokens.accounts()).containsExactly("Alt1", "alt2", "alt10");
        try (Sessions sessions = Sessions.open(new SessionsRig(), tokens)) {
            assertThat(sessions.tick())
                    .map(event -> ((SessionEvent.Notice) event).account())
                    .containsExactlyInAnyOrder("bob", "cat");
        }
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile).toList();
        }
    }
}
