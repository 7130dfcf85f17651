package cairn.testkit.map;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.hmap.HmapFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A second Java process that writes a map, and prints a line after each write that has returned. */
public final class OtherProcess implements AutoCloseable {
    private final Process process;
    private final BufferedReader lines;

    /** @param shellSetup runs first, in the shell that then becomes the process */
    OtherProcess(String shellSetup, String... arguments) throws IOException {
        this(OtherProcess.class, Path.of(arguments[1]).getParent(), shellSetup, arguments);
    }

    OtherProcess(Class<?> main, Path scratch, String shellSetup, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                "sh",
                "-c",
                shellSetup + "\nexec \"$@\"",
                "sh",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx64m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "--enable-native-access=ALL-UNNAMED",
                // A killed process leaves its unpacked native libraries behind.
                "-Djava.io.tmpdir=" + scratch,
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(arguments));
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        lines = process.inputReader(UTF_8);
    }

    String nextLine() throws IOException {
        return lines.readLine();
    }

    /** Waits for the end. */
    List<String> remainingLines() {
        return lines.lines().toList();
    }

    /** {@code kill -9}, leaving what it printed to be read. */
    void kill() {
        process.toHandle().destroyForcibly();
        process.onExit().join();
    }

    @Override
    public void close() throws IOException {
        kill();
        lines.close();
    }

    public static void main(String[] arguments) {
        write(MapFile.openOrCreate(Path.of(arguments[1])), arguments);
    }

    /** Makes the writes that the first argument names, and closes the map. */
    public static void write(MapFile map, String[] arguments) {
        try (map) {
            System.out.println("open");
            switch (arguments[0]) {
                case "import" ->
                    Stream.of(arguments)
                            .skip(2)
                            .forEach(file -> tell(
                                    () -> map.importFrom(List.of(HmapFile.at(Path.of(file))), ImportOptions.DEFAULT)));
                case "share" ->
                    IntStream.range(0, TwoProcessesTest.WRITES).forEach(i -> TwoProcessesTest.write(map, -1, i));
                default ->
                    IntStream.range(0, Workload.STEPS)
                            .forEach(step ->
                                    tell(() -> Workload.valueOf(arguments[0]).run(map, step)));
            }
        }
    }

    private static void tell(Runnable write) {
        try {
            write.run();
            System.out.println("done");
        } catch (MapException e) {
            System.out.println(e.getMessage());
        }
    }
}
