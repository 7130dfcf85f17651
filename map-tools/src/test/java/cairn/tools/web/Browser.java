package cairn.tools.web;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.base.Splitter;
import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.File;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** A headless Chromium with one page, driven through its debugging protocol. */
final class Browser implements AutoCloseable, WebSocket.Listener {
    private static final int PATIENCE_SECONDS = 60;

    /** The address of everything that the page has asked for since it was opened. */
    final List<String> requests = new CopyOnWriteArrayList<>();

    /** Uncaught exceptions, failed loads and refusals by the page's own security policy. */
    final List<String> errors = new CopyOnWriteArrayList<>();

    private final Map<Integer, CompletableFuture<JsonObject>> replies = new ConcurrentHashMap<>();
    private final StringBuilder incoming = new StringBuilder();
    private final Process process;
    private WebSocket socket;
    private String session;
    private int calls;

    private Browser(Process process) {
        this.process = process;
    }

    static Optional<Path> onPath() {
        return Splitter.on(File.pathSeparator)
                .splitToStream(System.getenv("PATH"))
                .flatMap(folder ->
                        List.of("chromium", "chromium-browser").stream().map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
    }

    static Browser start(Path program, Path profile) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                program.toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--remote-debugging-port=0",
                "--user-data-dir=" + profile));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        command.add("about:blank");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        // A killed Chromium leaves its temporary files behind.
        builder.environment().put("TMPDIR", profile.toString());
        Browser browser = new Browser(builder.start());
        try {
            browser.connect(profile.resolve("DevToolsActivePort"));
            return browser;
        } catch (Exception | AssertionError e) {
            browser.close();
            throw e;
        }
    }

    private void connect(Path portFile) throws Exception {
        await(
                "Chromium to start",
                () -> Files.exists(portFile) && Files.readAllLines(portFile).size() == 2);
        URI address = URI.create("ws://127.0.0.1:" + String.join("", Files.readAllLines(portFile)));
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(address, this)
                .get(PATIENCE_SECONDS, SECONDS);
        JsonElement page =
                call("Target.createTarget", Map.of("url", "about:blank")).get("targetId");
        session = call("Target.attachToTarget", Map.of("targetId", page, "flatten", true))
                .get("sessionId")
                .getAsString();
        for (String domain : List.of("Network", "Runtime", "Log")) {
            call(domain + ".enable", Map.of());
        }
    }

    /** Loads a page afresh, and waits until its scripts have run. */
    void open(String url, int width, int height, boolean phone) throws Exception {
        navigate("about:blank", "location.href === 'about:blank'");
        requests.clear();
        errors.clear();
        call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", phone));
        call("Emulation.setTouchEmulationEnabled", Map.of("enabled", phone));
        navigate(url, "location.href !== 'about:blank' && document.readyState === 'complete'");
    }

    private void navigate(String url, String arrived) throws Exception {
        call("Page.navigate", Map.of("url", url));
        waitFor(arrived);
    }

    JsonElement evaluate(String script) throws Exception {
        JsonObject reply = call("Runtime.evaluate", Map.of("expression", script, "returnByValue", true));
        if (reply.has("exceptionDetails")) {
            throw new AssertionError(script + " threw " + reply.get("exceptionDetails"));
        }
        return reply.getAsJsonObject("result").get("value");
    }

    void waitFor(String condition) throws Exception {
        await(condition, () -> evaluate("Boolean(" + condition + ")").getAsBoolean());
    }

    /** The text of each element that matches. */
    List<String> texts(String selector) throws Exception {
        return evaluate("[...document.querySelectorAll('" + selector + "')].map(each => each.textContent)")
                .getAsJsonArray()
                .asList()
                .stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    /** Presses the mouse on the middle of an element, so that it fails if something covers it. */
    void click(String selector) throws Exception {
        JsonArray middle = evaluate("(box => [box.x + box.width / 2, box.y + box.height / 2])"
                        + "(document.querySelector('" + selector + "').getBoundingClientRect())")
                .getAsJsonArray();
        for (String type : List.of("mousePressed", "mouseReleased")) {
            call(
                    "Input.dispatchMouseEvent",
                    Map.of("type", type, "x", middle.get(0), "y", middle.get(1), "button", "left", "clickCount", 1));
        }
    }

    void type(String text) throws Exception {
        call("Input.insertText", Map.of("text", text));
    }

    JsonObject call(String method, Map<String, ?> parameters) throws Exception {
        CompletableFuture<JsonObject> reply = new CompletableFuture<>();
        replies.put(++calls, reply);
        JsonObject request = new Gson()
                .toJsonTree(Map.of("id", calls, "method", method, "params", parameters))
                .getAsJsonObject();
        if (session != null) {
            request.addProperty("sessionId", session);
        }
        socket.sendText(request.toString(), true).get(PATIENCE_SECONDS, SECONDS);
        JsonObject answer = reply.get(PATIENCE_SECONDS, SECONDS);
        if (answer.has("error")) {
            throw new AssertionError(method + " failed: " + answer);
        }
        return answer.getAsJsonObject("result");
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        incoming.append(text);
        if (last) {
            receive(JsonParser.parseString(incoming.toString()).getAsJsonObject());
            incoming.setLength(0);
        }
        from.request(1);
        return null;
    }

    private void receive(JsonObject message) {
        if (message.has("id")) {
            replies.remove(message.get("id").getAsInt()).complete(message);
            return;
        }
        JsonObject event = message.getAsJsonObject("params");
        switch (message.get("method").getAsString()) {
            case "Network.requestWillBeSent" ->
                requests.add(event.getAsJsonObject("request").get("url").getAsString());
            case "Runtime.exceptionThrown" -> errors.add(event.toString());
            case "Log.entryAdded" -> {
                if (event.getAsJsonObject("entry").get("level").getAsString().equals("error")) {
                    errors.add(event.toString());
                }
            }
            default -> {}
        }
    }

    private void await(String what, Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + SECONDS.toNanos(PATIENCE_SECONDS);
        while (!condition.call()) {
            if (System.nanoTime() > deadline || !process.isAlive() || !errors.isEmpty()) {
                throw new AssertionError("gave up waiting for " + what + "; errors: " + errors);
            }
            Thread.sleep(25);
        }
    }

    @Override
    public void close() {
        List<ProcessHandle> helpers = process.descendants().toList();
        process.destroyForcibly().onExit().join();
        helpers.forEach(ProcessHandle::destroyForcibly);
    }
}
