package cairn.bench;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** {@link MapBench} over generated ground: {@code ShapeBench square|trail|islands [GRIDS]}, by default the last two. */
public final class ShapeBench {
    private ShapeBench() {}

    public static void main(String[] arguments) throws IOException {
        int grids = arguments.length > 1 ? Integer.parseInt(arguments[1]) : Exports.DEFAULT_GRIDS;
        for (String name : arguments.length > 0 ? List.of(arguments[0]) : List.of("trail", "islands")) {
            try (Scratch scratch = Scratch.create()) {
                Figures.print("shape", "%s", name);
                Path export = Exports.write(
                        scratch.resolve("world.hmap"), Exports.Shape.valueOf(Ascii.toUpperCase(name)), grids);
                MapBench.main(new String[] {export.toString()});
            }
        }
    }
}
