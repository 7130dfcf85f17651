package cairn.app.addon;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.internal.file.Bundled;
import cairn.tools.cli.Failure;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import party.iroiro.luajava.JFunction;
import party.iroiro.luajava.Lua;
import party.iroiro.luajava.LuaException;
import party.iroiro.luajava.lua54.Lua54;

/**
 * One addon's own Lua state. The addon runs in an environment that {@code sandbox.lua} builds from a list of what is
 * allowed, and never sees the state's real globals. One thread uses it at a time.
 */
final class Sandbox implements AutoCloseable {
    /** A function of the {@code cairn} table. It returns what {@link LuaValues#push} takes, or throws to refuse. */
    @FunctionalInterface
    interface ApiFunction {
        @Nullable
        Object call(Arguments arguments);

        static ApiFunction of(Consumer<Arguments> action) {
            return arguments -> {
                action.accept(arguments);
                return null;
            };
        }
    }

    private static final String PRELUDE = "sandbox.lua";

    private final Lua lua = new Lua54();
    /** The events that have a handler. Lua is not entered for the rest. */
    private final Set<String> heeded = new HashSet<>();

    Sandbox(Map<String, ApiFunction> api) {
        lua.openLibraries();
        byte[] prelude = bundled(PRELUDE).getBytes(UTF_8);
        lua.load(ByteBuffer.allocateDirect(prelude.length).put(prelude).flip(), "=" + PRELUDE);
        lua.newTable();
        api.forEach((name, function) -> {
            lua.push(adapt(function));
            lua.setField(-2, name);
        });
        lua.push(adapt(ApiFunction.of(arguments -> heeded.add(arguments.text(1)))));
        lua.pCall(2, 0);
    }

    /** The text of a Lua file that ships with Cairn. */
    static String bundled(String name) {
        return Bundled.text(Sandbox.class, name);
    }

    /** Runs the addon's file. Throws {@link AddonException} if it fails. */
    void start(String fileName, String source) {
        enter("start", List.of(fileName, source));
    }

    /** Calls the addon's handlers for an event, and returns whether one claimed it. Throws as {@link #start} does. */
    @CanIgnoreReturnValue
    boolean dispatch(String event, Object... arguments) {
        return heeded.contains(event) && enter("dispatch", Lists.asList(event, arguments));
    }

    @Override
    public void close() {
        lua.close();
    }

    @CanIgnoreReturnValue
    private boolean enter(String function, List<Object> arguments) {
        try {
            lua.getGlobal(function);
            arguments.forEach(argument -> LuaValues.push(lua, argument));
            lua.pCall(arguments.size(), 2);
            if (!lua.toBoolean(-2)) {
                throw new AddonException(LuaValues.text(lua, lua.getTop()));
            }
            return lua.toBoolean(-1);
        } catch (LuaException e) {
            throw new AddonException(String.valueOf(e.getMessage()));
        } finally {
            lua.setTop(0);
        }
    }

    /** Answers as {@code pcall} does, so that the prelude can raise a refusal at the addon's own line. */
    private static JFunction adapt(ApiFunction function) {
        return caller -> {
            try {
                Object result = function.call(new Arguments(caller));
                caller.push(true);
                LuaValues.push(caller, result);
            } catch (RuntimeException refusal) {
                caller.push(false);
                LuaValues.push(caller, Failure.describe(refusal));
            }
            return 2;
        };
    }
}
