package cairn.tools.web;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** Serves a folder on loopback, under a subfolder, and lets browsers keep every file for a day. */
final class StaticHost implements AutoCloseable {
    private static final String PREFIX = "/maps/";
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css", "png", "image/png");

    private record Served(String path, int bytes) {}

    private final List<Served> served = new CopyOnWriteArrayList<>();

    private final HttpServer server;
    private final Path folder;

    StaticHost(Path folder) throws IOException {
        this.folder = folder;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext(PREFIX, this::serve);
        server.start();
    }

    String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + PREFIX;
    }

    int bytesBeforeFirstTile() {
        return served.stream()
                .takeWhile(file -> !file.path().endsWith(".png"))
                .mapToInt(Served::bytes)
                .sum();
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            String asked = exchange.getRequestURI().getPath().substring(PREFIX.length());
            String path = asked.isEmpty() ? WebSite.PAGE : asked;
            if (!Files.isRegularFile(folder.resolve(path))) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            byte[] body = Files.readAllBytes(folder.resolve(path));
            served.add(new Served(path, body.length));
            exchange.getResponseHeaders().set("Content-Type", TYPES.get(path.substring(path.lastIndexOf('.') + 1)));
            exchange.getResponseHeaders().set("Cache-Control", "max-age=86400");
            exchange.getResponseHeaders().set("Connection", "close");
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
