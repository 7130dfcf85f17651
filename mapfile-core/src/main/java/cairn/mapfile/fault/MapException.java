package cairn.mapfile.fault;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Bad data, a refused request or failing storage. The message names the cause in words fit to show a user. */
public class MapException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public MapException(String message) {
        super(message);
    }

    public MapException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Words a file error: {@code io("read", path, e)} gives "cannot read PATH: no such file or folder". */
    public static MapException io(String verb, Path path, IOException cause) {
        return io(verb, path.toString(), cause);
    }

    /** The same, for what has no path of its own, such as an entry of a zip. */
    public static MapException io(String verb, String path, IOException cause) {
        return new MapException("cannot " + verb + " " + path + ": " + reason(cause), cause);
    }

    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = cause instanceof FileSystemException detailed ? detailed.getReason() : cause.getMessage();
        return reason == null ? cause.getClass().getSimpleName() : reason;
    }
}
