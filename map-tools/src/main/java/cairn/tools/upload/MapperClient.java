package cairn.tools.upload;

import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.net.HttpURLConnection.HTTP_UNAUTHORIZED;
import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.Place;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerStyle;
import com.google.common.collect.Lists;
import com.google.common.primitives.Bytes;
import com.google.common.primitives.Ints;
import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The calls of the mapper protocol, version 4. Each blocks, and throws {@link MapException} if it fails. Thread-safe. */
final class MapperClient {
    private static final int CONNECT_MILLIS = 10_000;
    private static final int ANSWER_MILLIS = 30_000;
    private static final int MAX_ANSWER_BYTES = 1 << 16;
    private static final int TOO_MANY_REQUESTS = 429;
    private static final int USUAL_PAUSE_SECONDS = 15;
    private static final int LONGEST_PAUSE_SECONDS = 120;
    private static final String JSON = "application/json;charset=UTF-8";

    /** The server has refused a call for now, and wants a pause. */
    static final class RateLimitException extends MapException {
        private static final long serialVersionUID = 1;

        final Duration pause;

        RateLimitException(String message, Duration pause) {
            super(message);
            this.pause = pause;
        }
    }

    private record Answer(int status, String body) {}

    private record GridUpdateReply(@Nullable List<String> gridRequests) {}

    private final MapperAddress address;
    private final Gson gson = new Gson();

    MapperClient(MapperAddress address) {
        this.address = address;
    }

    void checkVersion() {
        Answer answer = call("checkVersion?version=4", null, new byte[0]);
        if (answer.status() == HTTP_BAD_REQUEST) {
            throw new MapException(address + " does not speak version 4 of the mapper protocol");
        }
        require(answer);
    }

    /**
     * Says how nine grids lie, column by column from the north-west, and returns those that the server wants pictures
     * of. Empty if it takes no ground that touches none of its own.
     */
    Optional<List<GridId>> gridUpdate(List<GridId> block) {
        Answer answer =
                post("gridUpdate", Map.of("grids", Lists.partition(Lists.transform(block, MapperClient::text), 3)));
        if (answer.status() == HTTP_FORBIDDEN) {
            return Optional.empty();
        }
        require(answer);
        try {
            List<String> wanted = Optional.ofNullable(gson.fromJson(answer.body(), GridUpdateReply.class))
                    .map(GridUpdateReply::gridRequests)
                    .orElse(List.of());
            return Optional.of(
                    block.stream().filter(id -> wanted.contains(text(id))).toList());
        } catch (JsonParseException e) {
            throw new MapException(address + " does not answer as a mapper server does", e);
        }
    }

    /** False if the server refuses this picture, or pictures of ground that it has. */
    boolean gridUpload(GridId id, byte[] png) {
        String boundary = UUID.randomUUID().toString();
        String part = "--" + boundary + "\r\nContent-Disposition: form-data; name=";
        String head = part + "\"id\"\r\n\r\n" + text(id) + "\r\n" + part
                + "\"file\"; filename=\"minimap.png\"\r\nContent-Type: image/png\r\n\r\n";
        // The map keeps the ground under snow, so no picture is a winter one.
        String tail = "\r\n" + part + "\"extraData\"\r\n\r\n{\"season\":0}\r\n--" + boundary + "--\r\n";
        Answer answer = call(
                "gridUpload",
                "multipart/form-data; boundary=" + boundary,
                Bytes.concat(head.getBytes(UTF_8), png, tail.getBytes(UTF_8)));
        if (answer.status() == HTTP_BAD_REQUEST || answer.status() == HTTP_FORBIDDEN) {
            return false;
        }
        require(answer);
        return true;
    }

    /** Each marker's place lies within its grid. */
    void markerUpdate(List<Marker> markers) {
        require(post(
                "markerUpdate", markers.stream().map(MapperClient::fieldsOf).toList()));
    }

    private static Map<String, Object> fieldsOf(Marker marker) {
        Place place = marker.place();
        Map<String, Object> fields = new HashMap<>(
                Map.of("name", marker.name(), "gridID", text(place.grid()), "x", place.dx(), "y", place.dy()));
        if (marker.style() instanceof MarkerStyle.Icon icon) {
            fields.putAll(Map.of("type", "shared", "image", icon.icon().name(), "id", icon.objectId()));
        } else if (marker.style() instanceof MarkerStyle.Flag flag) {
            fields.putAll(Map.of(
                    "type",
                    "player",
                    "color",
                    HexFormat.of().toHexDigits(flag.color().argb())));
        }
        return fields;
    }

    /** Each place lies within its grid. */
    void positionUpdate(Map<CharacterPosition, Place> positions) {
        Map<Long, Object> table = new HashMap<>();
        positions.forEach((who, place) -> table.put(
                who.objectId(),
                Map.of(
                        "name", who.name(),
                        "type", "player",
                        "gridID", text(place.grid()),
                        "coords", Map.of("x", place.dx(), "y", place.dy()))));
        require(post("positionUpdate", table));
    }

    private static String text(GridId id) {
        return Long.toString(id.value());
    }

    private Answer post(String verb, Object json) {
        return call(verb, JSON, gson.toJson(json).getBytes(UTF_8));
    }

    /** With no content type, a GET. A redirect is not followed: it would hand the token on, or lose the body. */
    private Answer call(String verb, @Nullable String contentType, byte[] body) {
        try {
            var connection = (HttpURLConnection)
                    URI.create(address.withToken() + "/" + verb).toURL().openConnection();
            connection.setConnectTimeout(CONNECT_MILLIS);
            connection.setReadTimeout(ANSWER_MILLIS);
            connection.setInstanceFollowRedirects(false);
            connection.setRequestProperty("User-Agent", "Cairn");
            if (contentType != null) {
                connection.setRequestProperty("Content-Type", contentType);
                connection.setDoOutput(true);
                try (OutputStream out = connection.getOutputStream()) {
                    out.write(body);
                }
            }
            return answerOf(connection);
        } catch (IOException e) {
            // No cause, which a trace would print with the token in it.
            throw new MapException(
                    "cannot reach " + address + ": " + address.withoutToken(String.valueOf(e.getMessage())));
        }
    }

    private Answer answerOf(HttpURLConnection connection) throws IOException {
        int status = connection.getResponseCode();
        if (status == HTTP_OK) {
            try (InputStream in = connection.getInputStream()) {
                return new Answer(status, new String(in.readNBytes(MAX_ANSWER_BYTES), UTF_8));
            }
        }
        int pause = connection.getHeaderFieldInt("Retry-After", USUAL_PAUSE_SECONDS);
        connection.disconnect();
        if (status == TOO_MANY_REQUESTS) {
            throw new RateLimitException(
                    address + " asks for a pause",
                    Duration.ofSeconds(Ints.constrainToRange(pause, 1, LONGEST_PAUSE_SECONDS)));
        }
        return new Answer(status, "");
    }

    private void require(Answer answer) {
        if (answer.status() == HTTP_UNAUTHORIZED) {
            throw new MapException(address + " does not know the token in that address");
        } else if (answer.status() / 100 == 3) {
            throw new MapException(address + " redirects elsewhere; check the address, and whether it should be https");
        } else if (answer.status() != HTTP_OK) {
            throw new MapException(address + " answered with the status " + answer.status());
        }
    }
}
