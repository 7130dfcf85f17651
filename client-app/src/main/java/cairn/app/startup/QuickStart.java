package cairn.app.startup;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.file.AtomicFile;
import cairn.mapfile.internal.file.Bundled;
import cairn.tools.cli.Failure;
import com.github.luben.zstd.util.ZstdVersion;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.sqlite.util.LibraryLoaderUtil;

/**
 * Fills a folder with what a start would otherwise redo each time: the native libraries, unpacked from their jars, and
 * an archive of the classes that commands use, parsed and verified. Both suit only this Java runtime and these jars.
 *
 * <p>Cairn runs without either. A runtime that cannot make the archive still gets the folder, so it is not asked again.
 */
public final class QuickStart {
    private static final int PATIENCE_MINUTES = 2;

    private QuickStart() {}

    /** The argument is the folder to make. */
    public static void main(String[] args) throws InterruptedException {
        Path folder = Path.of(args[0]).toAbsolutePath();
        try {
            prepare(folder);
        } catch (IOException | MapException e) {
            System.err.println("cairn: cannot prepare for quick starts: " + Failure.describe(e));
        }
    }

    private static void prepare(Path folder) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory(Files.createDirectories(folder.resolveSibling(".")), "new-");
        try {
            Path aside = Files.createDirectory(scratch.resolve("result"));
            unpackNatives(aside);
            archiveClasses(aside, scratch);
            boolean unused = AtomicFile.publishAsNew(aside, folder); // Another launcher may have got there first.
        } finally {
            MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    private static void unpackNatives(Path folder) throws IOException {
        String sqlite = LibraryLoaderUtil.getNativeLibName();
        unpack(LibraryLoaderUtil.getNativeLibResourcePath() + "/" + sqlite, folder.resolve(sqlite));

        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String family = system.startsWith("win") ? "win" : system.startsWith("mac") ? "darwin" : system;
        String name = "zstd-jni-" + ZstdVersion.VERSION;
        String sought = System.mapLibraryName(name);
        String packed = "lib" + name + sought.substring(sought.lastIndexOf('.'));
        unpack("/" + family + "/" + System.getProperty("os.arch") + "/" + packed, folder.resolve(sought));
    }

    private static void unpack(String resource, Path file) throws IOException {
        if (QuickStart.class.getResource(resource) != null) {
            Files.write(file, Bundled.bytes(QuickStart.class, resource));
        }
    }

    /** In two steps, because the one-step archive leaves out picocli, whose class files are of an old version. */
    private static void archiveClasses(Path folder, Path scratch) throws IOException, InterruptedException {
        Path list = scratch.resolve("classes.txt");
        Path archive = scratch.resolve("classes.jsa");
        boolean made = java(
                        "-XX:DumpLoadedClassList=" + list,
                        "-XX:TieredStopAtLevel=1",
                        "-Dorg.sqlite.lib.path=" + folder,
                        "-Djava.library.path=" + folder,
                        Rehearsal.class.getName(),
                        scratch.toString())
                && java(
                        "-Xshare:dump",
                        "-XX:+UseG1GC", // Java 17 archives its module graph only under this collector.
                        "-XX:SharedClassListFile=" + list,
                        "-XX:SharedArchiveFile=" + archive);
        if (made) {
            Files.move(archive, folder.resolve(archive.getFileName()));
        }
    }

    private static boolean java(String... arguments) throws IOException, InterruptedException {
        Path program = Path.of(System.getProperty("java.home"), "bin", "java");
        List<String> command =
                new ArrayList<>(List.of(program.toString(), "-cp", System.getProperty("java.class.path")));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            return process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES) && process.exitValue() == 0;
        } finally {
            process.destroyForcibly();
        }
    }
}
