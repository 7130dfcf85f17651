package cairn.tools.transfer;

import static cairn.testkit.map.MapAssert.assertThatMap;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.tools.Cli;
import com.google.common.collect.Collections2;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergeCommandTest {
    @TempDir
    Path folder;

    private List<Path> fixtures(String... names) {
        return Stream.of(names)
                .map(name -> Cli.fixture(folder.resolve("inbox"), name + ".hmap"))
                .toList();
    }

    @Test
    void writesTheSameBytesInEveryOrderAndLeavesNothingElse() throws IOException {
        List<Path> sources = fixtures("overlap-a", "overlap-b", "bridge");
        Path first = folder.resolve("first.hmap");
        Path again = folder.resolve("again.hmap");

        Cli.in(folder).run("map", "merge", folder.resolve("inbox"), "-o", first).succeeded();

        assertThatMap(Cli.read(first)).hasDigest(Cli.listing("overlap-a+overlap-b+bridge"));
        for (List<Path> order : Collections2.permutations(sources)) {
            Cli.in(folder)
                    .run("map", "merge", order.get(0), order.get(1), order.get(2), "-o", again)
                    .succeeded();
            assertThat(again).hasSameBinaryContentAs(first);
        }
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("inbox", "first.hmap", "again.hmap");
    }

    @Test
    void theNewerGroundWinsAndTheTableSaysSo() throws IOException {
        List<Path> sources = fixtures("revisit", "overlap-a");
        Path out = folder.resolve("out.hmap");

        Cli.Result result = Cli.in(folder).run("map", "merge", sources.get(0), sources.get(1), "-o", out);

        assertThat(result.succeeded().out())
                .containsPattern("overlap-a.hmap +66 +66 +57 +0 +0 +17 +0")
                .containsPattern("revisit.hmap +9 +9 +0 +9 +0 +0 +0");
        assertThatMap(Cli.read(out)).hasDigest(Cli.listing("overlap-a+revisit"));
    }

    @Test
    void willNotOverwriteAnExportInAFolderThatItReads() {
        Path twins = fixtures("twins", "bridge").get(0);

        Cli.in(folder).run("map", "merge", twins.getParent(), "-o", twins).failed(1, "will not overwrite");

        assertThat(twins).hasSameBinaryContentAs(Cli.FIXTURES.resolve("twins.hmap"));
    }

    @Test
    void aFolderIsRefusedAsTheOutput() {
        Cli.in(folder)
                .run("map", "merge", Cli.FIXTURES.resolve("small.hmap"), "-o", folder.getRoot())
                .failed(1, "is a folder");
    }
}
