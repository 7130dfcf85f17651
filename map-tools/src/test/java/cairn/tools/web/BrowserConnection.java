package cairn.tools.web;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;

/** JSON calls and events over a WebSocket, in the form that Chromium's and Firefox's remote protocols share. */
final class BrowserConnection implements WebSocket.Listener {
    /** Sent with every call. */
    final Map<String, Object> envelope = new HashMap<>();

    private final Map<Integer, CompletableFuture<JsonObject>> replies = new ConcurrentHashMap<>();
    private final StringBuilder incoming = new StringBuilder();
    private final BiConsumer<String, JsonObject> events;
    private final WebSocket socket;
    private int calls;

    BrowserConnection(String address, BiConsumer<String, JsonObject> events) throws Exception {
        this.events = events;
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create(address), this)
                .get(Browser.PATIENCE_SECONDS, SECONDS);
    }

    @CanIgnoreReturnValue
    JsonObject call(String method, Map<String, ?> parameters) throws Exception {
        CompletableFuture<JsonObject> reply = new CompletableFuture<>();
        replies.put(++calls, reply);
        Map<String, Object> request = new HashMap<>(envelope);
        request.putAll(Map.of("id", calls, "method", method, "params", parameters));
        socket.sendText(new Gson().toJson(request), true).get(Browser.PATIENCE_SECONDS, SECONDS);
        JsonObject answer = reply.get(Browser.PATIENCE_SECONDS, SECONDS);
        if (answer.has("error")) {
            throw new AssertionError(method + " failed: " + answer);
        }
        return answer.getAsJsonObject("result");
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        incoming.append(text);
        if (last) {
            JsonObject message = JsonParser.parseString(incoming.toString()).getAsJsonObject();
            incoming.setLength(0);
            if (message.has("id")) {
                replies.remove(message.get("id").getAsInt()).complete(message);
            } else {
                events.accept(message.get("method").getAsString(), message.getAsJsonObject("params"));
            }
        }
        from.request(1);
        return null;
    }
}
