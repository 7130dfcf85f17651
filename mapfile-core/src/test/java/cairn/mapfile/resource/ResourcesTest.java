package cairn.mapfile.resource;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import cairn.mapfile.grid.ResourceRef;
import com.google.common.base.Ticker;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResourcesTest {
    private static final byte[] SNOW = new ResourceBuilder(5)
            .layer("tileset2", out -> out.u8(2).u8(1).str("norepl"))
            .bytes();

    private final List<String> requests = new CopyOnWriteArrayList<>();
    private HttpServer server;
    private URI base;

    @BeforeEach
    void startServer() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.start();
        base = URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/res");
    }

    @AfterEach
    void stopServer() {
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            requests.add(exchange.getRequestURI().getRawPath());
            switch (exchange.getRequestURI().getPath()) {
                case "/res/gfx/tiles/snow.res", "/res/snö fall.res" -> send(exchange, SNOW);
                case "/res/huge.res" -> send(exchange, new byte[ResourceFile.MAX_BYTES + 1]);
                case "/res/hang-up.res" -> throw new IOException("hanging up");
                case "/res/moved.res" -> {
                    exchange.getResponseHeaders().add("Location", "/elsewhere");
                    exchange.sendResponseHeaders(302, -1);
                }
                default -> exchange.sendResponseHeaders(404, -1);
            }
        }
    }

    private static void send(HttpExchange exchange, byte[] body) throws IOException {
        exchange.sendResponseHeaders(200, body.length);
        exchange.getResponseBody().write(body);
    }

    @Test
    void aDownloadIsKeptForTheNextRun(@TempDir Path folder) {
        for (int run = 0; run < 2; run++) {
            Resources resources = Resources.from(ResourceServer.at(base).cachedIn(folder), Runnable::run);
            assertThat(resources.isNorepl("gfx/tiles/snow")).isTrue();
        }
        assertThat(requests).containsExactly("/res/gfx/tiles/snow.res");
    }

    @Test
    void aMissIsAskedForOnce() {
        Resources resources = Resources.from(List.of(ResourceServer.at(base)), Runnable::run);

        assertThat(resources.isNorepl("gfx/tiles/none")).isFalse();
        assertThat(resources.isNorepl("gfx/tiles/none")).isFalse();
        assertThat(requests).hasSize(1);
    }

    @Test
    void namesAreEscaped() throws IOException {
        assertThat(ResourceServer.at(base).fetch("snö fall")).isPresent();
        assertThat(requests).containsExactly("/res/sn%C3%B6%20fall.res");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "../up", "a/./b", "a//b", "/root", "a\\b", "c:d", "a?b", "a#b", "a\r\nb"})
    void aNameThatCouldLeaveTheBaseIsNeverSent(String name) throws IOException {
        assertThat(ResourceServer.at(base).fetch(name)).isEmpty();
        assertThat(requests).isEmpty();
    }

    @Test
    void redirectsAndHugeFilesAreRefused() {
        assertThatIOException()
                .isThrownBy(() -> ResourceServer.at(base).fetch("moved"))
                .withMessageContaining("302");
        assertThatIOException()
                .isThrownBy(() -> ResourceServer.at(base).fetch("huge"))
                .withMessageContaining("large");
        assertThat(requests).doesNotContain("/elsewhere");
    }

    @Test
    void aFailingServerIsLeftAloneForAWhile() throws IOException {
        AtomicLong now = new AtomicLong();
        ResourceServer failing = new ResourceServer(base, null, new Ticker() {
            @Override
            public long read() {
                return now.get();
            }
        });

        assertThatIOException().isThrownBy(() -> failing.fetch("hang-up"));
        assertThatIOException().isThrownBy(() -> failing.fetch("gfx/tiles/snow"));
        now.addAndGet(Duration.ofMinutes(1).toNanos());

        assertThat(failing.fetch("gfx/tiles/snow")).isPresent();
    }

    @Test
    void anOlderFileServesOnlyWhereNoSourceHasTheVersion() {
        ResourceSource broken = name -> {
            throw new IOException("locked");
        };
        List<ResourceSource> sources =
                List.of(broken, name -> Optional.of(new byte[3]), version(2), version(7), version(4));
        Resources resources = Resources.from(sources, Runnable::run);

        assertThat(List.of(-1, 2, 3, 9))
                .map(wanted -> resources
                        .load(new ResourceRef("a", wanted))
                        .orElseThrow()
                        .version())
                .containsExactly(2, 2, 7, 7);
    }

    @Test
    void loadingLaterQueuesOneTaskAndDoesNotHoldUpABlockingLoad() {
        List<Runnable> queue = new ArrayList<>();
        Resources resources = Resources.from(List.of(version(1)), queue::add);
        ResourceRef ref = new ResourceRef("a", 1);

        var later = resources.loadLater(ref);
        assertThat(resources.loadLater(ref)).isNotDone();
        assertThat(queue).hasSize(1);
        assertThat(resources.load(ref)).isPresent();
        queue.get(0).run();
        assertThat(later.join()).isPresent();
    }

    private static ResourceSource version(int version) {
        return name -> Optional.of(new ResourceBuilder(version).bytes());
    }
}
