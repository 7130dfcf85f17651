package cairn.app.addon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.*;

import cairn.app.screen.Display;
import cairn.app.screen.Screen;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.resource.Resources;
import cairn.render.camera.CameraMode;
import cairn.render.camera.ScreenPoint;
import cairn.render.panel.Hud;
import cairn.render.panel.login.ServerInfo;
import cairn.render.ui.KeyChord;
import cairn.render.ui.Notifier;
import cairn.render.window.InputEvent;
import cairn.session.MapLibrary;
import cairn.session.Member;
import cairn.session.MemberState;
import cairn.session.SessionEvent;
import cairn.session.Sessions;
import cairn.session.TokenStore;
import cairn.session.scene.Position;
import cairn.session.scene.SceneCharacter;
import cairn.testkit.link.LinkFaults;
import cairn.testkit.server.Account;
import cairn.testkit.server.PracticeOptions;
import cairn.testkit.server.SimulatedServer;
import cairn.testkit.world.World;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Addons, the bundled one above all, with real sessions on a simulated server. Nothing is drawn. */
class AddonsTest implements Notifier {
    private final SimulatedServer server =
            new SimulatedServer(World.generated(1), PracticeOptions.of(3), LinkFaults.NONE, 1);
    private final TokenStore tokens = TokenStore.inMemory();
    private final Sessions sessions =
            new Sessions(server.connector(), server.ticker(), tokens, MapLibrary.inMemory(), Runnable::run);
    private final Screen screen = new Screen(
            Display.headless(),
            Resources.none(),
            Palette.builtIn(),
            Runnable::run,
            setup -> Hud.playing(setup, sessions, new ServerInfo("test", "", false, allowed -> {})));
    private final List<String> told = new ArrayList<>();
    private final List<String> sounds = new ArrayList<>();
    private Addons addons;

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        addons.close();
        screen.close();
        sessions.close();
    }

    @Test
    void altClickNamesACharacterAndShiftAddsAnother() {
        start();

        click("alt2", GLFW_MOUSE_BUTTON_LEFT, GLFW_MOD_ALT);
        assertThat(selected()).containsExactly("alt2");
        click("alt3", GLFW_MOUSE_BUTTON_LEFT, GLFW_MOD_ALT | GLFW_MOD_SHIFT);
        assertThat(selected()).containsExactly("alt2", "alt3");
        assertThat(addons.handle(new InputEvent.ButtonPressed(5, 5, GLFW_MOUSE_BUTTON_LEFT, 0)))
                .isFalse();
        assertThat(told).isEmpty();
    }

    @Test
    void altDragNamesEveryoneInTheBox() {
        start();

        addons.handle(new InputEvent.ButtonPressed(1, 1, GLFW_MOUSE_BUTTON_LEFT, GLFW_MOD_ALT));
        addons.handle(new InputEvent.PointerMoved(600, 300));
        addons.handle(new InputEvent.ButtonReleased(1279, 719, GLFW_MOUSE_BUTTON_LEFT, 0));

        assertThat(selected()).containsExactly("alt1", "alt2", "alt3");
    }

    @Test
    void theScreenIsTakenByAltRightClickAndCycledByKey() {
        start();

        click("alt3", GLFW_MOUSE_BUTTON_RIGHT, GLFW_MOD_ALT);
        assertThat(onScreen()).isEqualTo("alt3");
        press("Tab");
        assertThat(onScreen()).isEqualTo("alt1");
        press("Shift+Tab");
        assertThat(onScreen()).isEqualTo("alt3");
    }

    @Test
    void centringWorksUnderEitherCameraAndKeepsIt() {
        start();
        for (CameraMode mode : CameraMode.values()) {
            String account = mode == CameraMode.RTS ? "alt2" : "alt3";
            screen.world().camera().setMode(mode);
            sessions.control().select(List.of(account));
            press("Space");
            assertThat(screen.world().camera().centre().distanceTo(positionOf(account)))
                    .isLessThan(0.1);
            assertThat(screen.world().camera().mode()).isEqualTo(mode);
        }
        assertThat(told).isEmpty();
    }

    @Test
    void aTypoIsMendedByAReloadWithEveryoneStillOnline() throws IOException {
        Path file = Files.writeString(
                folder.resolve("hello.lua"), "cairn.hotkey('Greet', function() print('hi') end 'F7')");
        start();
        assertThat(told).singleElement().asString().contains("hello is switched off");
        told.clear();

        Files.writeString(file, "cairn.hotkey('Greet', function() print('hi') end, 'F7')");
        reload();
        assertThat(reload()).isEqualTo("loaded squad, hello");
        press("F7");

        assertThat(told).containsExactly("hello: hi");
        assertThat(sessions.members()).hasSize(3).allMatch(member -> member.state() == MemberState.PLAYING);
    }

    @Test
    void theManualsBearAlarmSoundsOnceForADormantCharacterAndCanBeMuted() throws IOException {
        String manual = Files.readString(Path.of("../docs/addons.md"));
        int begin = manual.indexOf("-- bears.lua");
        Files.writeString(folder.resolve("bears.lua"), manual.substring(begin, manual.indexOf("```", begin)));
        start();
        server.operator().relocate("alt3", new SegmentTile(World.CAVES, 18, 59));
        settle();

        server.operator().sendCreature("alt3", "gfx/kritter/bear/bear");
        settle();
        assertThat(told).singleElement().asString().matches("bears: alt3 sees a bear, \\d tiles off");
        assertThat(sounds).containsExactly("alarm");

        press("F8");
        reload();
        assertThat(told).hasSize(3).last().asString().contains("sees a bear");
        assertThat(sounds).hasSize(1);
    }

    @Test
    void chatAlertsMetersAndTheCursorReachAnAddon() throws IOException {
        Files.writeString(folder.resolve("w.lua"), """
                cairn.on('chat', function(account, line)
                  if account == 'alt2' then print(line.channel, line.speaker, line.text) end
                end)
                cairn.on('alert', function(account, alert)
                  if alert.kind == 'attack' then print(account, cairn.sessions()[2].alerts[1].kind) end
                end)
                cairn.on('vanished', function(account, object)
                  if account == 'alt2' and object.resource:find('bear') then print('gone', object.kind) end
                end)
                cairn.hotkey('Look', function()
                  print(cairn.sessions()[2].health < 1, type(cairn.cursor().x), cairn.objects('alt2', 'borka')[2].kin)
                end, 'F7')
                """);
        start();
        Member speaker = sessions.member("alt1");
        speaker.say(
                Iterables.find(speaker.channels(), channel -> channel.title().equals("Area Chat")), "hello");
        settle();
        server.operator().attack("alt2");
        press("F8");
        press("F7");
        server.operator().relocate("alt2", new SegmentTile(World.CAVES, 18, 59));
        settle();

        assertThat(told)
                .containsExactly("w: Area Chat Alt1 hello", "w: alt2 attack", "w: true number true", "w: gone animal");
    }

    @Test
    void settingsKeepTheirTypesAndBelongToOneAddon() throws IOException {
        Files.writeString(folder.resolve("a.lua"), """
                print(cairn.setting('runs', 0), cairn.setting('half'), cairn.setting('on'), cairn.setting('name'))
                cairn.save('runs', cairn.setting('runs', 0) + 1)
                cairn.save('half', 2.0) cairn.save('on', false) cairn.save('name', '"Björn"')
                cairn.save('gone', 1) cairn.save('gone', nil) assert(cairn.setting('gone') == nil)
                """);
        Files.writeString(folder.resolve("b.lua"), "assert(cairn.setting('runs') == nil)");
        start();

        reload();

        assertThat(told).containsExactly("a: 0 nil nil nil", "a: 1 2.0 false \"Björn\"");
    }

    @Test
    void aFailingAddonLosesItsKeysAndTheOthersGoOn() throws IOException {
        Files.writeString(folder.resolve("greedy.lua"), """
                cairn.hotkey('Spin', function() while true do end end, 'F7')
                cairn.hotkey('Steal', function() print('stolen') end, 'Tab')
                """);
        start();

        press("Tab");
        press("F7");
        assertThat(told).singleElement().asString().contains("greedy is switched off", "instructions");
        assertThat(screen.hud().keys().press(KeyChord.of(GLFW_KEY_F7), /* repeated= */ false))
                .isFalse();
        press("Tab");
        assertThat(onScreen()).isEqualTo("alt3");
    }

    @Test
    void markersAreAddedHeardOfAndRemoved() throws IOException {
        Files.writeString(folder.resolve("camp.lua"), """
                \ufefflocal function find()\r
                  for _, marker in ipairs(cairn.markers()) do if marker.name == 'Лагерь' then return marker end end\r
                end
                cairn.hotkey('Mark', function() local me = cairn.sessions()[1] cairn.addMarker('Лагерь', me.x + 3, me.y) end, 'F7')
                cairn.hotkey('Unmark', function() cairn.removeMarker(find().id) end, 'F8')
                cairn.on('markers', function() print(find() and find().x - cairn.sessions()[1].x) end)
                """);
        start();
        told.clear();

        press("F7");
        press("F8");

        assertThat(told).containsExactly("camp: 3.0", "camp: nil");
    }

    @Test
    void theMarkersOfAnotherMapAreNeverGivenForTheOneOnScreen() throws IOException {
        Files.writeString(folder.resolve("count.lua"), """
                cairn.hotkey('Mark', function() local me = cairn.sessions()[1] cairn.addMarker('Mine', me.x, me.y) end, 'F7')
                cairn.on('screen', function() return true end)
                cairn.on('screen', function(account)
                  local seen = false
                  for _, marker in ipairs(cairn.markers()) do seen = seen or marker.name == 'Mine' end
                  print(account, seen)
                end)
                """);
        start();
        press("F7");
        press("Tab");
        sessions.member("alt3").useMap("own");
        settle();
        press("Tab");

        assertThat(told).filteredOn(line -> line.startsWith("count")).endsWith("count: alt2 true", "count: alt3 false");
    }

    @Test
    void filesThatCannotRunAreNamed() throws IOException {
        Files.writeString(folder.resolve("wide.lua"), "print(1)", StandardCharsets.UTF_16);
        Files.writeString(folder.resolve("early.lua"), "cairn.on('tick', function() cairn.line(0, 0, 1, 1, 0xff) end)");
        Files.writeString(folder.resolve("._early.lua"), "\0\5\26\7");
        start();

        assertThat(told).hasSize(2);
        assertThat(told.get(0)).contains("wide.lua", "UTF-8");
        assertThat(told.get(1)).contains("early.lua:1: cairn.line: drawing is only possible in a draw handler");
    }

    @Override
    public void notice(String text) {
        told.add(text);
    }

    @Override
    public void warn(String text) {
        told.add(text);
    }

    private void start() {
        addons = new Addons(folder, sessions, screen, this, sounds::add, Runnable::run);
        for (Account account : server.accounts()) {
            tokens.save(account.name(), account.token());
            sessions.add(account.name());
        }
        settle();
        screen.world().camera().frame(80);
        settle();
    }

    @CanIgnoreReturnValue
    private String reload() {
        CompletableFuture<String> answer = addons.reload();
        settle();
        return answer.getNow("no answer");
    }

    private void settle() {
        for (int turn = 0; turn < 60; turn++) {
            server.advance(Duration.ofMillis(100));
            List<SessionEvent> events = sessions.tick();
            screen.update(events, 0.1);
            addons.tick(events, 0.1);
        }
    }

    private void click(String account, int button, int modifiers) {
        ScreenPoint at = screen.world().project(positionOf(account), 0.8).orElseThrow();
        assertThat(addons.handle(new InputEvent.ButtonPressed(at.x(), at.y(), button, modifiers)))
                .isTrue();
        addons.handle(new InputEvent.ButtonReleased(at.x(), at.y(), button, modifiers));
        settle();
    }

    private void press(String key) {
        screen.hud().keys().press(KeyChord.parse(key).orElseThrow(), /* repeated= */ false);
        settle();
    }

    private Position positionOf(String account) {
        return Maps.uniqueIndex(sessions.scene().characters(), SceneCharacter::account)
                .get(account)
                .at();
    }

    private List<String> selected() {
        return Lists.transform(sessions.control().selection(), Member::account);
    }

    private String onScreen() {
        return sessions.anchor().orElseThrow().account();
    }
}
