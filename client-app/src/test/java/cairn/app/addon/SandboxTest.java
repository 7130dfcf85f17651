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
                "(''):rep(1 << 60)",
                "table.insert(setmetatable({}, {__len = function() return 1 << 60 end}), 1, 0)",
                "table.remove(setmetatable({}, {__len = function() return 1 << 60 end}), 1)",
                "local t = {} for i = 60, 0, -1 do t[1 << i] = 0 end t[3] = 0 while true do table.insert(t, 1, 0) end",
                "table.sort(setmetatable({}, {__len = function() return 1 << 30 end, __index = rawlen, __newindex = rawequal}), rawequal)",
                "table.concat(setmetatable({}, {__index = rawlen}), '', 1, 1 << 60)",
                "(('a'):rep(60)):find(('a*'):rep(30) .. 'b')",
                "(('a'):rep(60)):match(('a?'):rep(60) .. ('a'):rep(60) .. 'b')",
                "(('a'):rep(9000)):gsub('.-.-.-b', '')",
                "for _ in (('a'):rep(60)):gmatch(('.-'):rep(20) .. 'b') do end"
            })
    void endlessWorkIsStopped(String source) {
        assertThatThrownBy(() -> sandbox.start("a.lua", source)).hasMessageContaining("it ran for");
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

    /** Each asks for more than a computer has, so only a refusal beforehand gives this message. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "table.concat(many)",
                "table.concat({('x'):rep(9000):byte(1, -1)}, big)",
                "(('x'):rep(9000)):gsub('.', big)",
                "(('x'):rep(9000)):gsub('.', {x = big})",
                "(('x'):rep(9000)):gsub('.', function() return big end)",
                "big:gsub('.*', ('%0'):rep(9000))",
                "string.pack(('c2000000000'):rep(100), ('x'):rep(100):byte(1, -1))",
                "string.pack(('z'):rep(#many), table.unpack(many))",
                "(('%s'):rep(#many)):format(table.unpack(many))",
                "local t = setmetatable({}, {__tostring = function() return big end}) for i = 1, #many do many[i] = t end (('%s'):rep(#many)):format(table.unpack(many))",
                "print(table.unpack(many))"
            })
    void memoryIsLimitedInsideALibraryCall(String call) {
        String source =
                "local big, many = ('x'):rep(1000):rep(15000), {} for i = 1, 9000 do many[i] = big end; " + call;

        assertThatThrownBy(() -> sandbox.start("a.lua", source)).hasMessageContaining("64 MB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"big:find(big:sub(1, 5000000) .. 'y', 1, true)", "while true do utf8.len(big) end"})
    void slowWorkOnHugeStringsIsStopped(String work) {
        assertThatThrownBy(() -> sandbox.start("a.lua", "local big = ('x'):rep(1000):rep(10000); " + work))
                .hasMessageContaining("too long");
    }

    @Test
    void theGuardedFunctionsStillDoTheirJobs() {
        sandbox.start("a.lua", """
                local t = {'b', 'd'}
                table.insert(t, 'e') table.insert(t, 1, 'a') table.insert(t, 3, 'c')
                print(table.remove(t), table.remove(t, 1), table.remove({}), table.concat(t, '-'), table.concat(t, 0, 2, 3))
                table.sort(t, function(x, y) return x > y end)
                print(('%s %5.2f %q'):format(table.concat(t), 1.5, 'x'), string.unpack('i2z', string.pack('i2z', 7, 'ab')))
                local words, count = ('one two '):rep(1000):gsub('(%a+)%s+(%a+)', '%2 %1')
                print(words:sub(-8):upper(), count, #table.concat({'a', 'b'}))
                """);

        assertThat(said).containsExactly("e a nil b-c-d c0d", "dcb  1.50 \"x\" 7 ab 6", "TWO ONE  1000 2");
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
                "table.insert({}, 5, 1) | a.lua:2: bad argument #2",
                "string.upper({}) | a.lua:2: bad argument #1",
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
