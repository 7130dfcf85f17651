package cairn.session.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.mapfile.fault.MapException;
import cairn.session.protocol.ClientOptions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServerSettingsTest {
    @ParameterizedTest
    @CsvSource({
        "example.org, example.org:1871",
        "' Example.ORG:99 ', example.org:99",
        "localhost, localhost:1871",
        "127.0.0.1:5, 127.0.0.1:5",
        "::1, [::1]:1871",
        "[0:0::1]:7, [::1]:7",
        "bücher.example, xn--bcher-kva.example:1871"
    })
    void aServerHasOneSpelling(String typed, String address) {
        assertThat(ServerSettings.addressOf(typed)).hasToString(address);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "a b",
                "https://example.org",
                "example.org:0",
                "example.org:70000",
                "example.org:x",
                "../x",
                "1.2.3"
            })
    void anythingElseIsRefused(String typed) {
        assertThatThrownBy(() -> ServerSettings.addressOf(typed))
                .isInstanceOf(MapException.class)
                .hasMessageContaining("HOST:PORT");
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 65_536})
    void aProtocolNumberMustFitTheHandshake(int version) {
        assertThatThrownBy(() -> new ClientOptions(version, false)).hasMessageContaining("0 to 65535");
    }
}
