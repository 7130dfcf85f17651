package cairn.app.addon;

import cairn.session.scene.Position;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import party.iroiro.luajava.Lua;

/** What an addon passed to an API function, counted from 1. Asking for the wrong type is the addon's error. */
final class Arguments {
    private static final int LONGEST_TEXT = 4096;
    private static final int LONGEST_LIST = 1024;
    private static final double LARGEST_NUMBER = 1e9;

    private final Lua lua;

    Arguments(Lua lua) {
        this.lua = lua;
    }

    boolean has(int position) {
        return !lua.isNoneOrNil(position);
    }

    double number(int position) {
        double number = lua.toNumber(position);
        require(lua.isNumber(position) && Math.abs(number) <= LARGEST_NUMBER, position, "a number within a billion");
        return number;
    }

    float length(int position) {
        return (float) number(position);
    }

    /** Two numbers, from this one on. */
    Position position(int position) {
        return new Position(number(position), number(position + 1));
    }

    long whole(int position) {
        require(lua.isInteger(position), position, "an integer");
        return lua.toInteger(position);
    }

    /** As {@code 0xAARRGGBB}. One written with no alpha is opaque. */
    int color(int position) {
        int color = (int) whole(position);
        return color >>> 24 == 0 ? color | 0xff000000 : color;
    }

    String text(int position) {
        return textAt(position, position, "a string of at most " + LONGEST_TEXT + " bytes");
    }

    /** Nil, a boolean, a number or a string. */
    @Nullable
    Object scalar(int position) {
        if (!has(position)) {
            return null;
        }
        if (lua.isBoolean(position)) {
            return lua.toBoolean(position);
        }
        if (lua.type(position) != Lua.LuaType.NUMBER) {
            return textAt(position, position, "a boolean, a number or a short string");
        }
        require(Double.isFinite(lua.toNumber(position)), position, "a finite number");
        return lua.isInteger(position) ? (Object) lua.toInteger(position) : (Object) lua.toNumber(position);
    }

    List<String> texts(int position) {
        String expected = "a list of at most " + LONGEST_LIST + " strings";
        require(lua.isTable(position) && lua.rawLength(position) <= LONGEST_LIST, position, expected);
        List<String> texts = new ArrayList<>();
        for (int i = 1; i <= lua.rawLength(position); i++) {
            lua.rawGetI(position, i);
            texts.add(textAt(lua.getTop(), position, expected));
            lua.pop(1);
        }
        return texts;
    }

    private String textAt(int index, int position, String expected) {
        require(lua.type(index) == Lua.LuaType.STRING && lua.rawLength(index) <= LONGEST_TEXT, position, expected);
        return LuaValues.text(lua, index);
    }

    private static void require(boolean condition, int position, String expected) {
        if (!condition) {
            throw new AddonException("argument " + position + " must be " + expected);
        }
    }
}
