package cairn.tools.web;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Driven through the DevTools protocol. */
final class Chromium extends Browser {
    private final Path portFile;
    private BrowserConnection connection;

    Chromium(Path profile) throws IOException {
        super(List.of("chromium", "chromium-browser"), arguments(profile), profile);
        portFile = profile.resolve("DevToolsActivePort");
    }

    private static List<String> arguments(Path profile) {
        List<String> arguments = new ArrayList<>(List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--no-proxy-server",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--remote-debugging-port=0",
                "--user-data-dir=" + profile));
        if (System.getProperty("user.name").equals("root")) {
            arguments.add("--no-sandbox");
        }
        arguments.add("about:blank");
        return arguments;
    }

    @Override
    void connect() throws Exception {
        await(
                "Chromium",
                () -> Files.exists(portFile) && Files.readAllLines(portFile).size() == 2);
        connection = new BrowserConnection("ws://127.0.0.1:" + String.join("", Files.readAllLines(portFile)), this::on);
        JsonElement page = connection
                .call("Target.createTarget", Map.of("url", "about:blank"))
                .get("targetId");
        JsonObject session = connection.call("Target.attachToTarget", Map.of("targetId", page, "flatten", true));
        connection.envelope.put("sessionId", session.get("sessionId"));
        connection.call("Runtime.enable", Map.of());
        connection.call("Log.enable", Map.of());
    }

    private void on(String method, JsonObject event) {
        if (method.equals("Runtime.exceptionThrown")
                || (method.equals("Log.entryAdded")
                        && event.getAsJsonObject("entry")
                                .get("level")
                                .getAsString()
                                .equals("error"))) {
            errors.add(event.toString());
        }
    }

    @Override
    void resize(int width, int height, boolean phone) throws Exception {
        connection.call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", phone));
        connection.call("Emulation.setTouchEmulationEnabled", Map.of("enabled", phone));
    }

    @Override
    void navigate(String url) throws Exception {
        connection.call("Page.navigate", Map.of("url", url));
    }

    @Override
    String run(String script) throws Exception {
        JsonObject reply = connection.call("Runtime.evaluate", Map.of("expression", script));
        if (reply.has("exceptionDetails")) {
            throw new AssertionError(script + " threw " + reply.get("exceptionDetails"));
        }
        return reply.getAsJsonObject("result").get("value").getAsString();
    }

    @Override
    void clickAt(int x, int y, int times) throws Exception {
        for (int count = 1; count <= times; count++) {
            for (String type : List.of("mousePressed", "mouseReleased")) {
                connection.call(
                        "Input.dispatchMouseEvent",
                        Map.of("type", type, "x", x, "y", y, "button", "left", "clickCount", count));
            }
        }
    }

    @Override
    void wheelAt(int x, int y, int delta) throws Exception {
        connection.call(
                "Input.dispatchMouseEvent", Map.of("type", "mouseWheel", "x", x, "y", y, "deltaX", 0, "deltaY", delta));
    }

    @Override
    void type(String text) throws Exception {
        connection.call("Input.insertText", Map.of("text", text));
    }

    @Override
    void pressDown() throws Exception {
        for (String type : List.of("keyDown", "keyUp")) {
            connection.call("Input.dispatchKeyEvent", Map.of("type", type, "key", "ArrowDown"));
        }
    }

    @Override
    String screenshotInBase64() throws Exception {
        return connection.call("Page.captureScreenshot", Map.of()).get("data").getAsString();
    }
}
