package cairn.app.addon;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import party.iroiro.luajava.Lua;
import party.iroiro.luajava.lua54.Lua54;

/** The counted pattern functions, against Lua's own. */
class PatternsTest {
    private static final String COMPARISON = """
            local loadPatterns, cheap = ...
            local ours = loadPatterns({sub = string.sub, concat = table.concat, cheap = cheap})
            local items = {'a', 'b', '.', '%a', '%S', '[ab]', '[^a]', '[]a]', '[a-c%]]', '%(', ' ', '^', '$', ']', '%-'}
            local others = {'()', '%b()', '%f[%w]', '%1', '*', '-'}
            local function pick(list) return list[math.random(#list)] end
            local function pattern(depth)
              local text = ''
              for _ = 1, math.random(0, 3) do
                local roll = math.random(10)
                text = text .. (roll == 1 and pick(others) or roll <= 3 and depth < 2 and '(' .. pattern(depth + 1) .. ')'
                  or pick(items) .. pick({'', '', '*', '+', '-', '?'}))
              end
              return text
            end
            local function outcome(...)
              local all = table.pack(pcall(...))
              for i = 1, all.n do all[i] = type(all[i]) .. ':' .. tostring(all[i]) end
              return table.concat(all, '|')
            end
            local function collect(gmatch)
              return function(...)
                local all = {}
                for a, b in gmatch(...) do all[#all + 1] = tostring(a) .. ',' .. tostring(b) end
                return table.concat(all, ';')
              end
            end
            math.randomseed(1)
            local compared = 0
            for _ = 1, 5000 do
              local text, p, at = '', pattern(0), math.random(-3, 12)
              for _ = 1, math.random(0, 10) do text = text .. pick({'a', 'a', 'b', ' ', '(', ')', '^', ']', '-'}) end
              local with = pick({'<%0>', '%1%%', '', 7, {a = 'A', b = false}, function(x, y) return y end})
              -- Lua notices a malformed pattern only if a match gets that far.
              if pcall(loadPatterns({sub = string.sub, cheap = 0}).match, '', p) then
                for _, case in ipairs({{string.find, ours.find, at}, {string.match, ours.match, at}, {string.match, ours.match},
                    {collect(string.gmatch), collect(ours.gmatch), at}, {string.gsub, ours.gsub, with}, {string.gsub, ours.gsub, with, 1}}) do
                  local expected, got = outcome(case[1], text, p, case[3], case[4]), outcome(case[2], text, p, case[3], case[4])
                  assert(expected == got, ('%q in %q with %s: %s, not %s'):format(p, text, case[3], expected, got))
                  compared = compared + 1
                end
              end
            end
            return compared
            """;

    @ParameterizedTest
    @ValueSource(longs = {0, 1 << 20})
    void theyAnswerAsLuaDoes(long stepsLeftToC) {
        try (Lua lua = new Lua54()) {
            lua.openLibraries();
            lua.load(COMPARISON);
            Sandbox.load(lua, "patterns.lua");
            lua.push(stepsLeftToC);
            lua.pCall(2, 1);

            assertThat(lua.toInteger(-1)).isGreaterThan(25_000);
        }
    }
}
