package cairn.app.addon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cairn.app.addon.Sandbox.ApiFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SandboxTest {
    private final List<String> said = new ArrayList<>();
    private final Sandbox sandbox = new Sandbox(Map.of(
            "notice",
            ApiFunction.of(arguments -> said.add(arguments.text(1))),
            "whole",
            arguments -> arguments.whole(1)));

    @AfterEach
    void close() {
        sandbox.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "io",
                "os",
                "java",
                "debug",
                "package",
                "require",
                "load",
                "dofile",
                "loadfile",
                "coroutine",
                "collectgarbage",
                "xpcall",
                "start",
                "string.dump",
                "('').dump",
                "_G.java"
            })
    void nothingLeadsOutOfIt(String name) {
        sandbox.start("a.lua", "print(" + name + ")");

        assertThat(said).containsExactly("nil");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "while true do end",
                "while true do pcall(function() while true do end end) end",
                "local function f() return f() end f()",
                "local x <close> = setmetatable({}, {__close = function() while true do end end}) while true do end",
                "while true do cairn.whole(1) end",
                "table.move({}, 1, 1 << 60, 1)",
                "(''):rep(1 << 60)"
            })
    void endlessWorkIsStopped(String source) {
        assertThatThrownBy(() -> sandbox.start("a.lua", source)).hasMessageContaining("instructions");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "local s = 'x' for i = 1, 40 do s = s .. s end",
                "local s = ('x'):rep(1000) s = s:rep(1000000)",
                "local all = {} for i = 1, 1000 do all[i] = ('x'):rep(1000):rep(1000) end"
            })
    void memoryIsLimited(String source) {
        assertThatThrownBy(() -> sandbox.start("a.lua", source)).hasMessageContaining("64 MB");
    }

    @Test
    void eachEventHasAFreshBudget() {
        sandbox.start("a.lua", "cairn.on('tick', function() for i = 1, 600000 do end return true end)");

        assertThat(IntStream.range(0, 5)).allMatch(turn -> sandbox.dispatch("tick", 0.1));
        assertThat(sandbox.dispatch("draw")).isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "x = = 1                        | a.lua:2: unexpected symbol",
                "cairn.whole('many')            | a.lua:2: cairn.whole: argument 1 must be an integer",
                "cairn.on('tock', print)        | a.lua:2: cairn.on: there is no event called tock",
                "setmetatable({}, {__gc = print}) | a.lua:2: an addon cannot use __gc",
                "error({})                      | raised a table",
                "local function f() f() end f() | ''"
            })
    void anErrorNamesItsLine(String line, String message) {
        assertThatThrownBy(() -> sandbox.start("a.lua", "\n" + line))
                .isInstanceOf(AddonException.class)
                .hasMessageContaining(message);
    }

    @Test
    void textAndLargeIntegersCrossUnchanged() {
        sandbox.start("a.lua", """
                cairn.on('joined', function(name) print(name, utf8.len(name), cairn.whole(9007199254740993)) end)
                print('\\xff')
                """);
        sandbox.dispatch("joined", "Бьорн🌲");

        assertThat(said).containsExactly("\ufffd", "Бьорн🌲 6 9007199254740993");
    }
}
