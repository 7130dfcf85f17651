package cairn.app.addon;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import party.iroiro.luajava.Lua;

/** Copies plain values onto a Lua stack and text off it. No Java object ever crosses. */
final class LuaValues {
    private static final CharMatcher MISSPELT_BY_JNI =
            CharMatcher.is('\0').or(CharMatcher.inRange(Character.MIN_SURROGATE, Character.MAX_SURROGATE));

    private LuaValues() {}

    /** Pushes nil, a boolean, a number, text, a list or a map of those. An {@link Optional} is its content or nil. */
    static void push(Lua lua, @Nullable Object value) {
        if (value == null) {
            lua.pushNil();
        } else if (value instanceof Optional<?> optional) {
            push(lua, optional.orElse(null));
        } else if (value instanceof Boolean truth) {
            lua.push(truth.booleanValue());
        } else if (value instanceof Double real) {
            lua.push(real);
        } else if (value instanceof Number whole) {
            lua.push(whole.longValue());
        } else if (value instanceof List<?> list) {
            lua.createTable(list.size(), 0);
            for (int i = 0; i < list.size(); i++) {
                push(lua, list.get(i));
                lua.rawSetI(-2, i + 1);
            }
        } else if (value instanceof Map<?, ?> map) {
            lua.createTable(0, map.size());
            map.forEach((key, field) -> {
                push(lua, field);
                lua.setField(-2, (String) key);
            });
        } else {
            pushText(lua, (String) value);
        }
    }

    /** A Lua string is any bytes, so it is not left to JNI, which trusts them to be its own kind of UTF-8. */
    static String text(Lua lua, int index) {
        ByteBuffer bytes = lua.toBuffer(index);
        return bytes == null ? "" : UTF_8.decode(bytes).toString();
    }

    private static void pushText(Lua lua, String text) {
        if (MISSPELT_BY_JNI.matchesNoneOf(text)) {
            lua.push(text);
            return;
        }
        int[] codePoints = text.codePoints().toArray();
        lua.getGlobal("utf8");
        lua.getField(-1, "char");
        lua.remove(-2);
        for (int codePoint : codePoints) {
            lua.push(codePoint);
        }
        lua.pCall(codePoints.length, 1);
    }
}
