package cairn.tools.cli;

import cairn.mapfile.internal.text.UserPaths;
import java.nio.file.Path;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** A path as people type it. Shells leave the {@code ~} in {@code --map=~/m} and in quotes alone, and Windows always. */
public final class TypedPath implements ITypeConverter<Path> {
    TypedPath() {}

    @Override
    public Path convert(String typed) {
        return parse(typed);
    }

    public static Path parse(String typed) {
        if (typed.isBlank()) {
            // It would mean the current folder, but is far likelier a script's variable that was never set.
            throw new TypeConversionException("the path is empty");
        }
        return UserPaths.expandHome(typed);
    }
}
