package cairn.tools.web;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Driven through WebDriver BiDi. */
final class Firefox extends Browser {
    private static final String DOWN_ARROW = "\uE015";
    private static final String PREFERENCES = """
            user_pref("network.dns.disabled", true);
            user_pref("network.proxy.type", 0);
            user_pref("network.trr.mode", 5);
            user_pref("network.captive-portal-service.enabled", false);
            user_pref("network.connectivity-service.enabled", false);
            """;

    private final Path portFile;
    private BrowserConnection connection;
    private String context;

    Firefox(Path profile) throws IOException {
        super(List.of("firefox-esr", "firefox"), arguments(profile), profile);
        portFile = profile.resolve("WebDriverBiDiServer.json");
    }

    private static List<String> arguments(Path profile) throws IOException {
        Files.writeString(profile.resolve("user.js"), PREFERENCES);
        return List.of("--headless", "--no-remote", "--remote-debugging-port=0", "--profile", profile.toString());
    }

    @Override
    void connect() throws Exception {
        await(
                "Firefox",
                () -> Files.exists(portFile)
                        && Files.readString(portFile).strip().endsWith("}"));
        JsonObject server = JsonParser.parseString(Files.readString(portFile)).getAsJsonObject();
        connection = new BrowserConnection("ws://127.0.0.1:" + server.get("ws_port") + "/session", (method, event) -> {
            if (event.get("level").getAsString().equals("error")) {
                errors.add(event.toString());
            }
        });
        connection.call("session.new", Map.of("capabilities", Map.of()));
        context = connection
                .call("browsingContext.create", Map.of("type", "tab"))
                .get("context")
                .getAsString();
        connection.call("session.subscribe", Map.of("events", List.of("log.entryAdded"), "contexts", List.of(context)));
    }

    @Override
    void resize(int width, int height, boolean phone) throws Exception {
        connection.call(
                "browsingContext.setViewport",
                Map.of("context", context, "viewport", Map.of("width", width, "height", height)));
    }

    @Override
    void navigate(String url) throws Exception {
        connection.call("browsingContext.navigate", Map.of("context", context, "url", url, "wait", "interactive"));
    }

    @Override
    String run(String script) throws Exception {
        JsonObject reply = connection.call(
                "script.evaluate",
                Map.of("expression", script, "target", Map.of("context", context), "awaitPromise", false));
        if (!reply.has("result")) {
            throw new AssertionError(script + " threw " + reply);
        }
        return reply.getAsJsonObject("result").get("value").getAsString();
    }

    @Override
    void clickAt(int x, int y, int times) throws Exception {
        List<Map<String, ?>> actions = new ArrayList<>(List.of(Map.of("type", "pointerMove", "x", x, "y", y)));
        for (int count = 0; count < times; count++) {
            actions.add(Map.of("type", "pointerDown", "button", 0));
            actions.add(Map.of("type", "pointerUp", "button", 0));
        }
        perform("pointer", actions);
    }

    @Override
    void wheelAt(int x, int y, int delta) throws Exception {
        perform("wheel", List.of(Map.of("type", "scroll", "x", x, "y", y, "deltaX", 0, "deltaY", delta)));
    }

    @Override
    void type(String text) throws Exception {
        List<Map<String, ?>> actions = new ArrayList<>();
        text.codePoints().mapToObj(Character::toString).forEach(key -> {
            actions.add(Map.of("type", "keyDown", "value", key));
            actions.add(Map.of("type", "keyUp", "value", key));
        });
        perform("key", actions);
    }

    @Override
    void pressDown() throws Exception {
        type(DOWN_ARROW);
    }

    private void perform(String device, List<Map<String, ?>> actions) throws Exception {
        connection.call(
                "input.performActions",
                Map.of(
                        "context",
                        context,
                        "actions",
                        List.of(Map.of("type", device, "id", device, "actions", actions))));
    }

    @Override
    String screenshotInBase64() throws Exception {
        return connection
                .call("browsingContext.captureScreenshot", Map.of("context", context))
                .get("data")
                .getAsString();
    }
}
