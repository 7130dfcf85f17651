package cairn.tools.upload;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** A mapper server on loopback, as strict as the strictest real one: it joins two maps only on two agreeing grids each. */
public final class MockMapper implements AutoCloseable {
    public static final String TOKEN = "0123456789abcdef0123456789abcdef";

    record Cell(int map, int x, int y) {}

    final Map<String, Cell> grids = new ConcurrentHashMap<>();
    final Map<String, BufferedImage> pictures = new ConcurrentHashMap<>();
    final List<JsonObject> markers = new CopyOnWriteArrayList<>();
    public final List<JsonObject> positions = new CopyOnWriteArrayList<>();
    final List<String> calls = new CopyOnWriteArrayList<>();

    /** The statuses to answer the next calls with, where 200 is the usual answer. */
    final Queue<Integer> script = new ConcurrentLinkedQueue<>();

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

    public MockMapper() throws IOException {
        server.createContext("/", this::answer);
        server.start();
    }

    public String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/client/" + TOKEN;
    }

    public int gridCount() {
        return grids.size();
    }

    long mapCount() {
        return grids.values().stream().map(Cell::map).distinct().count();
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            byte[] body = exchange.getRequestBody().readAllBytes();
            String verb = exchange.getRequestURI().toString().replace("/client/" + TOKEN + "/", "");
            calls.add(verb);
            Integer scripted = script.poll();
            int status = verb.startsWith("/client/") ? 401 : scripted == null ? 200 : scripted;
            String type = String.valueOf(exchange.getRequestHeaders().getFirst("Content-Type"));
            byte[] reply = (status == 200 ? serve(verb, type, body) : "").getBytes(UTF_8);
            exchange.getResponseHeaders().add("Retry-After", "1");
            exchange.getResponseHeaders().add("Connection", "close");
            exchange.sendResponseHeaders(status, reply.length == 0 ? -1 : reply.length);
            exchange.getResponseBody().write(reply);
        }
    }

    private String serve(String verb, String type, byte[] body) throws IOException {
        String text = new String(body, UTF_8);
        switch (verb) {
            case "checkVersion?version=4" -> {}
            case "gridUpdate" -> {
                return gridUpdate(text);
            }
            case "gridUpload" -> gridUpload(type, body);
            case "markerUpdate" ->
                JsonParser.parseString(text).getAsJsonArray().forEach(marker -> markers.add(marker.getAsJsonObject()));
            case "positionUpdate" -> positions.add(JsonParser.parseString(text).getAsJsonObject());
            default -> throw new IOException("no such call: " + verb);
        }
        return "";
    }

    private String gridUpdate(String json) {
        String[][] columns = new Gson()
                .fromJson(JsonParser.parseString(json).getAsJsonObject().get("grids"), String[][].class);
        List<String> ids = Stream.of(columns).flatMap(Stream::of).toList();
        List<Cell> votes = IntStream.range(0, 9)
                .boxed()
                .flatMap(i -> Stream.ofNullable(grids.get(ids.get(i)))
                        .map(known -> new Cell(known.map(), known.x() - i / 3, known.y() - i % 3)))
                .toList();
        Cell corner = votes.isEmpty() ? new Cell(calls.size(), 0, 0) : votes.get(0);
        for (Cell other : votes.stream().distinct().toList()) {
            if (Stream.of(corner, other).allMatch(vote -> votes.indexOf(vote) != votes.lastIndexOf(vote))) {
                grids.replaceAll((id, at) -> at.map() != other.map()
                        ? at
                        : new Cell(corner.map(), at.x() - other.x() + corner.x(), at.y() - other.y() + corner.y()));
            }
        }
        IntStream.range(0, 9)
                .forEach(i ->
                        grids.putIfAbsent(ids.get(i), new Cell(corner.map(), corner.x() + i / 3, corner.y() + i % 3)));
        return new Gson()
                .toJson(Map.of(
                        "gridRequests",
                        ids.stream().filter(id -> !pictures.containsKey(id)).toList()));
    }

    private void gridUpload(String type, byte[] body) throws IOException {
        List<String> parts = Splitter.on("\r\n--" + type.substring(type.indexOf('=') + 1))
                .splitToStream(new String(body, ISO_8859_1))
                .map(part -> part.substring(part.indexOf("\r\n\r\n") + 4))
                .toList();
        pictures.put(
                parts.get(0), ImageIO.read(new ByteArrayInputStream(parts.get(1).getBytes(ISO_8859_1))));
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
