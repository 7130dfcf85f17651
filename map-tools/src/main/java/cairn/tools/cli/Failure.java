package cairn.tools.cli;

import cairn.mapfile.store.DamagedRecordException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;

/** A command could not do what was asked. The message is for the user, and names the cause. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Failure(String message) {
        super(message);
    }

    public Failure(String whatFailed, Throwable cause) {
        super(whatFailed + ": " + describe(cause), cause);
    }

    /** Puts any failure in the user's terms. */
    public static String describe(Throwable failure) {
        if (isWrapper(failure) && failure.getCause() != null) {
            return describe(failure.getCause());
        } else if (failure instanceof NoSuchFileException missing) {
            return missing.getFile() + ": no such file or folder";
        } else if (failure instanceof AccessDeniedException denied) {
            return denied.getFile() + ": permission denied";
        } else if (failure instanceof FileAlreadyExistsException existing) {
            return existing.getFile() + ": a file of that name is in the way";
        } else if (failure instanceof NotDirectoryException file) {
            return file.getFile() + ": not a folder";
        } else if (failure instanceof OutOfMemoryError) {
            return "out of memory; allow more with, for example, CAIRN_OPTS=-Xmx4g";
        } else if (failure instanceof DamagedRecordException) {
            return failure.getMessage() + "; 'cairn map repair' saves what can be read";
        } else if (speaksToUsers(failure) && failure.getMessage() != null) {
            return failure.getMessage();
        }
        return "internal error: " + failure + " (CAIRN_OPTS=-Dcairn.trace=true shows where)";
    }

    private static boolean isWrapper(Throwable failure) {
        return failure instanceof UncheckedIOException
                || failure instanceof CompletionException
                || failure instanceof ExecutionException;
    }

    /** Cairn's own exceptions all carry a message for users. */
    private static boolean speaksToUsers(Throwable failure) {
        return failure.getClass().getName().startsWith("cairn.")
                || failure instanceof IOException
                || failure instanceof InvalidPathException;
    }
}
