package cairn.app.addon;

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

    private final Lua lua = new Lua54();
    /** The events that have a handler. Lua is not entered for the rest. */
    private final Set<String> subscribed = new HashSet<>();

    Sandbox(Map<String, ApiFunction> api) {
        lua.openLibraries();
        load(lua, "sandbox.lua");
        lua.newTable();
        api.forEach((name, function) -> {
            lua.push(adapt(function));
            lua.setField(-2, name);
        });
        lua.push(adapt(ApiFunction.of(arguments -> subscribed.add(arguments.text(1)))));
        load(lua, "library.lua");
        load(lua, "patterns.lua");
        lua.pCall(4, 0);
    }

    /** Pushes one of Cairn's own Lua files as a function. {@code sandbox.lua} knows their errors by the chunk's name. */
    static void load(Lua lua, String name) {
        byte[] source = Bundled.bytes(Sandbox.class, name);
        lua.load(ByteBuffer.allocateDirect(source.length).put(source).flip(), "=[cairn]");
    }

    /** Runs the addon's file. Throws {@link AddonException} if it fails. */
    void start(String fileName, String source) {
        enter("start", List.of(fileName, source));
    }

    boolean handles(String event) {
        return subscribed.contains(event);
    }

    /** Calls the addon's handlers for an event, and returns whether one claimed it. Throws as {@link #start} does. */
    @CanIgnoreReturnValue
    boolean dispatch(String event, Object... arguments) {
        return handles(event) && enter("dispatch", Lists.asList(event, arguments));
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
